/**
 * The stream: a link's messages and requests as lines of JSON, for a socket or a recording. Each
 * part is written and read in one class, so that the two cannot drift apart.
 */
package dev.chunkscope.stream;

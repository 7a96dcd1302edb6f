/**
 * Writes a census in the capture format. It is here, and not beside the reader, because a watched
 * game sends its censuses in the same words.
 */
package dev.chunkscope.capture;

/**
 * Captures: a census as JSON, which any engine with chunks can write (docs/captures.md).
 *
 * <p>A capture of a large world runs to many megabytes, so it is streamed and never held as a tree.
 * Keys may come in any order. Each part is therefore first read as a draft, and the names and
 * numbers in it are resolved once the whole world is in.
 */
package dev.chunkscope.source.capture;

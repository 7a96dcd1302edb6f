/** A stream in a file: read for a command, or replayed into a timeline and followed as it grows. */
package dev.chunkscope.recording;

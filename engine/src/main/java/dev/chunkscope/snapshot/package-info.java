/**
 * Saves a whole world to a {@code .world} file and loads it back exactly, holes and all.
 *
 * <p>The file is a run of tagged sections, cut into checksummed blocks. Each section has one class
 * that both writes and reads it, so that the two halves of the format stand side by side.
 */
package dev.chunkscope.snapshot;

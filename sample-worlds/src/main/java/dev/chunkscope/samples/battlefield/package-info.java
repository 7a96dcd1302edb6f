/**
 * A small game, laid out as a real one would be: the components in one file, and a class for each
 * system. {@link dev.chunkscope.samples.battlefield.Battlefield} says what is wrong with it.
 */
package dev.chunkscope.samples.battlefield;

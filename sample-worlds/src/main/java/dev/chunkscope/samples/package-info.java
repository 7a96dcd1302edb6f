/**
 * The catalogue of sample worlds. Their code is the engine's tutorial: {@code sound} uses it well,
 * {@code faults} shows each way to fragment a world beside its remedy, and {@code battlefield} is a
 * game with several faults at once.
 */
package dev.chunkscope.samples;

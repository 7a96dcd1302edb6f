/** Samples that use the engine well. Read {@link dev.chunkscope.samples.sound.Healthy} first. */
package dev.chunkscope.samples.sound;

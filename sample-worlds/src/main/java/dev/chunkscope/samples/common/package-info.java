/** What the samples have in common: the shape of a scene, dice, and things that move on a field. */
package dev.chunkscope.samples.common;

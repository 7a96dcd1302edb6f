/**
 * Chunk arithmetic, as pure functions. The storage lays real chunks out with it and the inspector
 * predicts with it, which is why the two agree.
 */
package dev.chunkscope.layout;

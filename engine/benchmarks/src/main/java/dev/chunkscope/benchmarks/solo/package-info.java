/** Work that the engine does alone, because the peers have no feature for it. */
package dev.chunkscope.benchmarks.solo;

/**
 * Measures the engine beside its peers, and the inspector at two sizes. Every benchmark checks its
 * result when it is torn down, so that no work can be optimised away or skipped.
 */
package dev.chunkscope.benchmarks;

/**
 * Measures the engine beside its peers, and prints the tables of the performance page. Every piece
 * of work ends in a result made from its values, so that none can be optimised away or skipped.
 */
package dev.chunkscope.benchmarks;

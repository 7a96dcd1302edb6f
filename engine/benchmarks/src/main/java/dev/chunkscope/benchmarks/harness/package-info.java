/**
 * Measures contenders side by side on a machine that may be busy. Each runs in a JVM of its own, so
 * that none shapes how another is compiled. They take short turns, so that a noisy neighbour slows
 * them all alike, and are timed on the thread's CPU clock, which stops while they wait for a core.
 * All must end with the same result.
 */
package dev.chunkscope.benchmarks.harness;

/** The same work, written for each library in the fastest way that it offers. */
package dev.chunkscope.benchmarks.contender;

/** Adds the samples to the sources that the analysis can open, which knows nothing of them. */
package dev.chunkscope.opening;

/** Gathers things into groups from pairs that belong together, in nearly linear time. */
package dev.chunkscope.analysis.grouping;

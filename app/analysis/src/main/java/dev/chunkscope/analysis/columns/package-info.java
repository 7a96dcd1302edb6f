/**
 * How near a chunk layout is to another capacity. Columns are padded one by one, so the answer
 * depends on which column changes, and division does not give it.
 */
package dev.chunkscope.analysis.columns;

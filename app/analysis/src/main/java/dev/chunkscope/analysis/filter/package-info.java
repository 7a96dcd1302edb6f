/**
 * The query language of the filter box: words, {@code c:Name} and comparisons such as {@code
 * chunks>10}. A {@link dev.chunkscope.analysis.filter.Filter} asks it of each archetype, and a
 * {@link dev.chunkscope.analysis.filter.Condition} of a whole world. A comparison on an unknown
 * figure is neither true nor false, so negating it does not make it match.
 */
package dev.chunkscope.analysis.filter;

/**
 * A world as a treemap: a tile for each family and archetype, whose area is its total. The window
 * and the HTML report draw the same tiles in the same places.
 */
package dev.chunkscope.analysis.treemap;

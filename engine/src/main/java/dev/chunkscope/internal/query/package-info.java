/**
 * Finds what a query matches, in three steps of falling cost: archetypes once each, by their types;
 * chunks on each walk, by shared values and change versions; slots last, by enable bits.
 */
package dev.chunkscope.internal.query;

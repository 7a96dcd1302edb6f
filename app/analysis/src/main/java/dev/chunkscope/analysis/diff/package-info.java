/**
 * Compares two censuses. A fix usually changes an archetype's types, and so its id; the rows pair
 * up all the same, and each says how much of its difference is entities and how much is packing.
 */
package dev.chunkscope.analysis.diff;

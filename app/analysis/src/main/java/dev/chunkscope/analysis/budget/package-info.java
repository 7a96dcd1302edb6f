/**
 * Limits that a build holds a world to. A limit that cannot be checked, because the world lacks the
 * type or the figure, is an error: a budget never passes by default.
 */
package dev.chunkscope.analysis.budget;

/**
 * Predicts the census of a changed world, without building it.
 *
 * <p>An archetype that a {@link dev.chunkscope.analysis.whatif.Change} touches is lifted out of its
 * chunks into a population: counts of entities by shared values and buffer lengths. Changes rewrite
 * populations, equal ones merge, and each is then laid into fresh chunks by the engine's own
 * arithmetic. The rest of the census is left as it is, so a prediction costs only what it touches.
 */
package dev.chunkscope.analysis.whatif;

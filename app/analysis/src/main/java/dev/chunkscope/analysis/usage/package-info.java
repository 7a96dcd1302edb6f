/**
 * A census regrouped by type: how each shared type splits chunks and how each buffer type is
 * filled, over all the archetypes that have it. Views, reports and rules share these figures.
 */
package dev.chunkscope.analysis.usage;

/**
 * Finds the best combination of changes that lose no data, and orders it into steps.
 *
 * <p>{@code Candidates} lists what may change. A search tries far too many combinations to predict
 * each, so a {@code Combination} counts only chunks and spilled bytes, by the engine's own layouts,
 * and recounts only what one change touches. It ranks combinations and nothing else: every figure
 * that a {@link dev.chunkscope.analysis.plan.Plan} shows is a what-if.
 */
package dev.chunkscope.analysis.plan;

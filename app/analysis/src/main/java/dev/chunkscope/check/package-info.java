/**
 * Findings, the plan and budgets for a game's own tests. It needs no launcher and no JavaFX. Start
 * from {@link dev.chunkscope.check.MemoryCheck}.
 */
package dev.chunkscope.check;

/**
 * The ledger: every byte of a world, put down to exactly one cause.
 *
 * <p>The headline, the bars, what-ifs, diffs, budgets and every report read this ledger and no
 * other, so they always agree. {@link dev.chunkscope.analysis.ledger.Cause} names the causes, and
 * {@link dev.chunkscope.analysis.ledger.WorldLedger} works them out for a census.
 */
package dev.chunkscope.analysis.ledger;

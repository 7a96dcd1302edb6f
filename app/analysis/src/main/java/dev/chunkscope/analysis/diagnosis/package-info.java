/**
 * Names what is wrong with a world, and what to do about it.
 *
 * <p>Each rule is a class that reads a census and gives a finding for each cause. {@code RuleId}
 * lists them. A price is never estimated: it is the what-if of the fix, or a count of what the fix
 * ends. A rule stays silent below the bar that {@code RuleContext} sets, advises nothing that a
 * user cannot do, and says so where it lacks a figure.
 */
package dev.chunkscope.analysis.diagnosis;

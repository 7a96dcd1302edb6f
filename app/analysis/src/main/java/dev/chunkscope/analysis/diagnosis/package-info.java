/**
 * Names what is wrong with a world's memory, and prices the fix.
 *
 * <p>Each rule is a class that reads a census and gives a finding for each cause. A price is never
 * estimated: it is the what-if of the fix. Rules stay silent below the bar that {@code Examination}
 * sets, and one that lacks a figure says so and leaves those archetypes alone.
 */
package dev.chunkscope.analysis.diagnosis;

/**
 * Turns a change into what a programmer does to make it: the lines before and after, in Java or in
 * C#, and what else must change with them.
 *
 * <p>A census knows a type's name, kind and sizes but not its fields, so an edit shows those as
 * {@code ...}. Findings and the plan both give their advice through this package.
 */
package dev.chunkscope.analysis.edit;

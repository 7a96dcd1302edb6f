/**
 * What a query hands to the code that it runs: a row or a column, and the shapes of that code.
 *
 * <p>Records that pass through here cost nothing. Each record type and each lambda gets a class of
 * its own, so the JIT compiler sees one type at every call and never allocates the records.
 */
package dev.chunkscope.iteration;

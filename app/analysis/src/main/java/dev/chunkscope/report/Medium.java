package dev.chunkscope.report;

/**
 * What a page has room for.
 *
 * @param rows the most rows of one table
 * @param rich whether it can show tiles, charts and wide tables, as HTML can and text cannot
 */
record Medium(int rows, boolean rich) {}

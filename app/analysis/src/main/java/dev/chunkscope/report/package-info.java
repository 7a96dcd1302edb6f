/**
 * Writes a census, a what-if or a diff: as JSON and CSV for programs, and as a page of text or HTML
 * for people. A report asks the analysis for every figure. It only picks, orders and scales them.
 */
package dev.chunkscope.report;

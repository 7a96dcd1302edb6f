/**
 * Writes a census, a what-if or a diff: as JSON and CSV for programs, and as a page of text or HTML
 * for people. Reports compute nothing of their own; every figure comes from the analysis.
 */
package dev.chunkscope.report;

/**
 * The catalogue of figures. Each has one key, name, unit and definition, which the filter, the
 * reports and the window all take from here, and is written as text in one way.
 */
package dev.chunkscope.analysis.figure;

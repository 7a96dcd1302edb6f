/**
 * Sketches: worlds typed by hand in YAML or JSON. A sketch is read and checked whole, then priced,
 * and only then built in a real world, so its figures are measured and not predicted.
 */
package dev.chunkscope.source.sketch;

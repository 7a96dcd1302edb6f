/**
 * The tables, charts and small parts from which the views are made.
 *
 * <p>They are all updated in place, so that a hover, a selection or a scroll position survives a
 * world that plays. Colours come from the style sheets: charts name an {@link
 * dev.chunkscope.ui.controls.Ink}, everything else a style class.
 */
package dev.chunkscope.ui.controls;

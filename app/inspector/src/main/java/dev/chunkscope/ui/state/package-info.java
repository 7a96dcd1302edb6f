/**
 * What the views share: the open worlds, the filter, where the user is, and background work.
 *
 * <p>A view shows the current world's {@link dev.chunkscope.ui.state.AnalysedCensus}, which is a
 * census with all that was worked out from it, and leads to another view only by naming a {@link
 * dev.chunkscope.ui.state.Place}. So no view knows another. Everything here belongs to the JavaFX
 * thread unless it says otherwise.
 */
package dev.chunkscope.ui.state;

/**
 * The Entities view: the scene as dots, a search, and one entity that is followed.
 *
 * <p>Alone among the views it shows more than a census. {@code SceneFeed} asks the world for its
 * dots, {@code Scenery} gives each a place and a colour, and {@code DotPainter} turns them into
 * pixels, all in the background. The JavaFX thread only shows the finished picture.
 */
package dev.chunkscope.ui.entities;

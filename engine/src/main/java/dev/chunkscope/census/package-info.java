/**
 * The census: an immutable description of where a world's memory is.
 *
 * <p>A live world, a snapshot, a sketch, a capture and a Unity file each yield one, and every view,
 * report and rule reads nothing else, so they always agree. A figure that the source cannot give is
 * an empty optional, never a guess. The types are sealed interfaces so that they can gain figures.
 */
package dev.chunkscope.census;

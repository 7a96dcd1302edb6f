/**
 * Watching a world from another thread: holding and stepping it, and recording what it does.
 *
 * <p>Only a world's own thread ever touches it. Requests wait in a queue until that thread is
 * between two systems, and are answered with immutable values. Nothing here blocks that thread: a
 * paused frame simply returns.
 */
package dev.chunkscope.live;

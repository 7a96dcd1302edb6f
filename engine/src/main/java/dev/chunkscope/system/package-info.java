/**
 * Running a world: a {@link dev.chunkscope.system.Simulation} calls its systems in order, once for
 * each frame. The game keeps its own loop and thread, and the inspector is served between systems.
 */
package dev.chunkscope.system;

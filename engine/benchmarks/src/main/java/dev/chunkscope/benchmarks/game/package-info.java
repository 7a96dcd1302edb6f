/**
 * A tower defence, written twice: for Chunkscope and for Artemis-odb, each in the plain style of
 * its guide. Creeps follow waypoints, towers aim, shots chase, buffs come and go, and health bars
 * follow their creeps, so most of the work is look-ups inside loops.
 *
 * <p>No rule depends on the order in which entities are visited. Both games therefore end in the
 * same {@link dev.chunkscope.benchmarks.game.GameState}, to the last bit of every float.
 */
package dev.chunkscope.benchmarks.game;

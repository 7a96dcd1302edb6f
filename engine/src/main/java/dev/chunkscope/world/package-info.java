/**
 * The world, and the ways to read and change it.
 *
 * <p>A {@link dev.chunkscope.world.World} keeps entities with the same component types together, in
 * chunks of 16 KiB. A {@link dev.chunkscope.world.Query} walks the chunks that match. A change that
 * moves entities between chunks is <em>structural</em>: it cannot happen during a walk, so systems
 * record it in a {@link dev.chunkscope.world.CommandBuffer}.
 */
package dev.chunkscope.world;

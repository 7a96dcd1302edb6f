/**
 * The state of a world, with {@link dev.chunkscope.internal.store.Store} at its root.
 *
 * <p>An archetype has chunks. Chunks with the same shared values form a segment, which knows those
 * that have room. The entity table says in which chunk and slot each entity lives. Component values
 * are off the heap, in the chunks; counts, versions and enable bits are on it, where scanning them
 * is cheap. Each class here keeps its own invariants, and {@code internal.change} combines them.
 */
package dev.chunkscope.internal.store;

/**
 * Structural changes: whatever creates, destroys or moves entities.
 *
 * <p>Each change works in the same order. It looks up a cached {@link
 * dev.chunkscope.internal.change.Plan}, checks its arguments, and gets the memory that it needs.
 * Only then does it touch an entity, so a change that is refused leaves the world as it was.
 */
package dev.chunkscope.internal.change;

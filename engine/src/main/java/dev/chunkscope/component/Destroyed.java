package dev.chunkscope.component;

/**
 * Marks an entity that was destroyed, and waits for its {@link Cleanup} components to be removed.
 * Only the world adds and removes this tag.
 */
public record Destroyed() {}

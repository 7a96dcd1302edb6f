package dev.chunkscope.source.unity.file;

/**
 * A type as an archetype lists it. The same hash may be a chunk component in one and data in
 * another.
 */
public record StoredType(long hash, boolean chunkComponent) {}

package dev.chunkscope.source.unity.file;

import java.util.List;
import java.util.OptionalInt;

/**
 * An archetype and its chunks.
 *
 * @param types without {@code Entity}; grouped as the columns are, but in no order inside a group
 * @param capacity as Unity worked it out, in the formats that store it
 */
public record StoredArchetype(
    List<StoredType> types, List<StoredChunk> chunks, OptionalInt capacity) {}

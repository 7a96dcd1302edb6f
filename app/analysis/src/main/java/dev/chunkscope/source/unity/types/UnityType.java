package dev.chunkscope.source.unity.types;

import dev.chunkscope.census.build.TypeData;
import java.util.List;
import java.util.OptionalLong;
import java.util.Set;

/**
 * A component type that the assemblies define.
 *
 * @param figures without a size if a struct inside it is defined by no assembly at hand
 * @param forcedOrder what stands in for its hash when columns are sorted
 * @param blobOffsets where its struct has references to blobs
 */
public record UnityType(
    TypeData figures, Set<Trait> traits, OptionalLong forcedOrder, List<Integer> blobOffsets) {}

package dev.chunkscope.census.build;

import dev.chunkscope.census.SharedValue;
import dev.chunkscope.census.TypeInfo;

/** One distinct value of a shared type. */
public record SharedValueData(int id, TypeInfo type, String text, boolean mutated)
    implements SharedValue {}

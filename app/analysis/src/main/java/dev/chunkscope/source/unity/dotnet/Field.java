package dev.chunkscope.source.unity.dotnet;

import java.util.OptionalInt;

/**
 * An instance field.
 *
 * @param offset where it was placed by hand, in a type with an explicit layout
 * @param isVolatile whether it is declared {@code volatile}
 */
public record Field(String name, ClrType type, OptionalInt offset, boolean isVolatile) {}

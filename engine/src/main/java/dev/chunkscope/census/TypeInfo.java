package dev.chunkscope.census;

import dev.chunkscope.census.build.TypeData;
import dev.chunkscope.component.ComponentKind;
import java.util.Optional;
import java.util.OptionalInt;

/** A component type as a census knows it. Two that agree in every figure are equal. */
public sealed interface TypeInfo permits TypeData {
  /** The name, with its namespace if it has one; {@code 0x} and a hash where it is not known. */
  String name();

  /** The name without its namespace. */
  String shortName();

  /** The kind, if the source tells it. */
  Optional<ComponentKind> kind();

  /** Whether the type is known to be of this kind. */
  boolean is(ComponentKind kind);

  /**
   * The size of the type's struct: for a buffer, of one element; for a shared or chunk type, what
   * it would take as a plain component. Empty if it is not known, or not plain data.
   */
  OptionalInt size();

  /** The elements that a buffer holds inline; empty for other kinds. */
  OptionalInt inlineCapacity();

  /** What the type takes in a chunk for each entity. */
  OptionalInt bytesPerEntity();

  /** Whether it can be switched off for an entity without moving the entity. */
  boolean enableable();

  /** The cap that the type puts on the capacity of its chunks, if it has one. */
  OptionalInt maxPerChunk();
}

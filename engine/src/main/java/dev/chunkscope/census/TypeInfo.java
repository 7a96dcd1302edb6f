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

  /** Whether its name is known, and is not a hash that stands in for one. */
  boolean isNamed();

  /**
   * Whether the engine or one of Unity's packages declares it. A user can edit all other types, and
   * not these.
   */
  boolean isBuiltIn();

  /** Whether it is declared in C#, as the types of a Unity game are, and not in Java. */
  boolean isCSharp();

  /** The .NET assembly that declares it, if the source tells. */
  Optional<String> assembly();

  /** Whether it is the tag that makes an entity a prefab. A game's own "Prefab" is not. */
  boolean isPrefabTag();

  /** Whether it is the tag that hides an entity from queries. */
  boolean isDisabledTag();

  /** Whether it is the buffer that lists the entities cloned and destroyed with a root. */
  boolean isLinkedEntityList();

  /** Whether it is the tag that leaves the list of linked entities off a root's copies. */
  boolean isOmitLinksTag();

  /** Whether it stays on a destroyed entity until the game removes it. */
  boolean isCleanup();

  /** Whether it is the tag of destroyed entities that still have a cleanup type. */
  boolean isCleanupMarker();

  /** Whether it is what a meta entity holds before its chunk components. */
  boolean isChunkHeader();

  /** Whether it marks the entity that Unity makes for each system. */
  boolean isSystemMarker();
}

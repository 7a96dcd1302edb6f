package dev.chunkscope.census.build;

/** What a type means to the engine that stores it, beyond its data. A type has at most one role. */
public enum Role {
  NONE,
  PREFAB,
  DISABLED,
  LINKED_ENTITIES,
  OMIT_LINKS,
  CLEANUP,
  CLEANUP_MARKER,
  CHUNK_HEADER,
  SYSTEM_ENTITY
}

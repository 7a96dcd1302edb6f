package dev.chunkscope.source.unity.file;

import dev.chunkscope.layout.ChunkRules;
import java.util.List;

/** A version of the file format, and what differs between versions. */
public record Format(int number) {
  static final List<Integer> KNOWN = List.of(73, 75, 76, 77, 78, 79);

  /** Entities 0.x put no cap on a chunk's capacity. */
  public ChunkRules rules() {
    return number < 75
        ? ChunkRules.STANDARD.withMaxEntities(ChunkRules.NO_CAP)
        : ChunkRules.STANDARD;
  }

  /** The index of the file's first entity. The others follow it without gaps. */
  public int firstEntityIndex() {
    return number < 76 ? 1 : 0;
  }

  /** Whether a file that Unity wrote in this format has been read. */
  public boolean isChecked() {
    return number < 79;
  }

  int entityCountOffset() {
    return number < 78 ? 16 : 4;
  }

  boolean alwaysStoresCapacity() {
    return number < 76;
  }

  /** One package wrote format 76 without it, and nothing in the file says which package it was. */
  boolean mayStoreCapacity() {
    return number <= 76;
  }

  boolean hasUnmanagedSharedValues() {
    return number >= 76;
  }
}

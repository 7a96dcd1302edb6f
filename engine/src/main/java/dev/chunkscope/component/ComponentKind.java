package dev.chunkscope.component;

import java.util.Locale;

/** Where a component's value is kept, which decides what it costs in a chunk. */
public enum ComponentKind {
  /** A struct in a column of the chunk. */
  DATA,
  /** No value: the type only marks the archetype. */
  TAG,
  /** One value, kept outside the chunks, for all entities of a chunk. Each value splits chunks. */
  SHARED,
  /** A list: a header and inline elements in the chunk, the heap when it outgrows them. */
  BUFFER,
  /** One struct per chunk, kept on the chunk's meta entity. */
  CHUNK,
  /** Any object. The chunk holds its index. */
  MANAGED;

  /** The kind as sketches, JSON and the window spell it. */
  public String label() {
    return name().toLowerCase(Locale.ROOT);
  }

  /**
   * What a type of this kind takes in a chunk for each entity.
   *
   * @param size the size of its struct, or of one element for a buffer
   * @param inlineCapacity the elements that a buffer holds inline; other kinds ignore it
   */
  public long bytesPerEntity(int size, int inlineCapacity) {
    return switch (this) {
      case DATA -> size;
      case TAG, SHARED, CHUNK -> 0;
      case BUFFER -> 16 + (long) inlineCapacity * size;
      case MANAGED -> 4;
    };
  }
}

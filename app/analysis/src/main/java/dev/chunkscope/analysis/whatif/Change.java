package dev.chunkscope.analysis.whatif;

import java.util.List;

/** One change to a world. Types are named as the user typed them. */
public sealed interface Change {
  ChangeKind kind();

  /** What follows the option on a command line, such as {@code Waypoint=8}; empty if nothing. */
  String value();

  /**
   * New entities of an archetype typed from nothing.
   *
   * @param components each the name of one of the world's types or of Unity's, or a new type as
   *     {@code Name:SIZE} or, for a buffer, {@code Name:SIZExINLINE}
   */
  record Create(List<String> components, long count) implements Change {
    public Create {
      components = List.copyOf(components);
    }

    @Override
    public ChangeKind kind() {
      return ChangeKind.CREATE;
    }

    @Override
    public String value() {
      return String.join(",", components) + "=" + count;
    }
  }

  /** More entities like the first of an archetype, given by id or name; of a prefab, instances. */
  record Spawn(String archetype, long count) implements Change {
    @Override
    public ChangeKind kind() {
      return ChangeKind.SPAWN;
    }

    @Override
    public String value() {
      return archetype + "=" + count;
    }
  }

  /** A new size for a type; for a buffer, of one element. */
  record Size(String type, int bytes) implements Change {
    @Override
    public ChangeKind kind() {
      return ChangeKind.SIZE;
    }

    @Override
    public String value() {
      return type + "=" + bytes;
    }
  }

  /** A new inline capacity for a buffer. */
  record Inline(String type, int capacity) implements Change {
    @Override
    public ChangeKind kind() {
      return ChangeKind.INLINE;
    }

    @Override
    public String value() {
      return type + "=" + capacity;
    }
  }

  /** A shared type's values merge: the k-th by id joins bucket k mod {@code buckets}. */
  record Values(String type, int buckets) implements Change {
    @Override
    public ChangeKind kind() {
      return ChangeKind.VALUES;
    }

    @Override
    public String value() {
      return type + "=" + buckets;
    }
  }

  /** A shared type becomes a plain component. */
  record Unshare(String value) implements Change {
    @Override
    public ChangeKind kind() {
      return ChangeKind.UNSHARE;
    }
  }

  /** A type becomes a chunk component. */
  record ToChunk(String value) implements Change {
    @Override
    public ChangeKind kind() {
      return ChangeKind.TO_CHUNK;
    }
  }

  /** A type is dropped from every entity. */
  record Remove(String value) implements Change {
    @Override
    public ChangeKind kind() {
      return ChangeKind.REMOVE;
    }
  }

  /** These types move to a second entity. */
  record Split(List<String> types) implements Change {
    public Split {
      types = List.copyOf(types);
    }

    @Override
    public ChangeKind kind() {
      return ChangeKind.SPLIT;
    }

    @Override
    public String value() {
      return String.join(",", types);
    }
  }

  /** A type is switched on and off, and no longer added and removed. */
  record Enableable(String value) implements Change {
    @Override
    public ChangeKind kind() {
      return ChangeKind.ENABLEABLE;
    }
  }

  /** The holes close everywhere. */
  record Compact() implements Change {
    @Override
    public ChangeKind kind() {
      return ChangeKind.COMPACT;
    }

    @Override
    public String value() {
      return "";
    }
  }
}

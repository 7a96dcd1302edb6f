package dev.chunkscope.analysis.whatif;

import dev.chunkscope.census.TypeInfo;
import java.util.List;

/**
 * One change to a world. Its types are matched by full name, so it also applies to a later census
 * of the same world.
 */
public sealed interface Change {
  ChangeKind kind();

  /** The types that it names. */
  List<TypeInfo> types();

  /** A change to one type. */
  sealed interface OfType extends Change {
    TypeInfo type();

    @Override
    default List<TypeInfo> types() {
      return List.of(type());
    }
  }

  /** New entities with these types, which the world need not have yet. */
  record Create(List<TypeInfo> types, long count) implements Change {
    public Create {
      types = List.copyOf(types);
    }

    @Override
    public ChangeKind kind() {
      return ChangeKind.CREATE;
    }
  }

  /** Copies of an archetype's first entity; of a prefab, instances. */
  record Spawn(String archetypeId, long count) implements Change {
    @Override
    public ChangeKind kind() {
      return ChangeKind.SPAWN;
    }

    @Override
    public List<TypeInfo> types() {
      return List.of();
    }
  }

  /** A new size for a type; for a buffer, of one element. */
  record Size(TypeInfo type, int bytes) implements OfType {
    @Override
    public ChangeKind kind() {
      return ChangeKind.SIZE;
    }
  }

  /** A new inline capacity for a buffer. */
  record Inline(TypeInfo type, int capacity) implements OfType {
    @Override
    public ChangeKind kind() {
      return ChangeKind.INLINE;
    }
  }

  /** Every spilled buffer of a type gives up the room beyond its length. */
  record Trim(TypeInfo type) implements OfType {
    @Override
    public ChangeKind kind() {
      return ChangeKind.TRIM;
    }
  }

  /** A shared type's values merge: the k-th by id joins bucket k mod {@code buckets}. */
  record Values(TypeInfo type, int buckets) implements OfType {
    @Override
    public ChangeKind kind() {
      return ChangeKind.VALUES;
    }
  }

  /** A shared type becomes a plain component. */
  record Unshare(TypeInfo type) implements OfType {
    /** What an entity keeps in place of a value that is an object, or too large to copy. */
    public static final int INDEX_BYTES = 4;

    /** Whether, among these changes, each entity gets an index to its value and not a copy. */
    public boolean leavesAnIndex(List<? extends Change> changes) {
      return type.size().isEmpty()
          || (type.size().getAsInt() > INDEX_BYTES
              && changes.contains(new Size(type, INDEX_BYTES)));
    }

    @Override
    public ChangeKind kind() {
      return ChangeKind.UNSHARE;
    }
  }

  /** A type becomes a chunk component. */
  record ToChunk(TypeInfo type) implements OfType {
    @Override
    public ChangeKind kind() {
      return ChangeKind.TO_CHUNK;
    }
  }

  /** A type's contents move to blobs, and each entity keeps a reference. */
  record ToBlob(TypeInfo type) implements OfType {
    /** The size of a reference to a blob. */
    public static final int REFERENCE_BYTES = 8;

    @Override
    public ChangeKind kind() {
      return ChangeKind.TO_BLOB;
    }
  }

  /** A type is dropped from every entity. */
  record Remove(TypeInfo type) implements OfType {
    @Override
    public ChangeKind kind() {
      return ChangeKind.REMOVE;
    }
  }

  /** These types move to a second entity. */
  record Split(List<TypeInfo> types) implements Change {
    public Split {
      types = List.copyOf(types);
    }

    @Override
    public ChangeKind kind() {
      return ChangeKind.SPLIT;
    }
  }

  /** These tags become one component, on the entities that have any of them. */
  record OneValue(List<TypeInfo> types) implements Change {
    /** The size of that component. */
    public static final int VALUE_BYTES = 4;

    public OneValue {
      types = List.copyOf(types);
    }

    @Override
    public ChangeKind kind() {
      return ChangeKind.ONE_VALUE;
    }
  }

  /** A type is switched on and off, and no longer added and removed. */
  record Enableable(TypeInfo type) implements OfType {
    @Override
    public ChangeKind kind() {
      return ChangeKind.ENABLEABLE;
    }
  }

  /** The holes close in these archetypes; with none named, everywhere. */
  record Compact(List<String> archetypeIds) implements Change {
    /** The holes close everywhere. */
    public static final Compact ALL = new Compact(List.of());

    public Compact {
      archetypeIds = List.copyOf(archetypeIds);
    }

    @Override
    public ChangeKind kind() {
      return ChangeKind.COMPACT;
    }

    @Override
    public List<TypeInfo> types() {
      return List.of();
    }
  }
}

package dev.chunkscope.internal.store;

import dev.chunkscope.census.SharedValue;
import dev.chunkscope.component.ComponentKind;
import dev.chunkscope.component.RuntimeValue;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * The shared values of a world, each stored once, in one array. An index counts the chunks that
 * hold it, and is reused once none does.
 */
public final class SharedValues {
  /** One value. */
  public static final class Entry {
    public final int index;
    public final StoredType type;
    public Object value;

    /** How many chunks hold it. They are the first of the holders. */
    public int chunks;

    private @Nullable Chunk[] holders = new Chunk[1];

    /** Whether the value's hash has been seen to differ from the one that it is filed under. */
    public boolean mutated;

    /** Its census entry, made when a census first needs it. */
    public @Nullable SharedValue info;

    private int filedUnder;
    private @Nullable Entry nextWithHash;

    private Entry(int index, StoredType type, Object value) {
      this.index = index;
      this.type = type;
      this.value = value;
    }

    /** The chunks that hold it, in no order. */
    public Chunk[] holders() {
      return Arrays.stream(holders, 0, chunks).toArray(Chunk[]::new);
    }
  }

  private final List<@Nullable Entry> entries = new ArrayList<>();

  /** Filed under the hash that a value had on arrival, so a mutated one can still be removed. */
  private final IdentityHashMap<StoredType, Map<Integer, Entry>> byHash = new IdentityHashMap<>();

  /** Finds an object again after it was mutated, so that it never gets a second index. */
  private final IdentityHashMap<Object, Entry> byIdentity = new IdentityHashMap<>();

  /** The indices to reuse, last freed on top. */
  public final IntStack free = new IntStack();

  public Entry get(int index) {
    return Objects.requireNonNull(entries.get(index));
  }

  /** The entry at an index, if there is one. */
  public @Nullable Entry find(int index) {
    return index >= 0 && index < entries.size() ? entries.get(index) : null;
  }

  /** The entry of a canonical value, if there is one. */
  public @Nullable Entry find(StoredType type, Object value) {
    Entry entry = type.isPlain() ? null : byIdentity.get(value);
    if (entry != null && entry.type == type) {
      return entry;
    }
    entry = valuesOf(type).get(value.hashCode());
    while (entry != null && !entry.value.equals(value)) {
      entry = entry.nextWithHash;
    }
    return entry;
  }

  /**
   * The index of a canonical value. A new one has no chunks yet: see {@link #dropIfUnused}. If the
   * value's own code throws, nothing has changed.
   */
  public int intern(StoredType type, Object value) {
    Entry known = find(type, value);
    if (known != null) {
      return known.index;
    }
    int hash = value.hashCode();
    if (free.isEmpty()) {
      free.push(entries.size());
      entries.add(null);
    }
    return put(free.pop(), type, value, hash).index;
  }

  /** Files a loaded value at an index that is empty. */
  public Entry put(int index, StoredType type, Object value) {
    return put(index, type, value, hashOf(value));
  }

  /** A value that was saved must load, even if its own code has come to fail. */
  private static int hashOf(Object value) {
    try {
      return value.hashCode();
    } catch (RuntimeException _) {
      return System.identityHashCode(value);
    }
  }

  private Entry put(int index, StoredType type, Object value, int hash) {
    Entry entry = new Entry(index, type, value);
    entries.set(index, entry);
    file(entry, hash);
    return entry;
  }

  /** Lists a chunk under each of its values. */
  void hold(Chunk chunk) {
    int[] values = chunk.segment.values;
    if (chunk.holderIndices.length != values.length) {
      chunk.holderIndices = new int[values.length];
    }
    for (int position = 0; position < values.length; position++) {
      Entry entry = get(values[position]);
      if (entry.chunks == entry.holders.length) {
        entry.holders = Arrays.copyOf(entry.holders, entry.chunks * 2);
      }
      chunk.holderIndices[position] = entry.chunks;
      entry.holders[entry.chunks++] = chunk;
    }
  }

  /** Takes a chunk off the lists of its values. */
  void letGo(Chunk chunk) {
    int[] values = chunk.segment.values;
    for (int position = 0; position < values.length; position++) {
      Entry entry = get(values[position]);
      int gap = chunk.holderIndices[position];
      Chunk last = Objects.requireNonNull(entry.holders[--entry.chunks]);
      last.holderIndices[last.archetype.sharedPosition(last.archetype.columnOf(entry.type))] = gap;
      entry.holders[gap] = last;
      entry.holders[entry.chunks] = null;
    }
  }

  /** Makes room for loading this many indices. */
  public void expect(int indices) {
    entries.addAll(Collections.nCopies(indices, null));
  }

  /** Forgets the value at an index, unless a chunk holds it. */
  public void dropIfUnused(int index) {
    Entry entry = entries.get(index);
    if (entry != null && entry.chunks == 0) {
      unfile(entry);
      entries.set(index, null);
      free.push(index);
    }
  }

  /** The indices ever used. */
  public int size() {
    return entries.size();
  }

  /** The entries of one type, by index. */
  public List<Entry> distinct(StoredType type) {
    List<Entry> found = new ArrayList<>();
    for (Entry first : valuesOf(type).values()) {
      for (Entry entry = first; entry != null; entry = entry.nextWithHash) {
        found.add(entry);
      }
    }
    found.sort(Comparator.comparingInt(entry -> entry.index));
    return found;
  }

  /** Hashes every value that could have changed again, and marks those that did. */
  public void detectMutations() {
    for (Entry entry : byIdentity.values()) {
      if (!entry.mutated && hasAnotherHash(entry)) {
        entry.mutated = true;
        entry.info = null;
      }
    }
  }

  private static boolean hasAnotherHash(Entry entry) {
    try {
      return entry.value.hashCode() != entry.filedUnder;
    } catch (Throwable _) {
      return false; // Looking must not throw into the game, and a failure proves no change.
    }
  }

  /**
   * Replaces a type's runtime values, once the game's class for it is known. If that record's code
   * throws, nothing has changed.
   */
  public void convertAll(StoredType type, Function<RuntimeValue, Object> conversion) {
    record Converted(Entry entry, Object value, int hash) {}
    List<Converted> all = new ArrayList<>();
    for (Entry entry : type.kind == ComponentKind.SHARED ? distinct(type) : List.<Entry>of()) {
      if (entry.value instanceof RuntimeValue value) {
        Object converted = conversion.apply(value);
        all.add(new Converted(entry, converted, converted.hashCode()));
      }
    }
    for (Converted next : all) {
      unfile(next.entry());
      next.entry().value = next.value();
      file(next.entry(), next.hash());
    }
  }

  private Map<Integer, Entry> valuesOf(StoredType type) {
    return byHash.computeIfAbsent(type, _ -> new HashMap<>());
  }

  private void file(Entry entry, int hash) {
    entry.filedUnder = hash;
    entry.nextWithHash = valuesOf(entry.type).put(entry.filedUnder, entry);
    if (!entry.type.isPlain()) {
      byIdentity.put(entry.value, entry);
    }
  }

  @SuppressWarnings("ReferenceEquality")
  private void unfile(Entry entry) {
    Map<Integer, Entry> values = valuesOf(entry.type);
    Entry before = Objects.requireNonNull(values.get(entry.filedUnder));
    if (before == entry) {
      values.compute(entry.filedUnder, (_, _) -> entry.nextWithHash);
    } else {
      while (before.nextWithHash != entry) {
        before = Objects.requireNonNull(before.nextWithHash);
      }
      before.nextWithHash = entry.nextWithHash;
    }
    if (!entry.type.isPlain()) {
      byIdentity.remove(entry.value, entry);
    }
  }
}

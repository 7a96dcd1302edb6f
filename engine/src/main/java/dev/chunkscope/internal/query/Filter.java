package dev.chunkscope.internal.query;

import dev.chunkscope.internal.store.StoredType;
import java.util.Arrays;

/** Which chunks of the matching archetypes a query wants. The query requires all the types here. */
public final class Filter {
  public static final Filter EVERYTHING =
      new Filter(new StoredType[0], new Object[0], new StoredType[0]);

  /** Each of these shared types must have the value at the same position. */
  final StoredType[] sharedTypes;

  final Object[] sharedValues;

  /** If there are any, at least one must have changed since the system last ran. */
  final StoredType[] changed;

  private Filter(StoredType[] sharedTypes, Object[] sharedValues, StoredType[] changed) {
    this.sharedTypes = sharedTypes;
    this.sharedValues = sharedValues;
    this.changed = changed;
  }

  /** With this value, in place of any earlier one of its type. */
  public Filter withShared(StoredType type, Object value) {
    int known = Arrays.asList(sharedTypes).indexOf(type);
    int at = known < 0 ? sharedTypes.length : known;
    return new Filter(with(sharedTypes, at, type), with(sharedValues, at, value), changed);
  }

  public Filter withChanged(StoredType type) {
    return new Filter(sharedTypes, sharedValues, with(changed, changed.length, type));
  }

  private static <T> T[] with(T[] items, int at, T item) {
    T[] copy = Arrays.copyOf(items, Math.max(items.length, at + 1));
    copy[at] = item;
    return copy;
  }
}

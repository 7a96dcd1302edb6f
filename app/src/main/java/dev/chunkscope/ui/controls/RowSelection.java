package dev.chunkscope.ui.controls;

import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Which rows are selected, by key, so that the selection follows them through sorting and play.
 * JavaFX's own multiple selection takes minutes over 100,000 rows, so it serves only as the cursor.
 */
final class RowSelection<R> {
  /** Rows in the order shown, and the position of each key. */
  record Rows<R>(List<R> list, Map<Object, Integer> positions) {}

  private final Function<R, ?> keyOf;
  private final Set<Object> keys = new HashSet<>();
  private Rows<R> rows = new Rows<>(List.of(), Map.of());
  private @Nullable Object anchor;
  private @Nullable Object cursor;

  RowSelection(Function<R, ?> keyOf) {
    this.keyOf = keyOf;
  }

  /** Indexes rows. This touches no state, and is meant for a background thread. */
  Rows<R> index(List<R> list) {
    Map<Object, Integer> positions = HashMap.newHashMap(list.size());
    for (int i = 0; i < list.size(); i++) {
      positions.put(keyOf.apply(list.get(i)), i);
    }
    return new Rows<>(list, positions);
  }

  void adopt(Rows<R> newRows) {
    rows = newRows;
  }

  /** Selects one key alone, whether or not a row has it yet. */
  void only(Object key) {
    keys.clear();
    keys.add(key);
    anchor = key;
    cursor = key;
  }

  /** Moves the cursor to a row, as a click or an arrow key with these modifiers would. */
  void pick(int position, boolean extend, boolean toggle) {
    Object key = keyAt(position);
    int from = positionOf(anchor);
    if (extend && from >= 0) {
      keys.clear();
      for (int i = Math.min(from, position); i <= Math.max(from, position); i++) {
        keys.add(keyAt(i));
      }
    } else if (!toggle) {
      only(key);
    } else if (!keys.remove(key)) {
      keys.add(key);
      anchor = key;
    }
    cursor = key;
  }

  void clear() {
    keys.clear();
    anchor = null;
    cursor = null;
  }

  void all() {
    keys.addAll(rows.positions().keySet());
  }

  boolean contains(int position) {
    return position >= 0 && position < rows.list().size() && keys.contains(keyAt(position));
  }

  /** The position of the cursor, or -1. */
  int cursor() {
    return positionOf(cursor);
  }

  /** The selected rows that are there now, in the order shown. */
  List<R> selected() {
    BitSet positions = new BitSet();
    keys.stream().mapToInt(this::positionOf).filter(at -> at >= 0).forEach(positions::set);
    return positions.stream().mapToObj(rows.list()::get).toList();
  }

  private Object keyAt(int position) {
    return keyOf.apply(rows.list().get(position));
  }

  private int positionOf(@Nullable Object key) {
    return key == null ? -1 : rows.positions().getOrDefault(key, -1);
  }
}

package dev.chunkscope.ui.controls;

import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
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
  private BitSet chosen = new BitSet();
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
    Rows<R> old = rows;
    BitSet before = chosen;
    rows = newRows;
    chosen = new BitSet();
    before.stream().forEach(position -> choose(keyOf.apply(old.list().get(position))));
    if (chosen.isEmpty()) {
      choose(cursor);
    }
  }

  /** Selects one key alone, whether or not a row has it yet. */
  void only(Object key) {
    chosen.clear();
    choose(key);
    anchor = key;
    cursor = key;
  }

  /** Moves the cursor to a row, as a click or an arrow key with these modifiers would. */
  void pick(int position, boolean extend, boolean toggle) {
    cursor = keyOf.apply(rows.list().get(position));
    int from = positionOf(anchor);
    if (extend && from >= 0) {
      chosen.clear();
      chosen.set(Math.min(from, position), Math.max(from, position) + 1);
    } else if (toggle) {
      chosen.flip(position);
      anchor = cursor;
    } else {
      only(cursor);
    }
  }

  void clear() {
    chosen.clear();
    anchor = null;
    cursor = null;
  }

  void all() {
    chosen.set(0, rows.list().size());
  }

  boolean contains(int position) {
    return position >= 0 && chosen.get(position);
  }

  /** The position of the cursor, or -1. */
  int cursor() {
    return positionOf(cursor);
  }

  /** The selected rows that are there now, in the order shown. */
  List<R> selected() {
    return chosen.stream().mapToObj(rows.list()::get).toList();
  }

  private void choose(@Nullable Object key) {
    int position = positionOf(key);
    if (position >= 0) {
      chosen.set(position);
    }
  }

  private int positionOf(@Nullable Object key) {
    return key == null ? -1 : rows.positions().getOrDefault(key, -1);
  }
}

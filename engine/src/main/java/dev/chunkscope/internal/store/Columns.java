package dev.chunkscope.internal.store;

import dev.chunkscope.layout.ChunkLayout;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Where the columns that take space lie. Archetypes that differ only in types without a size share
 * one, which keeps thousands of tag combinations small. Its arrays may be longer than theirs.
 */
final class Columns {
  /**
   * All that the columns depend on.
   *
   * @param sized the types that take space, which come first in an archetype
   * @param cap the smallest maximum per chunk among all the types
   * @param length the length of the arrays
   */
  record Key(List<StoredType> sized, int cap, int length) {}

  final int capacity;
  final int[] sizes;
  final int[] offsets;
  final int[] sizedColumns;
  final int[] owningColumns;

  /** The masks of an archetype in which nothing is enableable. */
  final int[] noMasks;

  final SlotCopy withinChunk;

  Columns(Key key, ChunkLayout layout) {
    capacity = layout.capacity();
    sizes = new int[key.length()];
    offsets = new int[key.length()];
    sizedColumns = IntStream.range(0, key.sized().size()).toArray();
    for (int column : sizedColumns) {
      sizes[column] = layout.size(column);
      offsets[column] = layout.offset(column);
    }
    owningColumns =
        IntStream.of(sizedColumns)
            .filter(column -> key.sized().get(column).ownsOutside())
            .toArray();
    withinChunk =
        new SlotCopy(
            IntStream.of(sizedColumns)
                .flatMap(column -> IntStream.of(offsets[column], offsets[column], sizes[column]))
                .toArray());
    noMasks = new int[key.length()];
    Arrays.fill(noMasks, Archetype.ABSENT);
  }
}

package dev.chunkscope.internal.change;

import dev.chunkscope.internal.store.Archetype;
import dev.chunkscope.internal.store.Chunk;
import dev.chunkscope.internal.store.Segment;
import dev.chunkscope.internal.store.SlotCopy;
import java.util.stream.IntStream;

/** How an entity's bytes get from one archetype to another, or to another segment of its own. */
final class Route {
  final Archetype from;
  final Archetype to;

  /** For each shared type of {@link #to}, its position among those of {@link #from}, or absent. */
  private final int[] sharedSources;

  /** The columns of {@link #from} that stay behind and own something outside the chunk. */
  final int[] released;

  /** Whether a chunk of one can become a chunk of the other without moving a byte. */
  final boolean sameLayout;

  /** Whether entities keep a companion, and it becomes active or inactive. */
  final boolean switchesCompanions;

  /** For the columns that take space in both. */
  private final SlotCopy copies;

  /** Per enableable column in both: its mask in from, and in to. */
  private final int[] masks;

  Route(Archetype from, Archetype to) {
    this.from = from;
    this.to = to;
    int[] source = to.columnsIn(from);
    sharedSources =
        IntStream.of(to.sharedColumns)
            .map(column -> source[column])
            .map(column -> column == Archetype.ABSENT ? column : from.sharedPosition(column))
            .toArray();
    released =
        IntStream.of(from.owningColumns)
            .filter(column -> to.columnOf(from.types[column]) == Archetype.ABSENT)
            .toArray();
    IntStream.Builder copied = IntStream.builder();
    IntStream.Builder masked = IntStream.builder();
    int carried = 0;
    for (int column = 0; column < source.length; column++) {
      int origin = source[column];
      if (origin != Archetype.ABSENT && to.sizes[column] > 0) {
        copied.add(from.offsets[origin]).add(to.offsets[column]).add(to.sizes[column]);
        carried++;
      }
      if (origin != Archetype.ABSENT && to.maskOf[column] != Archetype.ABSENT) {
        masked.add(from.maskOf[origin]).add(to.maskOf[column]);
      }
    }
    copies = new SlotCopy(copied.build().toArray());
    masks = masked.build().toArray();
    switchesCompanions =
        from.companionColumn != Archetype.ABSENT
            && to.companionColumn != Archetype.ABSENT
            && from.isActive() != to.isActive();
    sameLayout =
        from.capacity == to.capacity
            && carried == from.sizedColumns.length
            && carried == to.sizedColumns.length;
  }

  /** Copies one entity's columns and enable bits, but not its id. */
  void copy(Chunk origin, int slot, Chunk target, int targetSlot) {
    copies.copy(origin.memory, slot, target.memory, targetSlot);
    copyBits(origin, slot, target, targetSlot);
  }

  /** Copies a run of entities' columns and enable bits, but not their ids. */
  void copy(Chunk origin, int slot, Chunk target, int targetSlot, int count) {
    copies.copy(origin.memory, slot, target.memory, targetSlot, count);
    for (int n = 0; masks.length > 0 && n < count; n++) {
      copyBits(origin, slot + n, target, targetSlot + n);
    }
  }

  private void copyBits(Chunk origin, int slot, Chunk target, int targetSlot) {
    for (int i = 0; i < masks.length; i += 2) {
      target.setOff(masks[i + 1], targetSlot, origin.isOff(masks[i], slot));
    }
  }

  /** A chunk's enable masks as they must be once it is relabelled. */
  long[] carryMasks(long[] disabled) {
    long[] carried = Chunk.masksFor(to);
    for (int i = 0; i < masks.length; i += 2) {
      System.arraycopy(
          disabled, Chunk.wordOf(masks[i]), carried, Chunk.wordOf(masks[i + 1]), Chunk.wordOf(1));
    }
    return carried;
  }

  /** The values that a segment's entities bring along; absent for a shared type that is new. */
  int[] carryValues(Segment origin) {
    int[] values = new int[to.sharedColumns.length];
    for (int i = 0; i < values.length; i++) {
      values[i] =
          sharedSources[i] == Archetype.ABSENT ? Archetype.ABSENT : origin.values[sharedSources[i]];
    }
    return values;
  }

  /**
   * The segment that a segment's entities reach, by a route that adds no shared type. It may be new
   * and empty, so the caller finishes with {@code Chunks.dropIfUnused}.
   */
  Segment destinationOf(Segment origin) {
    return sharedSources.length == 0 ? to.plainSegment() : to.segment(carryValues(origin));
  }
}

package dev.chunkscope.internal.store;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The chunks of one archetype with one combination of shared values. */
public final class Segment {
  /** A combination of shared values, as a key. */
  @SuppressWarnings("ArrayRecordComponent") // Compared by content below, and never changed.
  record Key(int[] values) {
    @Override
    public boolean equals(@Nullable Object other) {
      return other instanceof Key key && Arrays.equals(values, key.values);
    }

    @Override
    public int hashCode() {
      int hash = 0;
      for (int value : values) {
        hash = (hash + value) * 0x9e3779b9; // Small indices would collide under Arrays.hashCode.
      }
      return hash;
    }
  }

  public final Archetype archetype;

  /** An index into the world's shared values for each shared type. */
  public final int[] values;

  /** The chunks with room. Appended to, and removed from by moving the last into the gap. */
  public final List<Chunk> open = new ArrayList<>(0);

  public int chunks;

  Segment(Archetype archetype, int[] values) {
    this.archetype = archetype;
    this.values = values;
  }

  void addOpen(Chunk chunk) {
    chunk.openIndex = open.size();
    open.add(chunk);
  }

  void removeOpen(Chunk chunk) {
    Chunk last = open.removeLast();
    if (last != chunk) {
      last.openIndex = chunk.openIndex;
      open.set(last.openIndex, last);
    }
    chunk.openIndex = Chunk.FULL;
  }
}

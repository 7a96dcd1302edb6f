package dev.chunkscope.analysis.columns;

import dev.chunkscope.layout.ChunkLayout;
import dev.chunkscope.layout.ChunkRules;

/** The chunks that some archetypes take at each size of a column that they all have. */
public final class ColumnSweep {
  private final ChunkRules rules;
  private final int[] columnSizes;

  /** What the count of chunks gains at each size, over the size before it. */
  private final long[] gains;

  private int fitting;

  /** Starts with no archetypes. The sizes, in bytes for each entity, must be positive and rise. */
  public ColumnSweep(ChunkRules rules, int[] columnSizes) {
    this.rules = rules;
    this.columnSizes = columnSizes;
    gains = new long[columnSizes.length];
    fitting = columnSizes.length;
  }

  /**
   * Adds an archetype. Capacity only falls as the column grows, so one walk down the capacities
   * serves every size.
   *
   * @param others the layout of its other columns
   */
  public void add(ChunkLayout others, SegmentSizes segments) {
    long chunks = 0;
    int at = 0;
    for (int capacity = others.capacity(); capacity > 0 && at < fitting; capacity--) {
      long free = rules.bodyBytes() - others.bodyBytesFor(capacity);
      long largest = (free - free % rules.columnAlignment()) / capacity;
      if (columnSizes[at] <= largest) {
        long now = segments.chunks(capacity);
        gains[at] += now - chunks;
        chunks = now;
        while (at < fitting && columnSizes[at] <= largest) {
          at++;
        }
      }
    }
    fitting = at;
  }

  /** The chunks at each size, for as many sizes as leave room for an entity of every archetype. */
  public long[] chunks() {
    long[] chunks = new long[fitting];
    for (int at = 0; at < fitting; at++) {
      chunks[at] = gains[at] + (at == 0 ? 0 : chunks[at - 1]);
    }
    return chunks;
  }
}

package dev.chunkscope.internal.query;

import dev.chunkscope.internal.store.Chunk;
import java.util.function.IntConsumer;

/**
 * The entities of one chunk that a query matched.
 *
 * @param low a bit for each of slots 0 to 63
 * @param high a bit for each of slots 64 to 127
 */
public record Selected(Chunk chunk, long low, long high) {
  public int count() {
    return Long.bitCount(low) + Long.bitCount(high);
  }

  public boolean isWholeChunk() {
    return count() == chunk.count;
  }

  /** From the last slot down, so that removing an entity moves none that is still to come. */
  public void forEachDescending(IntConsumer action) {
    for (int slot = 2 * Long.SIZE - Long.numberOfLeadingZeros(high) - 1; slot >= 0; slot--) {
      if (contains(low, high, slot)) {
        action.accept(slot);
      }
    }
  }

  public static boolean contains(long low, long high, int slot) {
    return ((slot < Long.SIZE ? low : high) >>> slot & 1) != 0;
  }
}

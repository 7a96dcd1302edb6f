package dev.chunkscope.internal.query;

import dev.chunkscope.internal.store.Chunk;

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

  /** Takes neighbouring slots. */
  @FunctionalInterface
  public interface RunAction {
    void accept(int slot, int count);
  }

  /**
   * Gives each run of neighbours, the last first, so that removing one moves none still to come.
   */
  public void forEachRun(RunAction action) {
    if (isWholeChunk()) {
      action.accept(0, chunk.count);
      return;
    }
    int count = 0;
    for (int slot = 2 * Long.SIZE - 1; slot >= -1; slot--) {
      if (slot >= 0 && contains(low, high, slot)) {
        count++;
      } else if (count > 0) {
        action.accept(slot + 1, count);
        count = 0;
      }
    }
  }

  public static boolean contains(long low, long high, int slot) {
    return ((slot < Long.SIZE ? low : high) >>> slot & 1) != 0;
  }
}

package dev.chunkscope.internal.query;

import dev.chunkscope.internal.access.Bytes;
import dev.chunkscope.internal.store.Chunk;
import java.lang.foreign.ValueLayout;
import java.util.List;

/**
 * Pulls a column of the next few chunks into the cache, in an archetype too large to be there.
 *
 * <p>A column is too short for the processor's prefetcher, which has to start again in each chunk.
 * Reading across several chunks keeps many misses in flight at once. On data that is cached already
 * that is wasted work, hence the threshold.
 */
public final class ReadAhead {
  private static final int FROM_CHUNKS = 4096;
  private static final int BATCH = 16;
  private static final int CACHE_LINE = 64;

  /** Keeps the JIT compiler from dropping the reads. Its value means nothing. */
  @SuppressWarnings("unused")
  private static int sink;

  private ReadAhead() {}

  /** Call it for each column that is about to be used in a chunk. Most calls do nothing. */
  public static void before(Chunk chunk, int column) {
    int chunks = chunk.archetype.chunks.size();
    if (chunks >= FROM_CHUNKS && chunk.index % BATCH == 0 && chunk.index + BATCH <= chunks) {
      read(chunk, column);
    }
  }

  private static void read(Chunk first, int column) {
    List<Chunk> chunks = first.archetype.chunks;
    int end = (int) first.offsetOf(column, first.count);
    int sum = 0;
    for (int at = first.archetype.offsets[column]; at < end; at += CACHE_LINE) {
      for (int next = first.index; next < first.index + BATCH; next++) {
        sum += Bytes.offHeap(chunks.get(next).memory).get(ValueLayout.JAVA_BYTE, at);
      }
    }
    sink = sum;
  }
}

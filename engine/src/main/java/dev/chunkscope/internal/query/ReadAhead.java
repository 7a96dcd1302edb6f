package dev.chunkscope.internal.query;

import dev.chunkscope.internal.access.Bytes;
import dev.chunkscope.internal.store.Chunk;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.util.List;

/**
 * Pulls a column of the next few chunks into the cache, in a query too large to be there.
 *
 * <p>A column is too short for the processor's prefetcher, which has to start again in each chunk.
 * Reading across several chunks keeps many misses in flight at once. On data that is cached already
 * that is wasted work, hence the threshold.
 */
final class ReadAhead {
  static final int FROM_CHUNKS = 4096;
  private static final int BATCH = 16;
  private static final int CACHE_LINE = 64;

  /** Keeps the JIT compiler from dropping the reads. Its value means nothing. */
  @SuppressWarnings("unused")
  private static int sink;

  private ReadAhead() {}

  /** Call it for each column that is about to be used in a chunk. Most calls do nothing. */
  static void before(Chunk chunk, int column) {
    if (chunk.index % BATCH == 0 && chunk.index + BATCH <= chunk.archetype.chunks.size()) {
      read(chunk, column);
    }
  }

  private static void read(Chunk first, int column) {
    List<Chunk> chunks = first.archetype.chunks;
    int start = first.archetype.offsets[column];
    int end = (int) first.offsetOf(column, first.count);
    int sum = 0;
    for (int next = first.index; next < first.index + BATCH; next += 4) {
      MemorySegment a = Bytes.offHeap(chunks.get(next).memory);
      MemorySegment b = Bytes.offHeap(chunks.get(next + 1).memory);
      MemorySegment c = Bytes.offHeap(chunks.get(next + 2).memory);
      MemorySegment d = Bytes.offHeap(chunks.get(next + 3).memory);
      for (int at = start; at < end; at += CACHE_LINE) {
        sum += a.get(ValueLayout.JAVA_BYTE, at) + b.get(ValueLayout.JAVA_BYTE, at);
        sum += c.get(ValueLayout.JAVA_BYTE, at) + d.get(ValueLayout.JAVA_BYTE, at);
      }
    }
    sink = sum;
  }
}

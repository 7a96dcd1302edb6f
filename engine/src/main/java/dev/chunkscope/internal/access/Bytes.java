package dev.chunkscope.internal.access;

import dev.chunkscope.component.Entity;
import dev.chunkscope.layout.ChunkRules;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.nio.ByteOrder;

/** The scalars of chunk memory, which is little-endian everywhere, and short copies. */
public final class Bytes {
  public static final ValueLayout.OfInt INT =
      ValueLayout.JAVA_INT_UNALIGNED.withOrder(ByteOrder.LITTLE_ENDIAN);
  public static final ValueLayout.OfLong LONG =
      ValueLayout.JAVA_LONG_UNALIGNED.withOrder(ByteOrder.LITTLE_ENDIAN);
  public static final ValueLayout.OfFloat FLOAT =
      ValueLayout.JAVA_FLOAT_UNALIGNED.withOrder(ByteOrder.LITTLE_ENDIAN);

  /** Where the entity id column starts. */
  public static final int ID_COLUMN = ChunkRules.STANDARD.headerBytes();

  private static final long CHUNK_MASK = ChunkRules.STANDARD.chunkBytes() - 1L;
  private static final Class<? extends MemorySegment> OFF_HEAP = MemorySegment.NULL.getClass();

  private Bytes() {}

  /**
   * Tells the JIT compiler that a segment is off the heap. Otherwise any heap segment used anywhere
   * in the program makes it fence every access.
   */
  public static MemorySegment offHeap(MemorySegment memory) {
    return OFF_HEAP.cast(memory);
  }

  /**
   * Tells the JIT compiler that an offset lies within a chunk. Only then can it see that a loop's
   * offsets do not overflow, and check their bounds once and not for each field.
   */
  static long inChunk(long offset) {
    return offset & CHUNK_MASK;
  }

  /** Copies one value. The common small sizes skip the set-up of a bulk copy. */
  public static void copy(
      MemorySegment source, long fromAt, MemorySegment target, long toAt, int size) {
    MemorySegment from = offHeap(source);
    MemorySegment to = offHeap(target);
    switch (size) {
      case 4 -> to.set(INT, toAt, from.get(INT, fromAt));
      case 8 -> to.set(LONG, toAt, from.get(LONG, fromAt));
      case 12, 16 -> {
        to.set(LONG, toAt, from.get(LONG, fromAt));
        to.set(LONG, toAt + size - 8, from.get(LONG, fromAt + size - 8));
      }
      default -> MemorySegment.copy(from, fromAt, to, toAt, size);
    }
  }

  /** Repeats the value at {@code at} until there are {@code count} of them. */
  public static void repeat(MemorySegment memory, long at, int size, int count) {
    for (long done = size, total = (long) size * count; done < total; done *= 2) {
      MemorySegment.copy(memory, at, memory, at + done, Math.min(done, total - done));
    }
  }

  /** An entity as it lies in memory: index, then version. */
  public static long idOf(Entity entity) {
    return (long) entity.version() << 32 | Integer.toUnsignedLong(entity.index());
  }

  public static Entity entityOf(long id) {
    return new Entity((int) id, (int) (id >>> 32));
  }
}

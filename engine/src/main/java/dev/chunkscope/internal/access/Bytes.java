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
  static final Class<? extends MemorySegment> OFF_HEAP = MemorySegment.NULL.getClass();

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

  /**
   * The {@linkplain Stage word} at a place, where a value has so many bytes left. Its bits beyond
   * those mean nothing.
   *
   * <p>Look-ups and buffers reach memory only here and in {@link #setWord}. Both are too long for
   * the first JIT compiler to inline, so young code calls them, and they are soon fully compiled.
   * An inlined access would be profiled in each of its forty steps, and take many times as long.
   */
  public static long word(MemorySegment memory, long at, int left) {
    MemorySegment from = offHeap(memory);
    if (left >= Long.BYTES) {
      return from.get(LONG, at);
    }
    return left == Integer.BYTES ? from.get(INT, at) : odd(from, at, left);
  }

  /** Stores as much of a word as a value has bytes left. */
  public static void setWord(MemorySegment memory, long at, long word, int left) {
    MemorySegment to = offHeap(memory);
    if (left >= Long.BYTES) {
      to.set(LONG, at, word);
    } else if (left == Integer.BYTES) {
      to.set(INT, at, (int) word);
    } else {
      setOdd(to, at, word, left);
    }
  }

  public static int intAt(MemorySegment memory, long at) {
    return (int) word(memory, at, Integer.BYTES);
  }

  public static long longAt(MemorySegment memory, long at) {
    return word(memory, at, Long.BYTES);
  }

  private static long odd(MemorySegment memory, long at, int bytes) {
    long word = 0;
    for (int i = 0; i < bytes; i++) {
      word |= (memory.get(ValueLayout.JAVA_BYTE, at + i) & 0xffL) << (i * Byte.SIZE);
    }
    return word;
  }

  private static void setOdd(MemorySegment memory, long at, long word, int bytes) {
    for (int i = 0; i < bytes; i++) {
      memory.set(ValueLayout.JAVA_BYTE, at + i, (byte) (word >>> (i * Byte.SIZE)));
    }
  }

  /** Copies one value. The common small sizes skip the set-up of a bulk copy. */
  public static void copy(MemorySegment from, long fromAt, MemorySegment to, long toAt, int size) {
    if (size > 2 * Long.BYTES) {
      MemorySegment.copy(offHeap(from), fromAt, offHeap(to), toAt, size);
      return;
    }
    setWord(to, toAt, word(from, fromAt, size), size);
    if (size > Long.BYTES) {
      int last = size - Long.BYTES;
      setWord(to, toAt + last, longAt(from, fromAt + last), Long.BYTES);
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

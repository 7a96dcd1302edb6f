package dev.chunkscope.internal.store;

import dev.chunkscope.internal.access.Bytes;
import java.lang.foreign.MemorySegment;

/**
 * The 16 bytes in front of a buffer's inline elements: the number of its heap block, four spare
 * bytes, its length, and its capacity on the heap. All zero is an empty inline buffer.
 *
 * @param inline how many elements fit behind the header
 */
public record BufferHeader(MemorySegment memory, long at, StoredType type, int inline) {
  static final int BYTES = 16;
  private static final int LENGTH = 8;
  private static final int HEAP_CAPACITY = 12;

  /** An equal header, to pass to a rare path, so that the JIT compiler need not allocate this. */
  public BufferHeader copy() {
    return new BufferHeader(memory, at, type, inline);
  }

  public int length() {
    return length(memory, at);
  }

  /** The length of the buffer whose header is at a place. */
  public static int length(MemorySegment memory, long at) {
    return Bytes.intAt(memory, at + LENGTH);
  }

  public void setLength(int length) {
    Bytes.setWord(memory, at + LENGTH, length, Integer.BYTES);
  }

  public boolean spilled() {
    return block() != 0;
  }

  public int capacity() {
    return spilled() ? Bytes.intAt(memory, at + HEAP_CAPACITY) : inline;
  }

  /** Makes whatever bytes are here an empty buffer, without freeing anything. */
  public void reset() {
    Bytes.setWord(memory, at, 0, Long.BYTES);
    Bytes.setWord(memory, at + LENGTH, 0, Long.BYTES);
  }

  /** Where an element starts, in {@link Buffers#elements}. */
  public long offsetOf(int index) {
    return Buffers.startOf(at, block()) + (long) index * type.size;
  }

  int block() {
    return block(memory, at);
  }

  /** The heap block of the buffer whose header is at a place; 0 if it has none. */
  public static int block(MemorySegment memory, long at) {
    return Bytes.intAt(memory, at);
  }

  void setBlock(int block, int heapCapacity) {
    Bytes.setWord(memory, at, block, Integer.BYTES);
    Bytes.setWord(memory, at + HEAP_CAPACITY, heapCapacity, Integer.BYTES);
  }
}

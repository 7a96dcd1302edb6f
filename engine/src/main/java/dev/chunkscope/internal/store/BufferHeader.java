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
    return bytes().get(Bytes.INT, at + LENGTH);
  }

  public void setLength(int length) {
    bytes().set(Bytes.INT, at + LENGTH, length);
  }

  public boolean spilled() {
    return block() != 0;
  }

  public int capacity() {
    return spilled() ? bytes().get(Bytes.INT, at + HEAP_CAPACITY) : inline;
  }

  /** Makes whatever bytes are here an empty buffer, without freeing anything. */
  public void reset() {
    bytes().set(Bytes.LONG, at, 0);
    bytes().set(Bytes.LONG, at + LENGTH, 0);
  }

  /** Where an element starts, in {@link Buffers#elements}. */
  public long offsetOf(int index) {
    return (spilled() ? 0 : at + BYTES) + (long) index * type.size;
  }

  int block() {
    return bytes().get(Bytes.INT, at);
  }

  void setBlock(int block, int heapCapacity) {
    bytes().set(Bytes.INT, at, block);
    bytes().set(Bytes.INT, at + HEAP_CAPACITY, heapCapacity);
  }

  private MemorySegment bytes() {
    return Bytes.offHeap(memory);
  }
}

package dev.chunkscope.internal.store;

import dev.chunkscope.layout.BufferPolicy;
import java.lang.foreign.MemorySegment;

/** Moves a buffer's elements between its chunk and the heap, as the world's policy says. */
public final class Buffers {
  private static final int INLINE = 0;

  final BlockHeap heap;
  private final BufferPolicy policy;
  private final Counters counters;

  Buffers(BlockHeap heap, BufferPolicy policy, Counters counters) {
    this.heap = heap;
    this.policy = policy;
    this.counters = counters;
  }

  /** The memory in which the elements are now. */
  public MemorySegment elements(BufferHeader buffer) {
    return elements(buffer.memory(), buffer.block());
  }

  /** The same, from the memory and the block of a header. */
  public MemorySegment elements(MemorySegment home, int block) {
    return block == INLINE ? home : heap.get(block);
  }

  /** Where in that memory they start, from the offset and the block of a header. */
  public static long startOf(long header, int block) {
    return block == INLINE ? header + BufferHeader.BYTES : 0;
  }

  /**
   * Grows the buffer if it needs to.
   *
   * @param inChunk whether it is an entity's, and so can spill
   */
  public void ensureCapacity(BufferHeader buffer, int needed, boolean inChunk) {
    int capacity = buffer.capacity();
    if (needed > capacity) {
      boolean spills = inChunk && !buffer.spilled();
      moveToHeap(buffer, policy.grow(capacity, needed));
      if (spills) {
        countSpill(buffer.type());
      }
    }
  }

  /** Counts a spill. Parallel workers may call this. */
  private synchronized void countSpill(StoredType type) {
    counters.add(type.spills, 1);
  }

  public void trim(BufferHeader buffer) {
    if (buffer.spilled() && policy.trimsToInline(buffer.inline(), buffer.length())) {
      move(buffer, INLINE, 0);
    } else if (buffer.spilled() && buffer.capacity() != buffer.length()) {
      moveToHeap(buffer, buffer.length());
    }
  }

  /** Gives the buffer a heap block with exactly this capacity, or throws and changes nothing. */
  public void moveToHeap(BufferHeader buffer, int capacity) {
    move(buffer, heap.allocate((long) capacity * buffer.type().size), capacity);
  }

  private void move(BufferHeader buffer, int block, int capacity) {
    int oldBlock = buffer.block();
    MemorySegment from = elements(buffer);
    long fromAt = buffer.offsetOf(0);
    buffer.setBlock(block, capacity);
    long bytes = (long) buffer.length() * buffer.type().size;
    MemorySegment.copy(from, fromAt, elements(buffer), buffer.offsetOf(0), bytes);
    if (oldBlock != INLINE) {
      heap.free(oldBlock);
    }
  }

  /**
   * Fills an empty buffer with another's elements, growing it in one step if they need more room.
   */
  public void copy(BufferHeader from, BufferHeader to) {
    if (from.length() > to.inline()) {
      moveToHeap(to, policy.grow(to.inline(), from.length()));
      countSpill(to.type());
    }
    long bytes = (long) from.length() * from.type().size;
    MemorySegment.copy(elements(from), from.offsetOf(0), elements(to), to.offsetOf(0), bytes);
    to.setLength(from.length());
  }

  /** Frees the heap block of a buffer that is going away. */
  public void release(BufferHeader buffer) {
    if (buffer.spilled()) {
      heap.free(buffer.block());
    }
  }
}

package dev.chunkscope.internal.store;

import java.lang.foreign.MemorySegment;
import java.util.Arrays;

/**
 * Off-heap blocks for buffers that have spilled. Sizes are powers of two, so that a freed block
 * fits the next request of its class. Parallel workers may call it.
 */
final class BlockHeap {
  private static final int SMALLEST_CLASS = 4;
  private static final int SLAB_BYTES = 256 * 1024;

  private final Memory memory;
  private final IntStack[] freeByClass = new IntStack[Long.SIZE];
  private MemorySegment slab = MemorySegment.NULL;
  private long slabUsed;

  /** By number. Number 0 is not used, so that a zeroed header has no block. */
  private volatile MemorySegment[] blocks = new MemorySegment[16];

  private int count = 1;

  BlockHeap(Memory memory) {
    this.memory = memory;
    Arrays.setAll(freeByClass, _ -> new IntStack());
  }

  synchronized int allocate(long bytes) {
    int sizeClass = Long.SIZE - Long.numberOfLeadingZeros(Math.max(bytes, 1 << SMALLEST_CLASS) - 1);
    if (!freeByClass[sizeClass].isEmpty()) {
      return freeByClass[sizeClass].pop();
    }
    memory.charge(1L << sizeClass);
    MemorySegment[] table = count < blocks.length ? blocks : Arrays.copyOf(blocks, count * 2);
    table[count] = cut(1L << sizeClass);
    blocks = table;
    return count++;
  }

  private MemorySegment cut(long size) {
    if (size > SLAB_BYTES / 16) {
      return memory.slab(size);
    }
    if (slabUsed + size > slab.byteSize()) {
      slab = memory.slab(SLAB_BYTES);
      slabUsed = 0;
    }
    slabUsed += size;
    return slab.asSlice(slabUsed - size, size);
  }

  MemorySegment get(int block) {
    return blocks[block];
  }

  synchronized void free(int block) {
    freeByClass[Long.numberOfTrailingZeros(blocks[block].byteSize())].push(block);
  }
}

package dev.chunkscope.internal.store;

import java.lang.foreign.MemorySegment;
import java.util.ArrayList;
import java.util.List;

/** Cuts slabs into numbered chunks, and keeps freed ones for reuse. */
public final class ChunkPool {
  private static final int FIRST_SLAB_CHUNKS = 4;
  private static final int LARGEST_SLAB_CHUNKS = 256;

  private final Memory memory;
  private final int chunkBytes;
  private final List<MemorySegment> chunks = new ArrayList<>();
  private final IntStack freed = new IntStack();
  private MemorySegment slab = MemorySegment.NULL;
  private long slabUsed;

  /** Chunks that are paid for and not yet cut. */
  private long reserved;

  ChunkPool(Memory memory, int chunkBytes) {
    this.memory = memory;
    this.chunkBytes = chunkBytes;
  }

  /** Makes sure that this many chunks can be taken, or throws and changes nothing. */
  public void reserve(long count) {
    long missing = count - freed.size() - reserved;
    if (missing > 0) {
      memory.charge(missing * chunkBytes);
      reserved += missing;
    }
  }

  /** The number of a chunk, whose bytes are whatever its last user left. */
  int take() {
    if (!freed.isEmpty()) {
      return freed.pop();
    }
    reserve(1);
    if (slabUsed == slab.byteSize()) {
      long count = Math.clamp(chunks.size(), FIRST_SLAB_CHUNKS, LARGEST_SLAB_CHUNKS);
      slab = memory.slab(count * chunkBytes);
      slabUsed = 0;
    }
    reserved--;
    chunks.add(slab.asSlice(slabUsed, chunkBytes));
    slabUsed += chunkBytes;
    return chunks.size() - 1;
  }

  MemorySegment memoryOf(int chunk) {
    return chunks.get(chunk);
  }

  void giveBack(int chunk) {
    freed.push(chunk);
  }

  /** The chunks that were freed and wait for reuse. */
  public int pooled() {
    return freed.size();
  }
}

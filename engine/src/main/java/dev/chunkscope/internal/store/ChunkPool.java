package dev.chunkscope.internal.store;

import java.lang.foreign.MemorySegment;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.function.ObjIntConsumer;

/** Cuts slabs into numbered chunks, and keeps freed ones for reuse until they are released. */
public final class ChunkPool {
  private static final int FIRST_SLAB_CHUNKS = 4;
  private static final int LARGEST_SLAB_CHUNKS = 256;

  /** Memory, and the numbers of the chunks that were cut from it. */
  private record Slab(MemorySegment memory, IntStack chunks) {}

  private final Memory memory;
  private final int chunkBytes;
  private final List<MemorySegment> byNumber = new ArrayList<>();

  /** Only the last may have room for another chunk. */
  private List<Slab> slabs = new ArrayList<>();

  private final IntStack pooled = new IntStack();
  private final IntStack releasedNumbers = new IntStack();

  /** Chunks that are paid for and not yet cut. */
  private long reserved;

  ChunkPool(Memory memory, int chunkBytes) {
    this.memory = memory;
    this.chunkBytes = chunkBytes;
    memory.whenShort(this::releaseEmptySlabs);
  }

  /** Makes sure that this many chunks can be taken, or throws and changes nothing. */
  public void reserve(long count) {
    long missing = count - pooled.size() - reserved;
    if (missing > 0) {
      memory.charge(missing * chunkBytes);
      reserved += missing;
    }
  }

  /** The number of a chunk, whose bytes are whatever its last user left. */
  int take() {
    if (!pooled.isEmpty()) {
      return pooled.pop();
    }
    reserve(1);
    if (slabs.isEmpty() || usedBytes(slabs.getLast()) == slabs.getLast().memory().byteSize()) {
      int inUse = byNumber.size() - releasedNumbers.size();
      slabs.add(slabFor(Math.clamp(inUse, FIRST_SLAB_CHUNKS, LARGEST_SLAB_CHUNKS)));
    }
    if (releasedNumbers.isEmpty()) {
      releasedNumbers.push(byNumber.size());
      byNumber.add(MemorySegment.NULL);
    }
    reserved--;
    int number = releasedNumbers.pop();
    cut(slabs.getLast(), number);
    return number;
  }

  MemorySegment memoryOf(int chunk) {
    return byNumber.get(chunk);
  }

  void giveBack(int chunk) {
    pooled.push(chunk);
  }

  /** The chunks that were freed and wait for reuse. */
  public int pooled() {
    return pooled.size();
  }

  /**
   * Returns every pooled chunk to the operating system. Chunks in use that share a slab with one
   * are copied to a smaller slab, and keep their numbers.
   *
   * @param moved is told the new memory of each such chunk
   */
  void releaseAll(ObjIntConsumer<MemorySegment> moved) {
    BitSet unused = pooledNumbers();
    List<Slab> kept = new ArrayList<>();
    for (Slab slab : slabs) {
      int[] inUse = slab.chunks().stream().filter(number -> !unused.get(number)).toArray();
      if (inUse.length == slab.chunks().size()) {
        kept.add(slab);
        continue;
      }
      if (inUse.length > 0) {
        Slab smaller = slabFor(inUse.length);
        for (int number : inUse) {
          MemorySegment old = byNumber.get(number);
          moved.accept(cut(smaller, number).copyFrom(old), number);
        }
        kept.add(smaller);
      }
      release(slab, unused);
    }
    keep(kept, unused);
  }

  /** Releases what can go without moving a chunk, which is safe while a query iterates. */
  private void releaseEmptySlabs() {
    BitSet unused = pooledNumbers();
    List<Slab> kept = new ArrayList<>();
    for (Slab slab : slabs) {
      if (slab.chunks().stream().allMatch(unused::get)) {
        release(slab, unused);
      } else {
        kept.add(slab);
      }
    }
    keep(kept, unused);
  }

  private void release(Slab slab, BitSet unused) {
    for (int number : slab.chunks().stream().filter(unused::get).toArray()) {
      unused.clear(number);
      byNumber.set(number, MemorySegment.NULL);
      releasedNumbers.push(number);
      memory.refund(chunkBytes);
    }
    memory.free(slab.memory());
  }

  private void keep(List<Slab> remaining, BitSet stillPooled) {
    slabs = remaining;
    pooled.clear();
    stillPooled.stream().forEach(pooled::push);
    memory.refund(reserved * chunkBytes);
    reserved = 0;
  }

  private BitSet pooledNumbers() {
    BitSet numbers = new BitSet();
    pooled.stream().forEach(numbers::set);
    return numbers;
  }

  private Slab slabFor(int chunks) {
    return new Slab(memory.slab((long) chunks * chunkBytes), new IntStack());
  }

  private MemorySegment cut(Slab slab, int number) {
    MemorySegment chunk = slab.memory().asSlice(usedBytes(slab), chunkBytes);
    slab.chunks().push(number);
    byNumber.set(number, chunk);
    return chunk;
  }

  private long usedBytes(Slab slab) {
    return (long) slab.chunks().size() * chunkBytes;
  }
}

package dev.chunkscope.internal.store;

import java.lang.foreign.MemorySegment;
import java.util.Arrays;
import java.util.Comparator;
import java.util.NavigableSet;
import java.util.Objects;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/**
 * Off-heap blocks for spilled buffers and native lists. A request takes the smallest gap that fits
 * it, and a freed block joins the gaps beside it, so any later size can have its room. Parallel
 * workers may call it.
 */
final class BlockHeap {
  private static final int ALIGNMENT = 16;
  private static final long SMALLEST_SLAB = 64 << 10;
  private static final long LARGEST_SLAB = 4 << 20;

  /** A stretch of a slab: a block, or a gap. */
  private static final class Span {
    final MemorySegment slab;
    final long start;
    long size;

    /** Null for a gap. */
    @Nullable MemorySegment block;

    @Nullable Span before;
    @Nullable Span after;

    Span(MemorySegment slab, long start, long size) {
      this.slab = slab;
      this.start = start;
      this.size = size;
    }

    long address() {
      return slab.address() + start;
    }
  }

  private final Memory memory;
  private final NavigableSet<Span> gaps =
      new TreeSet<>(
          Comparator.<Span>comparingLong(gap -> gap.size).thenComparingLong(Span::address));

  /** By number. Number 0 is not used, so that a zeroed header has no block. */
  private volatile @Nullable Span[] blocks = new Span[16];

  private final IntStack freeNumbers = new IntStack();
  private int numbers = 1;
  private long slabBytes;

  /** One slab without blocks is kept, or a buffer that comes and goes would make one each time. */
  private @Nullable Span spare;

  BlockHeap(Memory memory) {
    this.memory = memory;
  }

  synchronized int allocate(long bytes) {
    long size = Math.max(1, Math.ceilDiv(bytes, ALIGNMENT)) * ALIGNMENT;
    memory.chargeBesideChunks(size);
    Span span = takeGap(size);
    if (span.size > size) {
      Span rest = new Span(span.slab, span.start + size, span.size - size);
      link(rest, span.after);
      link(span, rest);
      span.size = size;
      gaps.add(rest);
    }
    span.block = span.slab.asSlice(span.start, size);
    int number = freeNumbers.isEmpty() ? numbers++ : freeNumbers.pop();
    @Nullable Span[] table = number < blocks.length ? blocks : Arrays.copyOf(blocks, number * 2);
    table[number] = span;
    blocks = table;
    return number;
  }

  MemorySegment get(int block) {
    return Objects.requireNonNull(Objects.requireNonNull(blocks[block]).block);
  }

  synchronized void free(int block) {
    Span span = Objects.requireNonNull(blocks[block]);
    blocks[block] = null;
    freeNumbers.push(block);
    memory.refund(span.size);
    span.block = null;
    if (span.after != null && span.after.block == null) {
      gaps.remove(span.after);
      join(span, span.after);
    }
    Span before = span.before;
    if (before != null && before.block == null) {
      gaps.remove(before);
      join(before, span);
      span = before;
    }
    if (span.size < span.slab.byteSize()) {
      gaps.add(span);
    } else if (span.size > LARGEST_SLAB) {
      giveBack(span);
    } else {
      releaseSpare();
      spare = span;
    }
  }

  synchronized void releaseSpare() {
    if (spare != null) {
      giveBack(spare);
      spare = null;
    }
  }

  private Span takeGap(long size) {
    Span gap = gaps.ceiling(new Span(MemorySegment.NULL, 0, size));
    if (gap != null) {
      gaps.remove(gap);
      return gap;
    }
    Span kept = spare;
    if (kept != null && kept.size >= size) {
      spare = null;
      return kept;
    }
    long usual = Math.clamp(Long.highestOneBit(slabBytes), SMALLEST_SLAB, LARGEST_SLAB);
    // A block that would strand much of a slab has one to itself.
    MemorySegment slab = memory.slab(size > usual / 4 ? size : usual);
    slabBytes += slab.byteSize();
    return new Span(slab, 0, slab.byteSize());
  }

  private void giveBack(Span whole) {
    slabBytes -= whole.size;
    memory.free(whole.slab);
  }

  private static void join(Span first, Span second) {
    first.size += second.size;
    link(first, second.after);
  }

  private static void link(Span first, @Nullable Span second) {
    first.after = second;
    if (second != null) {
      second.before = first;
    }
  }
}

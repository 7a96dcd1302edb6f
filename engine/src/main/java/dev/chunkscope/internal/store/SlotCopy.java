package dev.chunkscope.internal.store;

import dev.chunkscope.internal.access.Bytes;
import java.lang.foreign.MemorySegment;
import java.util.stream.IntStream;

/**
 * Copies columns from one slot to another. Short columns are cut into longs and ints beforehand,
 * which leaves loops with no branch and no call.
 */
public final class SlotCopy {
  /** A longer column is copied in bulk. */
  private static final int MAX_CUT = 64;

  /**
   * Each step has its offset in the source's slot 0, that in the target's, and its column's size.
   */
  private static final int STEP = 3;

  private final int[] columns;
  private final int[] longs;
  private final int[] ints;
  private final int[] others;

  /**
   * @param columns a {@linkplain #STEP step} for each
   */
  public SlotCopy(int[] columns) {
    this.columns = columns;
    IntStream.Builder longSteps = IntStream.builder();
    IntStream.Builder intSteps = IntStream.builder();
    IntStream.Builder otherSteps = IntStream.builder();
    for (int i = 0; i < columns.length; i += STEP) {
      int size = columns[i + 2];
      if (size < Long.BYTES || size > MAX_CUT) {
        (size == Integer.BYTES ? intSteps : otherSteps)
            .add(columns[i])
            .add(columns[i + 1])
            .add(size);
        continue;
      }
      for (int done = 0; done < size; done += Long.BYTES) {
        int at = Math.min(done, size - Long.BYTES); // The last may overlap the one before.
        longSteps.add(columns[i] + at).add(columns[i + 1] + at).add(size);
      }
    }
    longs = longSteps.build().toArray();
    ints = intSteps.build().toArray();
    others = otherSteps.build().toArray();
  }

  public void copy(MemorySegment source, int slot, MemorySegment target, int targetSlot) {
    MemorySegment in = Bytes.offHeap(source);
    MemorySegment out = Bytes.offHeap(target);
    for (int i = 0; i < longs.length; i += STEP) {
      long value = in.get(Bytes.LONG, longs[i] + slot * longs[i + 2]);
      out.set(Bytes.LONG, longs[i + 1] + targetSlot * longs[i + 2], value);
    }
    for (int i = 0; i < ints.length; i += STEP) {
      int value = in.get(Bytes.INT, ints[i] + slot * Integer.BYTES);
      out.set(Bytes.INT, ints[i + 1] + targetSlot * Integer.BYTES, value);
    }
    if (others.length > 0) {
      copy(others, in, slot, out, targetSlot, 1);
    }
  }

  /** Copies a run of slots. */
  public void copy(MemorySegment in, int slot, MemorySegment out, int targetSlot, int count) {
    copy(columns, in, slot, out, targetSlot, count);
  }

  private static void copy(
      int[] steps, MemorySegment in, int slot, MemorySegment out, int targetSlot, int count) {
    for (int i = 0; i < steps.length; i += STEP) {
      long size = steps[i + 2];
      MemorySegment.copy(
          in, steps[i] + slot * size, out, steps[i + 1] + targetSlot * size, count * size);
    }
  }
}

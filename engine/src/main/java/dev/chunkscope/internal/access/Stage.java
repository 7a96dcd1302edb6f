package dev.chunkscope.internal.access;

import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.lang.ref.Cleaner;
import java.util.BitSet;

/**
 * Where one thread keeps a value between a record and a chunk. Code {@linkplain OutOfLine out of
 * line} copies the bytes, and the caller only reads or writes the fields here. For small values
 * this is a lane of one constant segment, where the JIT compiler can drop every check.
 */
public final class Stage {
  private static final int LANE_BYTES = 128;
  private static final int LANES = 1024;
  private static final int LAST_LANE = (LANES - 1) * LANE_BYTES;
  private static final MemorySegment ALL = Arena.global().allocate(LANES * LANE_BYTES, LANE_BYTES);
  private static final BitSet TAKEN = new BitSet();
  private static final ThreadLocal<Stage> OF_THREAD = ThreadLocal.withInitial(Stage::new);

  /** Starts a thread, so it is made only once there are enough others to need it. */
  private static final class Returns {
    static final Cleaner CLEANER = Cleaner.create();
  }

  /** Where its lane starts; negative if all were taken. */
  private final int lane;

  private MemorySegment large = MemorySegment.NULL;

  private Stage() {
    int number = take();
    lane = number < LANES ? number * LANE_BYTES : -1;
    if (number >= Runtime.getRuntime().availableProcessors()) {
      Returns.CLEANER.register(this, () -> giveBack(number));
    }
  }

  /** The calling thread's. */
  public static Stage current() {
    return OF_THREAD.get();
  }

  /** The memory for a value of this size. */
  public MemorySegment memory(int size) {
    return size <= LANE_BYTES && lane >= 0 ? ALL : large(size);
  }

  /** Where in that memory it starts. */
  public long offset(int size) {
    return size <= LANE_BYTES && lane >= 0 ? lane & LAST_LANE : 0;
  }

  public Object read(Accessor accessor) {
    return accessor.read(memory(accessor.size()), offset(accessor.size()));
  }

  public void write(Accessor accessor, Object value) {
    accessor.write(memory(accessor.size()), offset(accessor.size()), value);
  }

  /** Takes a value's bytes. */
  public void copyFrom(MemorySegment source, long at, int size) {
    MemorySegment from = Bytes.offHeap(source);
    long to = lane & LAST_LANE;
    if (lane < 0 || size > 2 * Long.BYTES || (size < Long.BYTES && size != Integer.BYTES)) {
      MemorySegment.copy(from, at, memory(size), offset(size), size);
    } else if (size == Integer.BYTES) {
      ALL.set(Bytes.INT, to, from.get(Bytes.INT, at));
    } else {
      int last = (size - Long.BYTES) & 15;
      ALL.set(Bytes.LONG, to + last, from.get(Bytes.LONG, at + last));
      ALL.set(Bytes.LONG, to, from.get(Bytes.LONG, at));
    }
  }

  /** Gives a value's bytes. */
  public void copyTo(MemorySegment target, long at, int size) {
    MemorySegment to = Bytes.offHeap(target);
    if (lane < 0 || size > 4 * Integer.BYTES || size % Integer.BYTES != 0) {
      MemorySegment.copy(memory(size), offset(size), to, at, size);
      return;
    }
    // In the steps in which most fields were written: a wider read would wait for those writes.
    long from = lane & LAST_LANE;
    to.set(Bytes.INT, at, ALL.get(Bytes.INT, from));
    if (size > 4) {
      to.set(Bytes.INT, at + 4, ALL.get(Bytes.INT, from + 4));
    }
    if (size > 8) {
      to.set(Bytes.INT, at + 8, ALL.get(Bytes.INT, from + 8));
    }
    if (size > 12) {
      to.set(Bytes.INT, at + 12, ALL.get(Bytes.INT, from + 12));
    }
  }

  private MemorySegment large(int size) {
    if (large.byteSize() < size) {
      large = Arena.ofAuto().allocate(size);
    }
    return large;
  }

  private static synchronized int take() {
    int number = TAKEN.nextClearBit(0);
    TAKEN.set(number);
    return number;
  }

  private static synchronized void giveBack(int number) {
    TAKEN.clear(number);
  }
}

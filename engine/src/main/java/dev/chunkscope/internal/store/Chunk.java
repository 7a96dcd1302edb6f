package dev.chunkscope.internal.store;

import dev.chunkscope.internal.access.Bytes;
import java.lang.foreign.MemorySegment;

/** 16 KiB of columns, and what is kept about them on the heap. */
public final class Chunk {
  /** The {@link #openIndex} of a chunk without room. */
  public static final int FULL = -1;

  /** A place is a chunk's number, then this many bits of slot. */
  static final int SLOT_BITS = 7;

  /** The longs in one enable mask. */
  private static final int MASK_WORDS = 2;

  private static final int[] NO_VALUES = new int[0];
  private static final long[] NO_MASKS = new long[0];

  public final int number;

  /** Replaced only when the world releases the pooled chunks beside it. */
  public MemorySegment memory;

  public Segment segment;
  public Archetype archetype;
  public int count;

  /** Its index among its archetype's chunks, and among its segment's open ones. */
  public int index;

  public int openIndex = FULL;

  /** Per shared type, its index among the chunks that hold the same value. */
  int[] holderIndices = NO_VALUES;

  /** The id of its meta entity, or 0. */
  public long metaEntity;

  /** The version at which an entity last arrived, which counts as a change to every column. */
  public long arrived;

  /** Per column, the version at which write access was last taken. */
  public long[] written;

  /** Per enableable column, a bit for each slot that is switched off. Zero beyond the count. */
  public long[] disabled;

  Chunk(int number, MemorySegment memory, Segment segment) {
    this.number = number;
    this.memory = memory;
    this.segment = segment;
    archetype = segment.archetype;
    written = new long[archetype.types.length];
    disabled = masksFor(archetype);
  }

  public static long[] masksFor(Archetype archetype) {
    return archetype.masks == 0 ? NO_MASKS : new long[archetype.masks * MASK_WORDS];
  }

  /** The index in {@link #disabled} of a mask's bits for slots 0 to 63; the rest follow. */
  public static int wordOf(int mask) {
    return mask * MASK_WORDS;
  }

  public static int slotOf(int place) {
    return place & ((1 << SLOT_BITS) - 1);
  }

  public int placeOf(int slot) {
    return number << SLOT_BITS | slot;
  }

  public int room() {
    return archetype.capacity - count;
  }

  public static long idOffset(int slot) {
    return Bytes.ID_COLUMN + (long) slot * Long.BYTES;
  }

  public long idAt(int slot) {
    return Bytes.longAt(memory, idOffset(slot));
  }

  public void setId(int slot, long id) {
    Bytes.setWord(memory, idOffset(slot), id, Long.BYTES);
  }

  /** Where one entity's entry in a column starts. */
  public long offsetOf(int column, int slot) {
    return archetype.offsets[column] + (long) slot * archetype.sizes[column];
  }

  public BufferHeader buffer(int column, int slot) {
    StoredType type = archetype.types[column];
    return new BufferHeader(
        memory, offsetOf(column, slot), type, type.description.inlineCapacity());
  }

  /** An entity's index into the world's managed slots. */
  public int managedSlot(int column, int slot) {
    return Bytes.intAt(memory, offsetOf(column, slot));
  }

  public void setManagedSlot(int column, int slot, int managedSlot) {
    Bytes.setWord(memory, offsetOf(column, slot), managedSlot, Integer.BYTES);
  }

  /** The index of the value of a shared column. */
  public int sharedValue(int column) {
    return segment.values[archetype.sharedPosition(column)];
  }

  public boolean isEnabled(int column, int slot) {
    int mask = archetype.maskOf[column];
    return mask == Archetype.ABSENT || !isOff(mask, slot);
  }

  public boolean isOff(int mask, int slot) {
    return (disabled[wordOf(mask) + (slot >> 6)] >>> slot & 1) != 0;
  }

  public void setOff(int mask, int slot, boolean off) {
    int word = wordOf(mask) + (slot >> 6);
    disabled[word] = off ? disabled[word] | 1L << slot : disabled[word] & ~(1L << slot);
  }

  public boolean changedSince(int column, long version) {
    return arrived > version || written[column] > version;
  }
}

package dev.chunkscope.layout;

/** How a dynamic buffer grows and trims. Unity's behaviour and Unity's manual differ here. */
public enum BufferPolicy {
  /** What Unity does: capacity doubles, and trimming brings a short buffer back inline. */
  DOUBLING,
  /** What Unity's manual says: capacity grows to what is needed, and a spill is for good. */
  EXACT;

  private static final int SMALLEST_SPILL = 8;

  /** The capacity after a buffer of this capacity is asked to hold {@code needed} elements. */
  public int grow(int capacity, int needed) {
    if (needed <= capacity) {
      return capacity;
    }
    int doubled = Math.clamp(2L * capacity, SMALLEST_SPILL, Integer.MAX_VALUE);
    return this == EXACT ? needed : Math.max(doubled, needed);
  }

  /** The capacity of a new buffer after {@code length} elements are added one at a time. */
  public int capacityAfterFilling(int inlineCapacity, int length) {
    int capacity = inlineCapacity;
    while (capacity < length) {
      capacity = grow(capacity, this == EXACT ? length : capacity + 1);
    }
    return capacity;
  }

  /** Whether trimming a spilled buffer of this length moves it back into its chunk. */
  public boolean trimsToInline(int inlineCapacity, int length) {
    return this == DOUBLING && length <= inlineCapacity;
  }
}

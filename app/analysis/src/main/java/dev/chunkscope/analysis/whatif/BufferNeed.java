package dev.chunkscope.analysis.whatif;

import dev.chunkscope.census.BufferLengths;
import dev.chunkscope.layout.BufferPolicy;

/**
 * The room that a buffer has asked for, read from its length and capacity. A game does the same to
 * its buffers whatever their inline capacity, so this tells what one would take under another.
 *
 * @param elements it stays inline if this many fit there
 * @param growth how it gets its capacity if they do not
 */
record BufferNeed(int elements, Growth growth) {
  /** How a buffer came by its capacity. */
  enum Growth {
    /** Elements were added one at a time. */
    FILLED,
    /** Room was asked for in one step, as a clone or a reservation does. */
    ONE_STEP,
    /** It was trimmed, so it has exactly the room that it needed. */
    TRIMMED
  }

  /**
   * The need of a group of buffers.
   *
   * @param inline their present inline capacity
   * @param longest the longest buffer of their type in the world
   */
  static BufferNeed of(BufferLengths.Group group, int inline, int longest, BufferPolicy policy) {
    int length = group.length();
    int capacity = group.capacity();
    if (!group.spilled() || capacity == policy.capacityAfterFilling(inline, length)) {
      return new BufferNeed(length, Growth.FILLED);
    }
    if (capacity == policy.grow(inline, length)) {
      return new BufferNeed(length, Growth.ONE_STEP);
    }
    if (capacity == length) {
      return new BufferNeed(length, Growth.TRIMMED);
    }
    // It was longer once, or room was reserved.
    if (capacity <= 2L * longest && capacity == policy.capacityAfterFilling(inline, capacity)) {
      return new BufferNeed(leastLengthFor(capacity, inline, policy), Growth.FILLED);
    }
    return new BufferNeed(
        capacity, capacity == policy.grow(inline, capacity) ? Growth.ONE_STEP : Growth.TRIMMED);
  }

  boolean spillsWith(int inline) {
    return elements > inline;
  }

  int capacityWith(int inline, BufferPolicy policy) {
    return switch (growth) {
      case FILLED -> policy.capacityAfterFilling(inline, elements);
      case ONE_STEP -> policy.grow(inline, elements);
      case TRIMMED -> Math.max(inline, elements);
    };
  }

  /** Capacity only grows with length, so bisection finds the first length that reaches it. */
  private static int leastLengthFor(int capacity, int inline, BufferPolicy policy) {
    int below = inline;
    int reaches = capacity;
    while (reaches - below > 1) {
      int middle = (below + reaches) >>> 1;
      if (policy.capacityAfterFilling(inline, middle) < capacity) {
        below = middle;
      } else {
        reaches = middle;
      }
    }
    return reaches;
  }
}

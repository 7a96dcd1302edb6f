package dev.chunkscope.analysis.whatif;

import dev.chunkscope.census.BufferLengths;
import dev.chunkscope.census.build.BufferLengthsData;
import dev.chunkscope.layout.BufferPolicy;

/**
 * One buffer in a world that is being changed.
 *
 * @param cloned whether it is known to be a clone; a census does not tell, but a spawn does
 */
record BufferState(int length, int capacity, boolean spilled, boolean cloned) {
  static BufferState of(BufferLengths.Group group) {
    return new BufferState(group.length(), group.capacity(), group.spilled(), false);
  }

  /** A clone of a buffer of this length. */
  static BufferState cloneOf(int length, int inline, BufferPolicy policy) {
    return new BufferState(length, policy.grow(inline, length), length > inline, true);
  }

  static BufferState empty(int inline) {
    return new BufferState(0, inline, false, false);
  }

  /** The same buffer, had its type always had another inline capacity. */
  BufferState withInline(int oldInline, int newInline, int longest, BufferPolicy policy) {
    if (cloned) {
      return cloneOf(length, newInline, policy);
    }
    BufferNeed need = BufferNeed.of(times(1), oldInline, longest, policy);
    return new BufferState(
        length, need.capacityWith(newInline, policy), need.spillsWith(newInline), false);
  }

  BufferState trimmed(int inline, BufferPolicy policy) {
    return !spilled || policy.trimsToInline(inline, length)
        ? new BufferState(length, inline, false, false)
        : new BufferState(length, length, true, false);
  }

  BufferLengths.Group times(long count) {
    return new BufferLengthsData.GroupData(length, capacity, spilled, count);
  }
}

package dev.chunkscope.internal.change;

import dev.chunkscope.component.RuntimeValue;
import dev.chunkscope.internal.access.Accessor;
import dev.chunkscope.internal.store.Archetype;
import dev.chunkscope.internal.store.SharedValues;
import dev.chunkscope.internal.store.StoredType;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.util.Arrays;

/**
 * The values of the change in progress, as bytes and as indices of shared values. Making them runs
 * all of the game's code that the change needs: accessors, constructors, {@code hashCode} and
 * {@code equals}. That comes first, so if it throws, the change has not begun.
 */
final class Values {
  private final SharedValues shared;
  private MemorySegment bytes = MemorySegment.NULL;

  /** By argument, the index of its shared value, or absent. */
  private int[] indices = new int[0];

  private boolean hasIndices;

  Values(SharedValues shared) {
    this.shared = shared;
  }

  /**
   * Takes a plan's arguments. A change by query does so for each of its plans. The caller finishes
   * with {@link #release}, whatever happens.
   */
  void take(Plan plan, Object[] components) {
    if (bytes.byteSize() < plan.valueBytes) {
      bytes = Arena.ofAuto().allocate(plan.valueBytes * 2L);
    }
    for (int i = 0; i < components.length; i++) {
      Argument argument = plan.arguments[i];
      Accessor writer = argument.writer;
      if (writer != null) {
        writer.write(bytes, argument.offset, components[i]);
      } else {
        takeOther(argument, i, components[i]);
      }
    }
  }

  private void takeOther(Argument argument, int position, Object component) {
    argument.check(component);
    if (!argument.setsSharedValue()) {
      return;
    }
    if (position >= indices.length) {
      int known = indices.length;
      indices = Arrays.copyOf(indices, position + 1);
      Arrays.fill(indices, known, indices.length, Archetype.ABSENT);
    }
    if (indices[position] == Archetype.ABSENT) {
      StoredType type = argument.type;
      Object value = argument.bare ? RuntimeValue.zero(type.description) : component;
      indices[position] = shared.intern(type, type.canonical(value));
      hasIndices = true;
    }
  }

  /** The memory in which each argument that has a writer lies, at its offset. */
  MemorySegment bytes() {
    return bytes;
  }

  /** The index of the shared value that an argument sets. */
  int sharedIndex(int position) {
    return indices[position];
  }

  /**
   * Ends the change.
   *
   * @param keep whether a segment has taken the shared values over. If not, those that no chunk
   *     holds are forgotten.
   */
  void release(boolean keep) {
    for (int i = indices.length - 1; hasIndices && i >= 0; i--) {
      if (!keep && indices[i] != Archetype.ABSENT) {
        shared.dropIfUnused(indices[i]);
      }
      indices[i] = Archetype.ABSENT;
    }
    hasIndices = false;
  }
}

package dev.chunkscope.analysis.whatif;

import dev.chunkscope.census.BufferLengths;
import dev.chunkscope.census.TypeInfo;
import dev.chunkscope.census.build.BufferLengthsData;
import dev.chunkscope.census.build.BufferLengthsData.GroupData;
import dev.chunkscope.layout.BufferPolicy;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The buffers of one type in a population. It never changes, so populations share it, and the
 * buffers that no change names cost a prediction nothing. It is a chain with a link for each
 * archetype that has merged.
 */
final class BufferCounts {
  /** For a source that gives no lengths. */
  static final BufferCounts NONE = new BufferCounts(List.of(), false, null, null);

  private final List<BufferLengths.Group> groups;

  /** Whether these groups are known to be clones. A census does not tell, but a spawn does. */
  private final boolean cloned;

  /** The census's own histogram, while it is all that there is. */
  private final @Nullable BufferLengths unchanged;

  private final @Nullable BufferCounts rest;

  /** The buffers in the whole chain. */
  final long buffers;

  private BufferCounts(
      List<BufferLengths.Group> groups,
      boolean cloned,
      @Nullable BufferLengths unchanged,
      @Nullable BufferCounts rest) {
    this.groups = groups;
    this.cloned = cloned;
    this.unchanged = unchanged;
    this.rest = rest;
    long sum = rest == null ? 0 : rest.buffers;
    for (BufferLengths.Group group : groups) {
      sum += group.count();
    }
    buffers = sum;
  }

  static BufferCounts of(BufferLengths lengths) {
    return new BufferCounts(lengths.groups(), false, lengths, null);
  }

  static BufferCounts empty(TypeInfo type, long count) {
    return new BufferCounts(
        List.of(new GroupData(0, type.inlineCapacity().orElse(0), false, count)),
        false,
        null,
        null);
  }

  /** Clones of a buffer of this length. */
  static BufferCounts clones(int length, int inline, BufferPolicy policy, long count) {
    return new BufferCounts(
        List.of(new GroupData(length, policy.grow(inline, length), length > inline, count)),
        true,
        null,
        null);
  }

  BufferCounts plus(BufferCounts other) {
    BufferCounts sum = this;
    for (BufferCounts link = other; link != null; link = link.rest) {
      sum = new BufferCounts(link.groups, link.cloned, null, sum);
    }
    return sum;
  }

  /** The same buffers, had their type always had another inline capacity. */
  BufferCounts withInline(int was, int inline, int longest, BufferPolicy policy) {
    return map(
        (group, cloned) -> {
          BufferNeed need =
              cloned
                  ? new BufferNeed(group.length(), BufferNeed.Growth.ONE_STEP)
                  : BufferNeed.of(group, was, longest, policy);
          return new GroupData(
              group.length(),
              need.capacityWith(inline, policy),
              need.spillsWith(inline),
              group.count());
        });
  }

  BufferCounts trimmed(int inline, BufferPolicy policy) {
    return map(
        (group, _) -> {
          boolean spilled = group.spilled() && !policy.trimsToInline(inline, group.length());
          return new GroupData(
              group.length(), spilled ? group.length() : inline, spilled, group.count());
        });
  }

  /** These buffers as a census shows them. */
  BufferLengths as(TypeInfo type) {
    if (unchanged != null && unchanged.type().equals(type)) {
      return unchanged;
    }
    List<BufferLengths.Group> all = new ArrayList<>();
    for (BufferCounts link = this; link != null; link = link.rest) {
      all.addAll(link.groups);
    }
    return new BufferLengthsData(type, all);
  }

  private interface GroupChange {
    BufferLengths.Group apply(BufferLengths.Group group, boolean cloned);
  }

  private BufferCounts map(GroupChange change) {
    BufferCounts changed = NONE;
    for (BufferCounts link = this; link != null; link = link.rest) {
      List<BufferLengths.Group> groups = new ArrayList<>(link.groups.size());
      for (BufferLengths.Group group : link.groups) {
        groups.add(change.apply(group, link.cloned));
      }
      changed = new BufferCounts(groups, link.cloned, null, changed);
    }
    return changed;
  }
}

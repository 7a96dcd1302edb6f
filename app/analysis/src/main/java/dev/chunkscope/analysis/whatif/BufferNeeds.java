package dev.chunkscope.analysis.whatif;

import dev.chunkscope.analysis.usage.BufferUsage;
import dev.chunkscope.census.BufferLengths;
import dev.chunkscope.layout.BufferPolicy;
import java.util.Comparator;
import java.util.List;

/** What the buffers of one type would spill at any inline capacity. */
public final class BufferNeeds {
  /** Spilled buffers, and their bytes. */
  public record Spills(long buffers, long bytes) {}

  /**
   * Buffers that are alike.
   *
   * @param need the least that they can have asked for, which prices use
   * @param likely what they are likely to ask for, which advice allows for
   */
  private record Alike(BufferLengths.Group now, BufferNeed need, BufferNeed likely) {}

  private final BufferUsage usage;
  private final BufferPolicy policy;

  /** By likely need, the largest first, so that a count can stop at the first that stays inline. */
  private final List<Alike> groups;

  public BufferNeeds(BufferUsage usage, BufferPolicy policy) {
    this.usage = usage;
    this.policy = policy;
    groups =
        usage.lengths().groups().stream()
            .map(this::read)
            .sorted(Comparator.comparingInt(it -> -it.likely.elements()))
            .toList();
  }

  /**
   * A buffer that has shrunk was once longer than its last capacity but one, and its capacity does
   * not tell by how much. It is taken to get as long as the longest, or else to fill its capacity.
   */
  private Alike read(BufferLengths.Group group) {
    int longest = usage.longest();
    BufferNeed need = BufferNeed.of(group, usage.inlineCapacity(), longest, policy);
    if (need.elements() == group.length() || need.growth() != BufferNeed.Growth.FILLED) {
      return new Alike(group, need, need);
    }
    int peak = longest >= need.elements() ? Math.min(longest, group.capacity()) : group.capacity();
    return new Alike(group, need, new BufferNeed(peak, BufferNeed.Growth.FILLED));
  }

  /** What a what-if of this inline capacity gives. */
  public Spills at(int inline) {
    return count(inline, false, false);
  }

  /** What a what-if of this inline capacity and a trim gives. */
  public Spills trimmedAt(int inline) {
    return count(inline, false, true);
  }

  /** What the game is likely to come to, once the buffers that have shrunk grow again. */
  public Spills likelyAt(int inline) {
    return count(inline, true, false);
  }

  /** The least inline capacity that is likely to keep this share of the buffers inline. */
  public int capacityFor(int percentInline) {
    long maySpill = usage.buffers() - Math.ceilDiv(usage.buffers() * percentInline, 100);
    for (Alike group : groups) {
      maySpill -= group.now.count();
      if (maySpill < 0) {
        return group.likely.elements();
      }
    }
    return 0;
  }

  private Spills count(int inline, boolean likely, boolean trimmed) {
    boolean unchanged = inline == usage.inlineCapacity();
    long buffers = 0;
    long elements = 0;
    for (Alike group : groups) {
      if (!unchanged && !group.likely.spillsWith(inline)) {
        break;
      }
      BufferNeed need = likely ? group.likely : group.need;
      int length = group.now.length();
      boolean spills = unchanged ? group.now.spilled() : need.spillsWith(inline);
      if (spills && !(trimmed && policy.trimsToInline(inline, length))) {
        int capacity = unchanged ? group.now.capacity() : need.capacityWith(inline, policy);
        buffers += group.now.count();
        elements += group.now.count() * (trimmed ? length : capacity);
      }
    }
    return new Spills(buffers, elements * usage.elementBytes());
  }
}

package dev.chunkscope.census.build;

import dev.chunkscope.census.BufferLengths;
import dev.chunkscope.census.TypeInfo;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.ToLongFunction;

/** A histogram of buffers. Groups may be given in any order, and equal ones are merged. */
public record BufferLengthsData(TypeInfo type, List<Group> groups) implements BufferLengths {
  private static final Comparator<Group> ORDER =
      Comparator.comparingInt(Group::length)
          .thenComparing(Group::spilled)
          .thenComparingInt(Group::capacity);

  /** Buffers that are alike. */
  public record GroupData(int length, int capacity, boolean spilled, long count) implements Group {}

  public BufferLengthsData {
    if (type.size().isEmpty() || type.inlineCapacity().isEmpty()) {
      throw new IllegalArgumentException(type.name() + " is not a buffer of a known size.");
    }
    List<Group> sorted = new ArrayList<>(groups);
    sorted.sort(ORDER);
    List<Group> merged = new ArrayList<>(sorted.size());
    for (Group group : sorted) {
      if (!merged.isEmpty() && ORDER.compare(merged.getLast(), group) == 0) {
        merged.add(withCount(group, merged.removeLast().count() + group.count()));
      } else if (group.count() > 0) {
        merged.add(group);
      }
    }
    groups = List.copyOf(merged);
  }

  private static Group withCount(Group group, long count) {
    return new GroupData(group.length(), group.capacity(), group.spilled(), count);
  }

  @Override
  public long spilled() {
    return sumOverSpilled(Group::count);
  }

  @Override
  public long stranded() {
    int inline = type.inlineCapacity().getAsInt();
    return sumOverSpilled(group -> group.length() <= inline ? group.count() : 0);
  }

  @Override
  public long heapBytes() {
    return sumOverSpilled(group -> group.count() * group.capacity()) * type.size().getAsInt();
  }

  private long sumOverSpilled(ToLongFunction<Group> figure) {
    long sum = 0;
    for (Group group : groups) {
      sum += group.spilled() ? figure.applyAsLong(group) : 0;
    }
    return sum;
  }
}

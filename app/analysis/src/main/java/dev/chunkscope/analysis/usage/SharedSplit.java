package dev.chunkscope.analysis.usage;

import dev.chunkscope.census.ArchetypeInfo;
import dev.chunkscope.census.TypeInfo;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * What one shared type does to one archetype.
 *
 * @param type the shared type
 * @param values its distinct values in the archetype
 * @param costChunks the chunks that would go if entities could mix across this type's values alone
 * @param blamed whether it is among the types that fragment the archetype. A type with a few values
 *     can multiply another's damage, and so cost much without being the cause
 */
public record SharedSplit(TypeInfo type, int values, long costChunks, boolean blamed) {
  /** A shared type is not blamed if it adds under this share of the chunks. */
  private static final double MIN_BLAMED_SHARE = 0.2;

  /**
   * One for each shared type of the archetype, most values first. None where its capacity or its
   * segments are not known.
   */
  public static List<SharedSplit> of(ArchetypeInfo archetype) {
    if (archetype.segments().isEmpty() || archetype.capacity().isEmpty()) {
      return List.of();
    }
    List<Integer> all = IntStream.range(0, archetype.sharedTypes().size()).boxed().toList();
    int[] values = all.stream().mapToInt(type -> pool(archetype, List.of(type)).size()).toArray();
    long fewest = chunksSplitBy(archetype, List.of());
    long compacted = chunksSplitBy(archetype, all);

    // Types are admitted, fewest values first, for as long as their joint split stays small.
    List<Integer> admitted = new ArrayList<>();
    List<SharedSplit> splits = new ArrayList<>();
    for (int type : all.stream().sorted(Comparator.comparingInt(i -> values[i])).toList()) {
      admitted.add(type);
      long chunks = chunksSplitBy(archetype, admitted);
      boolean blamed = chunks > fewest && (double) (chunks - fewest) / chunks >= MIN_BLAMED_SHARE;
      if (blamed) {
        admitted.removeLast();
      }
      long without = chunksSplitBy(archetype, all.stream().filter(i -> i != type).toList());
      splits.add(
          new SharedSplit(
              archetype.sharedTypes().get(type), values[type], compacted - without, blamed));
    }
    return List.copyOf(splits.reversed());
  }

  private static long chunksSplitBy(ArchetypeInfo archetype, List<Integer> types) {
    int capacity = archetype.capacity().getAsInt();
    return pool(archetype, types).stream().mapToLong(count -> Math.ceilDiv(count, capacity)).sum();
  }

  /** The entities of each combination of values of these shared types, given by position. */
  private static Collection<Long> pool(ArchetypeInfo archetype, List<Integer> types) {
    Map<List<Integer>, Long> entities = new HashMap<>();
    for (int segment = 0; segment < archetype.segments().getAsInt(); segment++) {
      List<Integer> ids = archetype.sharedValuesOf(segment);
      List<Integer> key = new ArrayList<>(types.size());
      types.forEach(type -> key.add(ids.get(type)));
      entities.merge(key, archetype.entitiesInSegment(segment), Long::sum);
    }
    return entities.values();
  }
}

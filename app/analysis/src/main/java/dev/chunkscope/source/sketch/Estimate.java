package dev.chunkscope.source.sketch;

import dev.chunkscope.census.build.ArchetypeShape;
import dev.chunkscope.census.build.TypeData;
import dev.chunkscope.component.ComponentKind;
import dev.chunkscope.component.ComponentType;
import dev.chunkscope.input.InputException;
import dev.chunkscope.layout.ChunkRules;
import dev.chunkscope.text.Units;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Adds up the memory that a sketch's world will take, and stops as soon as that passes the budget.
 * Groups can fill the same segments, so entities are counted by segment over the whole sketch.
 */
final class Estimate {
  /** Entities that are packed together, in chunks of one capacity. */
  private static final class Segment {
    private final int capacity;
    private long entities;

    Segment(int capacity) {
      this.capacity = capacity;
    }

    /** Adds entities, and returns the new chunks that they need. */
    long add(long more) {
      long before = Math.ceilDiv(entities, capacity);
      entities += more;
      return Math.ceilDiv(entities, capacity) - before;
    }
  }

  private final ChunkRules rules;
  private final long budget;
  private final Map<ComponentType, Integer> numbers = new HashMap<>();
  private final Map<String, Segment> segments = new HashMap<>();
  private final Map<String, Segment> metaArchetypes = new HashMap<>();

  /** Not a long, because counts times lengths times sizes can pass one. */
  private double bytes;

  private @Nullable InputException tooLarge;

  private Estimate(ChunkRules rules, long budget) {
    this.rules = rules;
    this.budget = budget;
  }

  /** Refuses a sketch that would pass the budget, or has an entity too large for a chunk. */
  static void requireWithin(long budget, Sketch sketch) {
    Estimate estimate = new Estimate(sketch.rules(), budget);
    for (Group group : sketch.groups()) {
      estimate.addChunks(group);
      group.buffers().forEach((type, runs) -> estimate.addHeap(group, type, runs));
    }
    if (estimate.tooLarge != null) {
      throw new TooLargeException(estimate.tooLarge, sketch);
    }
  }

  private void addChunks(Group group) {
    int period = group.period();
    if (Collections.disjoint(group.maybe(), group.shared().keySet())) {
      // Every combination is then a segment of its own, and a billion of them need no counting.
      requireRoom(group, (double) period * rules.chunkBytes());
    }
    for (int first = 0; first < period; first++) {
      Group.Combination combination = group.combinationOf(first);
      long chunks =
          segments
              .computeIfAbsent(
                  keyOf(combination.types(), combination.values()),
                  _ -> segment(group, combination.types().stream().map(SketchTypes::figuresOf)))
              .add(Math.ceilDiv(group.count() - first, period));
      charge(
          group, (double) (chunks + metaChunks(group, combination, chunks)) * rules.chunkBytes());
    }
  }

  private long metaChunks(Group group, Group.Combination combination, long chunks) {
    List<ComponentType> perChunk =
        combination.types().stream().filter(type -> type.kind() == ComponentKind.CHUNK).toList();
    if (perChunk.isEmpty()) {
      return 0;
    }
    Stream<TypeData> values =
        perChunk.stream().map(t -> SketchTypes.figuresOf(t).withKind(ComponentKind.DATA));
    return metaArchetypes
        .computeIfAbsent(
            keyOf(perChunk, Map.of()),
            _ -> segment(group, Stream.concat(Stream.of(TypeData.CHUNK_HEADER), values)))
        .add(chunks);
  }

  private void addHeap(Group group, ComponentType type, List<Group.Run> runs) {
    long made = 0;
    for (Group.Run run : runs) {
      long holders = group.holders(type, made + run.entities()) - group.holders(type, made);
      made += run.entities();
      if (run.length() > type.inlineCapacity()) {
        int capacity =
            rules.bufferPolicy().capacityAfterFilling(type.inlineCapacity(), run.length());
        charge(group, (double) holders * capacity * type.struct().orElseThrow().size());
      }
    }
  }

  private void charge(Group group, double more) {
    bytes += more;
    requireRoom(group, bytes);
  }

  private void requireRoom(Group group, double needed) {
    if (needed > budget) {
      throw group
          .place()
          .error(
              ("with this group the world would pass its memory budget of %s. Lower the counts, or"
                      + " raise --max-memory.")
                  .formatted(Units.bytes(budget)));
    }
  }

  private Segment segment(Group group, Stream<TypeData> types) {
    ArchetypeShape shape = new ArchetypeShape(rules, types.toList());
    int capacity = shape.layout().orElseThrow().capacity();
    if (capacity == 0 && tooLarge == null) {
      tooLarge = group.place().error(shape.whyNothingFits());
    }
    // What does not fit counts as in full chunks, so that the budget still bounds a repair.
    return new Segment(capacity == 0 ? ChunkRules.STANDARD.maxEntities() : capacity);
  }

  /** Text, because sets of similar names hash alike, and a map can only sort keys that compare. */
  private String keyOf(List<ComponentType> types, Map<ComponentType, Integer> values) {
    long[] key = new long[types.size()];
    for (int i = 0; i < key.length; i++) {
      long number = numbers.computeIfAbsent(types.get(i), _ -> numbers.size());
      key[i] = ((long) values.getOrDefault(types.get(i), 0) << Integer.SIZE) | number;
    }
    Arrays.sort(key);
    return Arrays.toString(key);
  }
}

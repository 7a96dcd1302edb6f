package dev.chunkscope.analysis.whatif;

import dev.chunkscope.census.ArchetypeInfo;
import dev.chunkscope.census.TypeInfo;
import dev.chunkscope.component.ComponentKind;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;

/** A population's entities, counted by their shared values. Segments keep the order of arrival. */
final class SegmentCounts {
  /** The names of the shared types, in the order of each segment's values. */
  private final List<String> names;

  private final List<List<Integer>> values;
  private long[] entities;

  /** Each segment's number. Most populations never merge, so it is made when first needed. */
  private @Nullable Map<List<Integer>, Integer> numbers;

  private SegmentCounts(List<String> names, List<List<Integer>> values, long[] entities) {
    this.names = names;
    this.values = values;
    this.entities = entities;
  }

  /** The segments of an archetype, which must be known. */
  static SegmentCounts of(ArchetypeInfo archetype) {
    long[] entities = new long[archetype.segments().getAsInt()];
    List<List<Integer>> values = new ArrayList<>(entities.length);
    for (int segment = 0; segment < entities.length; segment++) {
      values.add(archetype.sharedValuesOf(segment));
      entities[segment] = archetype.entitiesInSegment(segment);
    }
    return new SegmentCounts(sharedNames(archetype.sharedTypes()), values, entities);
  }

  /** One segment. Its values are in the order of the shared ones among the types. */
  static SegmentCounts one(List<? extends TypeInfo> types, List<Integer> values, long count) {
    return new SegmentCounts(
        sharedNames(types), new ArrayList<>(List.of(values)), new long[] {count});
  }

  int size() {
    return values.size();
  }

  List<Integer> valuesOf(int segment) {
    return values.get(segment);
  }

  long entitiesIn(int segment) {
    return entities[segment];
  }

  /** A copy, by the shared ones among these types. They must all be shared here too. */
  SegmentCounts by(List<TypeInfo> types) {
    List<String> kept = sharedNames(types);
    if (kept.equals(names)) {
      return new SegmentCounts(names, new ArrayList<>(values), entities.clone());
    }
    SegmentCounts fewer = new SegmentCounts(kept, new ArrayList<>(), new long[1]);
    fewer.addAll(this);
    return fewer;
  }

  /** A copy with the values of one type replaced. */
  SegmentCounts withValues(String type, IntUnaryOperator replacement) {
    SegmentCounts changed = new SegmentCounts(names, new ArrayList<>(), new long[1]);
    int at = names.indexOf(type);
    for (int segment = 0; segment < size(); segment++) {
      List<Integer> replaced = new ArrayList<>(values.get(segment));
      replaced.set(at, replacement.applyAsInt(replaced.get(at)));
      changed.add(replaced, entities[segment]);
    }
    return changed;
  }

  /** Takes in entities that have all of these shared types. */
  void addAll(SegmentCounts other) {
    int[] places = names.stream().mapToInt(other.names::indexOf).toArray();
    boolean same = names.equals(other.names);
    for (int segment = 0; segment < other.size(); segment++) {
      List<Integer> theirs = other.values.get(segment);
      add(same ? theirs : pick(theirs, places), other.entities[segment]);
    }
  }

  private void add(List<Integer> segmentValues, long count) {
    if (numbers == null) {
      numbers = new HashMap<>();
      for (List<Integer> known : values) {
        numbers.put(known, numbers.size());
      }
    }
    int number = numbers.computeIfAbsent(segmentValues, _ -> size());
    if (number == size()) {
      values.add(segmentValues);
      entities = number < entities.length ? entities : Arrays.copyOf(entities, 2 * number + 1);
    }
    entities[number] += count;
  }

  private static List<Integer> pick(List<Integer> values, int[] places) {
    Integer[] picked = new Integer[places.length];
    Arrays.setAll(picked, at -> values.get(places[at]));
    return List.of(picked);
  }

  private static List<String> sharedNames(List<? extends TypeInfo> types) {
    List<String> names = new ArrayList<>(2);
    for (TypeInfo type : types) {
      if (type.is(ComponentKind.SHARED)) {
        names.add(type.name());
      }
    }
    return names;
  }
}

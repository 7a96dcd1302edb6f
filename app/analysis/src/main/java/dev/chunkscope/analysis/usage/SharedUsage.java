package dev.chunkscope.analysis.usage;

import dev.chunkscope.census.ArchetypeInfo;
import dev.chunkscope.census.Census;
import dev.chunkscope.census.SharedValue;
import dev.chunkscope.census.Totals;
import dev.chunkscope.census.TypeInfo;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * One shared type over all the archetypes that have it.
 *
 * @param type the shared type
 * @param archetypes those with entities that have it
 * @param values its distinct values, by id
 * @param costChunks the sum of its {@link SharedSplit#costChunks()}, if all are known
 */
public record SharedUsage(
    TypeInfo type, List<ArchetypeInfo> archetypes, List<Value> values, OptionalLong costChunks) {

  /**
   * One value, with the entities and chunks that have it.
   *
   * @param slots the slots of those chunks, filled or not, if their capacities are known
   */
  public record Value(SharedValue value, long entities, long chunks, OptionalLong slots) {}

  /** Every shared type that entities have, the costliest first. */
  public static List<SharedUsage> of(Census census) {
    Map<TypeInfo, List<ArchetypeInfo>> holders = new LinkedHashMap<>();
    Map<TypeInfo, Long> costs = new HashMap<>();
    for (ArchetypeInfo archetype : census.archetypes()) {
      if (archetype.chunks() > 0 && !archetype.sharedTypes().isEmpty()) {
        for (TypeInfo type : archetype.sharedTypes()) {
          holders.computeIfAbsent(type, _ -> new ArrayList<>()).add(archetype);
        }
        SharedSplit.of(archetype)
            .forEach(split -> costs.merge(split.type(), split.costChunks(), Long::sum));
      }
    }
    Map<String, List<Value>> values = valuesByType(census);
    List<SharedUsage> usages = new ArrayList<>();
    holders.forEach(
        (type, archetypes) ->
            usages.add(
                new SharedUsage(
                    type,
                    List.copyOf(archetypes),
                    List.copyOf(values.getOrDefault(type.name(), List.of())),
                    Totals.of(archetypes).sharedSplitChunks().isPresent()
                        ? OptionalLong.of(costs.getOrDefault(type, 0L))
                        : OptionalLong.empty())));
    usages.sort(
        Comparator.comparingLong((SharedUsage usage) -> -usage.costChunks.orElse(0))
            .thenComparing(usage -> usage.type.name()));
    return List.copyOf(usages);
  }

  /** The figures of its archetypes, added up. */
  public Totals totals() {
    return Totals.of(archetypes);
  }

  /** The number of distinct values, unless some archetype does not tell which it has. */
  public OptionalInt distinctValues() {
    return archetypes.stream().allMatch(archetype -> archetype.segments().isPresent())
        ? OptionalInt.of(values.size())
        : OptionalInt.empty();
  }

  private static Map<String, List<Value>> valuesByType(Census census) {
    Map<Integer, Long> slots = new HashMap<>();
    Set<Integer> unknown = new HashSet<>();
    for (ArchetypeInfo archetype : census.archetypes()) {
      for (int chunk = 0; archetype.segments().isPresent() && chunk < archetype.chunks(); chunk++) {
        for (int id : archetype.sharedValuesOf(archetype.segmentOf(chunk))) {
          archetype
              .capacity()
              .ifPresentOrElse(
                  capacity -> slots.merge(id, (long) capacity, Long::sum), () -> unknown.add(id));
        }
      }
    }
    return census.sharedValues().stream()
        .filter(value -> census.chunksWith(value) > 0)
        .map(
            value ->
                new Value(
                    value,
                    census.entitiesWith(value),
                    census.chunksWith(value),
                    unknown.contains(value.id())
                        ? OptionalLong.empty()
                        : OptionalLong.of(slots.getOrDefault(value.id(), 0L))))
        .collect(Collectors.groupingBy(value -> value.value().type().name()));
  }
}

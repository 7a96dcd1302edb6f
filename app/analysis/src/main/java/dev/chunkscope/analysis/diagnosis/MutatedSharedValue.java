package dev.chunkscope.analysis.diagnosis;

import dev.chunkscope.census.ArchetypeInfo;
import dev.chunkscope.census.SharedValue;
import dev.chunkscope.census.TypeInfo;
import dev.chunkscope.text.Units;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** A shared value that was changed in place, behind the back of the table that de-duplicates it. */
final class MutatedSharedValue implements Rule {
  @Override
  public RuleId id() {
    return RuleId.MUTATED_SHARED_VALUE;
  }

  @Override
  public Optional<String> lacks(Examination world) {
    return Optional.empty();
  }

  @Override
  public List<Finding> examine(Examination world) {
    Map<TypeInfo, List<SharedValue>> mutated =
        world.census.sharedValues().stream()
            .filter(SharedValue::mutated)
            .collect(
                Collectors.groupingBy(SharedValue::type, LinkedHashMap::new, Collectors.toList()));
    return mutated.values().stream().map(values -> finding(world, values)).toList();
  }

  private Finding finding(Examination world, List<SharedValue> values) {
    TypeInfo type = values.getFirst().type();
    String name = world.names.nameOf(type);
    Set<Integer> ids = values.stream().map(SharedValue::id).collect(Collectors.toSet());
    List<ArchetypeInfo> holders =
        world.whatIf.holdersOf(type.name()).stream().filter(it -> holdsAny(it, ids)).toList();
    String texts = Wording.list(values.stream().map(SharedValue::text).toList());
    return new FindingBuilder(id(), List.of(name), holders)
        .evidence(
            Wording.agreeing(values, "Value, as it reads now", "Values, as they read now"), texts)
        .evidence("Entities", values.stream().mapToLong(world.census::entitiesWith).sum())
        .evidence("Chunks", values.stream().mapToLong(world.census::chunksWith).sum())
        .cause(
            "Shared values are found by their hash. Something changed an object that this one"
                + " refers to, so an equal value now gets an index and chunks of its own, and"
                + " filters miss these entities.")
        .fix("Make " + name + " immutable, and set a new value in place of changing the old one.")
        .summary(
            "%s of %s changed after being stored: %s."
                .formatted(Units.count(values.size(), "value"), name, texts));
  }

  private static boolean holdsAny(ArchetypeInfo archetype, Set<Integer> ids) {
    return IntStream.range(0, archetype.segments().orElse(0))
        .anyMatch(segment -> !Collections.disjoint(ids, archetype.sharedValuesOf(segment)));
  }
}

package dev.chunkscope.analysis.diagnosis;

import dev.chunkscope.analysis.edit.Edit;
import dev.chunkscope.census.ArchetypeInfo;
import dev.chunkscope.census.Census;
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
  public Optional<Gap> lacks(RuleContext context) {
    return Optional.empty();
  }

  @Override
  public List<Finding> examine(RuleContext context) {
    Map<TypeInfo, List<SharedValue>> mutated =
        context.census.sharedValues().stream()
            .filter(SharedValue::mutated)
            .collect(
                Collectors.groupingBy(SharedValue::type, LinkedHashMap::new, Collectors.toList()));
    return mutated.values().stream().map(values -> finding(context, values)).toList();
  }

  private static Finding finding(RuleContext context, List<SharedValue> values) {
    TypeInfo type = values.getFirst().type();
    String name = context.names.nameOf(type);
    Set<Integer> ids = values.stream().map(SharedValue::id).collect(Collectors.toSet());
    List<ArchetypeInfo> holders =
        context.whatIf.holdersOf(type.name()).stream().filter(it -> holdsAny(it, ids)).toList();
    Census census = context.census;
    Edit edit =
        new Edit(
            context.language,
            "Where you change a value of " + Edit.placeOf(type),
            List.of("value.field = changed;"),
            List.of(
                context
                    .language
                    .pick(
                        "world.set(entity, new %s(changed));",
                        "EntityManager.SetSharedComponentManaged(entity, new %s { ... });")
                    .formatted(Edit.identifierOf(type))));
    return new FindingBuilder(context, RuleId.MUTATED_SHARED_VALUE, List.of(type), holders)
        .evidence("Values changed", values.size(), Unit.VALUES)
        .evidence("Entities", values.stream().mapToLong(census::entitiesWith).sum(), Unit.ENTITIES)
        .evidence("Chunks", values.stream().mapToLong(census::chunksWith).sum(), Unit.CHUNKS)
        .cause(
            "Shared values are found by their hash. Something changed an object that this one"
                + " refers to, so an equal value now gets an index and chunks of its own, and"
                + " filters miss these entities.")
        .build(
            "%s of %s changed after being stored: %s."
                .formatted(
                    Units.count(values.size(), "value"),
                    name,
                    Phrases.list(values.stream().map(SharedValue::text).toList())),
            Advice.to(
                    Remedy.IMMUTABLE,
                    "Make "
                        + name
                        + " immutable, and set a new value in place of changing the old.")
                .withEdit(edit)
                .withCaution(
                    "Changing the object reached every entity that had it. Setting a value reaches"
                        + " one, unless you set it for a query."));
  }

  private static boolean holdsAny(ArchetypeInfo archetype, Set<Integer> ids) {
    return IntStream.range(0, archetype.segments().orElse(0))
        .anyMatch(segment -> !Collections.disjoint(ids, archetype.sharedValuesOf(segment)));
  }
}

package dev.chunkscope.analysis.whatif;

import dev.chunkscope.census.TypeInfo;
import dev.chunkscope.census.build.ArchetypeShape;
import dev.chunkscope.census.build.TypeData;
import dev.chunkscope.component.ComponentKind;
import dev.chunkscope.text.Units;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;

/** The two changes that merge archetypes which differ only in some types. */
final class MergeArchetypes {
  private final Draft draft;
  private final Set<String> enableable = new LinkedHashSet<>();

  MergeArchetypes(Draft draft) {
    this.draft = draft;
  }

  /** Puts one component in place of these tags. */
  void toOneValue(List<TypeInfo> tags) {
    tags.forEach(MergeArchetypes::refusePrefab);
    Set<String> names = Rewriter.namesOf(tags);
    TypeInfo value = valueFor(tags.getFirst());
    draft.define(value);
    long withSeveral = 0;
    for (Population holder : draft.takeHolders(names)) {
      List<TypeInfo> rest = holder.typesWithout(names);
      withSeveral += holder.types().size() - rest.size() > 1 ? holder.entities() : 0;
      draft.put(holder.as(Stream.concat(rest.stream(), Stream.of(value)).toList()));
    }
    if (withSeveral > 0) {
      draft.notes.add(
          "These tags do not exclude each other on %s. The value must then be a set of flags, and 4 B hold 32."
              .formatted(Units.count(withSeveral, "entity")));
    }
  }

  /** Notes a type for {@link #mergeEnableable}. */
  void makeEnableable(TypeInfo type) {
    refusePrefab(type);
    enableable.add(type.name());
  }

  /** Merges the archetypes that differ only in the types that were made enableable, all at once. */
  void mergeEnableable() {
    Map<Long, List<Population>> groups = new LinkedHashMap<>();
    for (Population holder : draft.takeHolders(enableable)) {
      long rest = ArchetypeShape.keyOf(holder.typesWithout(enableable));
      groups.computeIfAbsent(rest, _ -> new ArrayList<>()).add(holder);
    }
    for (List<Population> group : groups.values()) {
      List<TypeInfo> rest = group.getFirst().typesWithout(enableable);
      draft.take(rest).ifPresent(group::add);
      Map<String, TypeInfo> carried = new TreeMap<>();
      for (Population member : group) {
        for (TypeInfo type : member.types()) {
          if (enableable.contains(type.name())) {
            carried.computeIfAbsent(type.name(), _ -> TypeData.from(type).withEnableable(true));
          }
        }
      }
      Population merged =
          group.getFirst().as(Stream.concat(rest.stream(), carried.values().stream()).toList());
      group.stream().skip(1).forEach(merged::merge);
      draft.put(merged);
    }
  }

  /** The new component, under a name that no type has. */
  private TypeInfo valueFor(TypeInfo tag) {
    String name = "Kind";
    for (int number = 2; draft.findType(name).isPresent(); number++) {
      name = "Kind" + number;
    }
    return TypeData.of(name, ComponentKind.DATA, Change.OneValue.VALUE_BYTES)
        .withOrigin(TypeData.from(tag).origin());
  }

  private static void refusePrefab(TypeInfo type) {
    if (type.isPrefabTag()) {
      throw new RefusedException(Refusal.NotAllowed.PREFAB_WITH_INSTANCES);
    }
  }
}

package dev.chunkscope.analysis.plan;

import dev.chunkscope.analysis.naming.Family;
import dev.chunkscope.analysis.whatif.Change;
import dev.chunkscope.analysis.whatif.Prediction;
import dev.chunkscope.analysis.whatif.WhatIf;
import dev.chunkscope.census.ArchetypeInfo;
import dev.chunkscope.census.TypeInfo;
import dev.chunkscope.component.ComponentKind;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Components that only some of the same entities have. Making one enableable changes the size of
 * the others, which the search's quick count cannot follow, so each is tried with a what-if.
 */
final class OptionalData {
  /** A what-if for each type takes too long in a larger world. There, findings name the types. */
  private static final int MAX_ARCHETYPES = 500;

  private static final int MAX_TYPES = 12;

  /** Two kinds of entity that differ by one component save a chunk, and are better left apart. */
  private static final int MIN_CHUNKS = 4;

  private OptionalData() {}

  /** The one fix, if any, that pays on top of these changes. It takes the smallest types first. */
  static List<Fix> onTopOf(Prediction planned, WhatIf world, Limits limits) {
    if (world.census().totals().archetypes() > MAX_ARCHETYPES) {
      return List.of();
    }
    List<Change> changes = new ArrayList<>();
    Prediction best = planned;
    for (Change change : candidates(world, limits)) {
      List<Change> all = Stream.concat(best.changes().stream(), Stream.of(change)).toList();
      if (!best.changes().contains(change)
          && world.predict(all) instanceof Prediction tried
          && tried.ownSavesBytes() - best.ownSavesBytes() >= limits.minEditBytes) {
        changes.add(change);
        best = tried;
      }
    }
    long saved = best.ownSavesBytes() - planned.ownSavesBytes();
    return saved >= (long) MIN_CHUNKS * world.census().rules().chunkBytes()
        ? List.of(new Fix(changes, saved))
        : List.of();
  }

  /** For each type that is all that one family has more than another, but for tags. */
  private static List<Change> candidates(WhatIf world, Limits limits) {
    List<ArchetypeInfo> inUse =
        world.census().archetypes().stream().filter(it -> it.chunks() > 0 && !it.isMeta()).toList();
    Set<Set<TypeInfo>> families =
        Family.group(inUse).stream()
            .map(
                family ->
                    family.getFirst().types().stream()
                        .filter(type -> !type.is(ComponentKind.TAG))
                        .collect(Collectors.toSet()))
            .collect(Collectors.toSet());
    return families.stream()
        .flatMap(types -> types.stream().filter(type -> families.contains(without(types, type))))
        .distinct()
        .filter(type -> type.bytesPerEntity().isPresent())
        .sorted(
            Comparator.comparingInt((TypeInfo it) -> it.bytesPerEntity().getAsInt())
                .thenComparing(TypeInfo::name))
        .<Change>map(Change.Enableable::new)
        .filter(limits::allow)
        .limit(MAX_TYPES)
        .toList();
  }

  private static Set<TypeInfo> without(Set<TypeInfo> types, TypeInfo type) {
    Set<TypeInfo> rest = new HashSet<>(types);
    rest.remove(type);
    return rest;
  }
}

package dev.chunkscope.analysis.diagnosis;

import dev.chunkscope.analysis.grouping.Groups;
import dev.chunkscope.analysis.naming.Family;
import dev.chunkscope.census.ArchetypeInfo;
import dev.chunkscope.census.TypeInfo;
import dev.chunkscope.component.ComponentKind;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.SplittableRandom;

/**
 * Finds related archetypes without comparing each with every other. A set of types is known by the
 * sum of its members' hashes, so the same set less one type is a subtraction and a look-up away.
 */
final class RelatedArchetypes {
  private RelatedArchetypes() {}

  /** For each type, how many of these archetypes have a twin that lacks only that type. */
  static Map<String, Integer> mergesByType(List<ArchetypeInfo> archetypes) {
    Hashes hashes = new Hashes();
    Set<Long> present = new HashSet<>();
    archetypes.forEach(archetype -> present.add(hashes.sum(archetype.types())));
    Map<String, Integer> merges = new HashMap<>();
    for (ArchetypeInfo archetype : archetypes) {
      long sum = hashes.sum(archetype.types());
      for (TypeInfo type : archetype.types()) {
        if (present.contains(sum - hashes.of(type))) {
          merges.merge(type.name(), 1, Integer::sum);
        }
      }
    }
    return merges;
  }

  /** Groups families in which the same tag varies: one change to that tag mends them all. */
  static List<List<List<ArchetypeInfo>>> sharingTags(List<List<ArchetypeInfo>> families) {
    List<List<ArchetypeInfo>> varied = families.stream().filter(it -> it.size() > 1).toList();
    Groups groups = new Groups(varied.size());
    Map<String, Integer> firstWith = new HashMap<>();
    for (int family = 0; family < varied.size(); family++) {
      for (TypeInfo tag : Family.varyingTypes(varied.get(family))) {
        groups.join(
            family, Objects.requireNonNullElse(firstWith.putIfAbsent(tag.name(), family), family));
      }
    }
    return groups.partition(varied);
  }

  /** Groups families that are linked by steps of one type that could be made enableable. */
  static List<List<List<ArchetypeInfo>>> oneTypeApart(List<List<ArchetypeInfo>> families) {
    Hashes hashes = new Hashes();
    List<List<TypeInfo>> types =
        families.stream()
            .map(
                it ->
                    it.getFirst().types().stream()
                        .filter(type -> !type.is(ComponentKind.TAG))
                        .toList())
            .toList();
    Map<Long, Integer> bySum = new HashMap<>();
    for (int family = 0; family < families.size(); family++) {
      bySum.put(hashes.sum(types.get(family)), family);
    }
    Groups groups = new Groups(families.size());
    for (int family = 0; family < families.size(); family++) {
      long sum = hashes.sum(types.get(family));
      for (TypeInfo type : types.get(family)) {
        if (!type.is(ComponentKind.SHARED) && !type.is(ComponentKind.CHUNK)) {
          groups.join(family, bySum.getOrDefault(sum - hashes.of(type), family));
        }
      }
    }
    return groups.partition(families);
  }

  private static final class Hashes {
    private final SplittableRandom random = new SplittableRandom(0);
    private final Map<String, Long> byName = new HashMap<>();

    long of(TypeInfo type) {
      return byName.computeIfAbsent(type.name(), _ -> random.nextLong());
    }

    long sum(List<TypeInfo> types) {
      long sum = 0;
      for (TypeInfo type : types) {
        sum += of(type);
      }
      return sum;
    }
  }
}

package dev.chunkscope.analysis.naming;

import dev.chunkscope.census.ArchetypeInfo;
import dev.chunkscope.census.TypeInfo;
import dev.chunkscope.component.ComponentKind;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Archetypes that differ only by tags. Prefabs are never in one family with their instances.
 *
 * @param name the name that the members' names start with
 * @param label what a row for all the members is called; one of them may have the bare name
 * @param members one or more archetypes, in the census's order
 */
public record Family(String name, String label, List<ArchetypeInfo> members) {
  public Family {
    members = List.copyOf(members);
  }

  /** The id of its first member, which stays first as a world makes more. */
  public String id() {
    return members.getFirst().id();
  }

  /** Groups archetypes into the members of families, in the order of each family's first. */
  public static List<List<ArchetypeInfo>> group(Collection<ArchetypeInfo> archetypes) {
    record Key(boolean prefab, List<String> types) {}
    Map<Key, List<ArchetypeInfo>> families = new LinkedHashMap<>();
    for (ArchetypeInfo archetype : archetypes) {
      List<String> types = new ArrayList<>();
      for (TypeInfo type : archetype.types()) {
        if (!type.is(ComponentKind.TAG)) {
          types.add(type.is(ComponentKind.CHUNK) ? "chunk " + type.name() : type.name());
        }
      }
      Collections.sort(types);
      families
          .computeIfAbsent(new Key(archetype.isPrefab(), types), _ -> new ArrayList<>())
          .add(archetype);
    }
    return List.copyOf(families.values());
  }

  /** The types that some of these archetypes have and others lack, by name. */
  public static List<TypeInfo> varyingTypes(Collection<ArchetypeInfo> archetypes) {
    Map<String, Integer> holders = new HashMap<>();
    List<TypeInfo> distinct = new ArrayList<>();
    for (ArchetypeInfo archetype : archetypes) {
      for (TypeInfo type : archetype.types()) {
        if (holders.merge(type.name(), 1, Integer::sum) == 1) {
          distinct.add(type);
        }
      }
    }
    return distinct.stream()
        .filter(type -> holders.getOrDefault(type.name(), 0) < archetypes.size())
        .sorted(Comparator.comparing(TypeInfo::name))
        .toList();
  }
}

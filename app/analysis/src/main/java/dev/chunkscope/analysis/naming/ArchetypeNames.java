package dev.chunkscope.analysis.naming;

import dev.chunkscope.census.ArchetypeInfo;
import dev.chunkscope.census.Census;
import dev.chunkscope.census.TypeInfo;
import dev.chunkscope.text.Units;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * The names of one census's archetypes, such as "Unit · Team · Tint" or "Boss (prefab)". Working
 * them out reads every archetype, so make one for a census and pass it around.
 */
public final class ArchetypeNames {
  /** What stands between the types in a name. */
  public static final String SEPARATOR = " · ";

  /** What the entities of systems are called together. */
  public static final String SYSTEMS = "System entities";

  private static final int MAX_PARTS = 12;
  private static final int ID_DIGITS = 8;

  private final Map<String, String> namesById = new HashMap<>();
  private final Map<String, Family> familiesById = new HashMap<>();

  private final Map<String, String> typeLabels = new HashMap<>();

  private ArchetypeNames(Census census) {
    labelTypes(census);
    List<List<ArchetypeInfo>> groups = Family.group(census.archetypes());
    List<List<TypeInfo>> varying = groups.stream().map(Family::varyingTypes).toList();
    List<Stem> stems =
        IntStream.range(0, groups.size())
            .mapToObj(i -> stemOf(groups.get(i).getFirst(), varying.get(i)))
            .toList();
    Stem.choose(stems);
    for (int i = 0; i < groups.size(); i++) {
      nameFamily(groups.get(i), stems.get(i).shown(), varying.get(i));
    }
    // They are not the user's to fix, and a Unity world has hundreds.
    List<ArchetypeInfo> systems =
        census.archetypes().stream().filter(ArchetypeNames::isOfSystems).toList();
    addFamily(new Family(SYSTEMS, SYSTEMS, systems));
    settleClashes();
  }

  /** Names every archetype of a census, the empty ones too. */
  public static ArchetypeNames of(Census census) {
    return new ArchetypeNames(census);
  }

  /** The name of an archetype; its id, if it is of another census. */
  public String nameOf(ArchetypeInfo archetype) {
    return namesById.getOrDefault(archetype.id(), archetype.id());
  }

  /** A type's short name, or its full name where another type has the same short one. */
  public String nameOf(TypeInfo type) {
    return typeLabels.getOrDefault(type.name(), type.shortName());
  }

  /** The family of one of the census's archetypes. */
  public Family familyOf(ArchetypeInfo archetype) {
    return Objects.requireNonNull(familiesById.get(archetype.id()), "not of this census");
  }

  /** Sorts some of the census's archetypes into their families, and keeps their order. */
  public List<List<ArchetypeInfo>> byFamily(Collection<ArchetypeInfo> archetypes) {
    Map<String, List<ArchetypeInfo>> groups = new LinkedHashMap<>();
    for (ArchetypeInfo archetype : archetypes) {
      groups.computeIfAbsent(familyOf(archetype).id(), _ -> new ArrayList<>()).add(archetype);
    }
    return List.copyOf(groups.values());
  }

  private void labelTypes(Census census) {
    Map<String, Set<String>> fullNames = new HashMap<>();
    for (TypeInfo type : census.types()) {
      fullNames.computeIfAbsent(type.shortName(), _ -> new HashSet<>()).add(type.name());
    }
    fullNames.forEach(
        (shortName, names) ->
            names.forEach(name -> typeLabels.put(name, names.size() == 1 ? shortName : name)));
  }

  private static Stem stemOf(ArchetypeInfo member, List<TypeInfo> varying) {
    Set<TypeInfo> left = new HashSet<>(varying);
    return new Stem(
        member.types().stream().filter(type -> !left.contains(type) && !isSuffix(type)).toList());
  }

  /** Whether an archetype's entities are those that Unity makes for its systems, one each. */
  public static boolean isOfSystems(ArchetypeInfo archetype) {
    return archetype.types().stream().anyMatch(TypeInfo::isSystemMarker);
  }

  private static boolean isSuffix(TypeInfo type) {
    return !suffixOf(type).isEmpty();
  }

  /** A type that says what sort of entity it is stands in brackets, in plain words. */
  private static String suffixOf(TypeInfo type) {
    if (type.isPrefabTag()) {
      return " (prefab)";
    } else if (type.isChunkHeader()) {
      return " (meta)";
    } else if (type.isCleanupMarker()) {
      return " (waiting for cleanup)";
    }
    return type.isSystemMarker() ? " (system)" : "";
  }

  private static String suffixOf(ArchetypeInfo archetype) {
    return archetype.types().stream()
        .map(ArchetypeNames::suffixOf)
        .sorted()
        .collect(Collectors.joining());
  }

  private void nameFamily(List<ArchetypeInfo> members, List<TypeInfo> stem, List<TypeInfo> tags) {
    List<String> start = stem.stream().map(this::nameOf).toList();
    Set<String> varying = tags.stream().map(TypeInfo::name).collect(Collectors.toSet());
    String name =
        join(start, tags.isEmpty() ? "Entity" : "Tags")
            + (members.getFirst().isPrefab() ? " (prefab)" : "");
    addFamily(
        new Family(
            members.size() == 1 ? join(start, "Entity") + suffixOf(members.getFirst()) : name,
            name + " family",
            members));
    for (ArchetypeInfo member : members) {
      List<String> parts = new ArrayList<>(start);
      for (TypeInfo type : member.types()) {
        if (varying.contains(type.name()) && !isSuffix(type)) {
          parts.add(nameOf(type));
        }
      }
      Collections.sort(parts.subList(start.size(), parts.size()));
      namesById.put(member.id(), join(parts, "Entity") + suffixOf(member));
    }
  }

  private void addFamily(Family family) {
    family.members().forEach(member -> familiesById.put(member.id(), family));
  }

  /** An entity can have thousands of tags. Names that are cut alike get their ids. */
  private static String join(List<String> parts, String ifNone) {
    if (parts.size() > MAX_PARTS) {
      return join(parts.subList(0, MAX_PARTS), ifNone)
          + " and "
          + Units.count(parts.size() - MAX_PARTS)
          + " more";
    }
    return parts.isEmpty() ? ifNone : String.join(SEPARATOR, parts);
  }

  /** Rare: a long name was cut, or one family's stem and tag spell another's stem. */
  private void settleClashes() {
    Map<String, Integer> bearers = HashMap.newHashMap(namesById.size());
    namesById.values().forEach(name -> bearers.merge(name, 1, Integer::sum));
    namesById.replaceAll(
        (id, name) ->
            bearers.getOrDefault(name, 0) > 1 ? name + " #" + id.substring(0, ID_DIGITS) : name);
  }
}

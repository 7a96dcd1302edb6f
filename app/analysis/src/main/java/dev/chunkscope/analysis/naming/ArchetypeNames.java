package dev.chunkscope.analysis.naming;

import dev.chunkscope.census.ArchetypeInfo;
import dev.chunkscope.census.Census;
import dev.chunkscope.census.TypeInfo;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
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
  private static final String SEPARATOR = " · ";
  private static final int ID_DIGITS = 6;

  private final Map<String, String> namesById = new HashMap<>();
  private final Map<String, Family> familiesById = new HashMap<>();
  private final List<Family> families = new ArrayList<>();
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

  /** Every family, those of one archetype too, in the order of their first members. */
  public List<Family> families() {
    return Collections.unmodifiableList(families);
  }

  /** The family of one of the census's archetypes. */
  public Family familyOf(ArchetypeInfo archetype) {
    return Objects.requireNonNull(familiesById.get(archetype.id()), "not of this census");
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

  private static boolean isSuffix(TypeInfo type) {
    return type.isPrefabTag() || type.isChunkHeader();
  }

  private void nameFamily(List<ArchetypeInfo> members, List<TypeInfo> stem, List<TypeInfo> tags) {
    ArchetypeInfo first = members.getFirst();
    String suffix = (first.isPrefab() ? " (prefab)" : "") + (first.isMeta() ? " (meta)" : "");
    List<String> start = stem.stream().map(this::nameOf).toList();
    Set<String> varying = tags.stream().map(TypeInfo::name).collect(Collectors.toSet());
    Family family = new Family(join(start, tags.isEmpty() ? "Entity" : "Tags") + suffix, members);
    families.add(family);
    for (ArchetypeInfo member : members) {
      List<String> parts = new ArrayList<>(start);
      for (TypeInfo type : member.types()) {
        if (varying.contains(type.name())) {
          parts.add(nameOf(type));
        }
      }
      Collections.sort(parts.subList(start.size(), parts.size()));
      namesById.put(member.id(), join(parts, "Entity") + suffix);
      familiesById.put(member.id(), family);
    }
  }

  private static String join(List<String> parts, String ifNone) {
    return parts.isEmpty() ? ifNone : String.join(SEPARATOR, parts);
  }

  /** Rare: one family's stem and tag can spell another's stem. */
  private void settleClashes() {
    Map<String, Integer> bearers = HashMap.newHashMap(namesById.size());
    namesById.values().forEach(name -> bearers.merge(name, 1, Integer::sum));
    namesById.replaceAll(
        (id, name) ->
            bearers.getOrDefault(name, 0) > 1 ? name + " #" + id.substring(0, ID_DIGITS) : name);
  }
}

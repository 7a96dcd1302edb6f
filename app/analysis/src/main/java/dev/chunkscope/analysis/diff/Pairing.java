package dev.chunkscope.analysis.diff;

import dev.chunkscope.analysis.whatif.Instances;
import dev.chunkscope.census.ArchetypeInfo;
import dev.chunkscope.census.Census;
import dev.chunkscope.census.TypeInfo;
import dev.chunkscope.component.ComponentKind;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Pairs the archetypes of two censuses, by the surest sign first. Each pass is linear. */
final class Pairing {
  private final List<Pair> pairs = new ArrayList<>();
  private Pair rest;

  private Pairing(Census before, Census after) {
    rest = new Pair(populated(before), populated(after));
  }

  /** Pairs in which each archetype that has entities appears once. */
  static List<Pair> of(Census before, Census after) {
    Pairing pairing = new Pairing(before, after);
    Set<String> touched = touchedTypes(before, after);
    if (!touched.isEmpty()) {
      pairing.pairBy(it -> key(it, type -> !touched.contains(type.name())), Pairing::absorbed);
    }
    pairing.pairBy(it -> key(it, type -> !type.is(ComponentKind.TAG)), Pairing::collapsed);
    pairing.pairBy(it -> Optional.of(it.id()), _ -> true);
    pairing.pairBy(it -> key(it, _ -> true), _ -> true);
    pairing.pairs.addAll(new LookAlikes(pairing.rest, touched).pairs());
    return pairing.pairs;
  }

  private static List<ArchetypeInfo> populated(Census census) {
    return census.archetypes().stream().filter(archetype -> archetype.chunks() > 0).toList();
  }

  /** The marks of a fix: types that only one world knows, and types that became enableable. */
  private static Set<String> touchedTypes(Census before, Census after) {
    Map<String, Boolean> was = new HashMap<>();
    before.types().forEach(type -> was.put(type.name(), type.enableable()));
    Map<String, Boolean> is = new HashMap<>();
    after.types().forEach(type -> is.put(type.name(), type.enableable()));
    return Stream.concat(was.keySet().stream(), is.keySet().stream())
        .filter(name -> !Objects.equals(was.get(name), is.get(name)))
        .collect(Collectors.toSet());
  }

  /** The names of some of an archetype's types; empty if none of them says what it is. */
  private static Optional<String> key(ArchetypeInfo archetype, Predicate<TypeInfo> counts) {
    String names =
        Instances.typesOf(archetype).stream()
            .filter(counts)
            .map(TypeInfo::name)
            .sorted()
            .collect(Collectors.joining("\n"));
    return names.isEmpty() ? Optional.empty() : Optional.of(archetype.isPrefab() + "\n" + names);
  }

  /** Whether the entities of a vanished archetype went into the others, and did not just go. */
  private static boolean absorbed(Pair pair) {
    Set<String> kept = pair.after().stream().map(ArchetypeInfo::id).collect(Collectors.toSet());
    return pair.before().stream().anyMatch(archetype -> !kept.contains(archetype.id()))
        && !staysPut(pair.after(), pair.before());
  }

  private static boolean staysPut(List<ArchetypeInfo> some, List<ArchetypeInfo> among) {
    Map<String, Long> entities = new HashMap<>();
    among.forEach(archetype -> entities.put(archetype.id(), archetype.entities()));
    return some.stream().allMatch(it -> entities.getOrDefault(it.id(), 0L) == it.entities());
  }

  /** A family that became one archetype, or came from one. Two can be so by chance. */
  private static boolean collapsed(Pair pair) {
    int fewer = Math.min(pair.before().size(), pair.after().size());
    return fewer == 1
        && Math.max(pair.before().size(), pair.after().size()) > 2
        && !staysPut(pair.after(), pair.before())
        && !staysPut(pair.before(), pair.after());
  }

  /** Groups the unpaired by a key, and takes the groups that have both sides and pass a test. */
  private void pairBy(Function<ArchetypeInfo, Optional<String>> key, Predicate<Pair> accepted) {
    Map<String, Pair> groups = new LinkedHashMap<>();
    Pair left = new Pair();
    Function<ArchetypeInfo, Pair> groupOf =
        it ->
            key.apply(it).map(found -> groups.computeIfAbsent(found, _ -> new Pair())).orElse(left);
    rest.before().forEach(archetype -> groupOf.apply(archetype).before().add(archetype));
    rest.after().forEach(archetype -> groupOf.apply(archetype).after().add(archetype));
    for (Pair group : groups.values()) {
      if (group.hasBothSides() && accepted.test(group)) {
        pairs.add(group);
      } else {
        left.before().addAll(group.before());
        left.after().addAll(group.after());
      }
    }
    rest = left;
  }
}

package dev.chunkscope.analysis.diff;

import dev.chunkscope.analysis.grouping.Groups;
import dev.chunkscope.analysis.whatif.Instances;
import dev.chunkscope.census.ArchetypeInfo;
import dev.chunkscope.census.Census;
import dev.chunkscope.census.TypeInfo;
import dev.chunkscope.component.ComponentKind;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Pairs the archetypes of two censuses, by the surest sign first. Each pass is linear. */
final class Pairing {
  /** How many look-alikes an archetype is compared with. */
  private static final int MOST_CANDIDATES = 32;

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
    pairing.pairLookAlikes(touched);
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

  /** Links each archetype that is left to the most alike of the other side, if any is near. */
  private void pairLookAlikes(Set<String> ignored) {
    List<ArchetypeInfo> all = Stream.concat(rest.before().stream(), rest.after().stream()).toList();
    int firstAfter = rest.before().size();
    List<Set<String>> names = all.stream().map(archetype -> typeNames(archetype, ignored)).toList();
    Groups groups = new Groups(all.size());
    link(
        all,
        names,
        IntStream.range(firstAfter, all.size()),
        IntStream.range(0, firstAfter),
        groups);
    link(
        all,
        names,
        IntStream.range(0, firstAfter),
        IntStream.range(firstAfter, all.size()),
        groups);
    for (List<Integer> group : groups.partition(IntStream.range(0, all.size()).boxed().toList())) {
      Pair pair = new Pair();
      group.forEach(at -> (at < firstAfter ? pair.before() : pair.after()).add(all.get(at)));
      pairs.add(pair);
    }
  }

  private static void link(
      List<ArchetypeInfo> all,
      List<Set<String>> names,
      IntStream from,
      IntStream to,
      Groups groups) {
    Map<String, List<Integer>> holders = new HashMap<>();
    to.forEach(
        at ->
            names
                .get(at)
                .forEach(name -> holders.computeIfAbsent(name, _ -> new ArrayList<>()).add(at)));
    from.forEach(
        at ->
            names.get(at).stream()
                .flatMap(name -> Stream.ofNullable(holders.get(name)))
                .min(Comparator.comparingInt(List::size))
                .orElse(List.of())
                .stream()
                .limit(MOST_CANDIDATES)
                .filter(other -> all.get(other).isPrefab() == all.get(at).isPrefab())
                .filter(other -> all.get(other).isMeta() == all.get(at).isMeta())
                .filter(other -> likeness(names.get(at), names.get(other)) > 0)
                .max(Comparator.comparingDouble(other -> likeness(names.get(at), names.get(other))))
                .ifPresent(other -> groups.join(at, other)));
  }

  /** The share of types in common; 0 unless that is over half, or one set holds the other. */
  private static double likeness(Set<String> a, Set<String> b) {
    long common = a.stream().filter(b::contains).count();
    double share = (double) common / (a.size() + b.size() - common);
    return share > 0.5 || common == Math.min(a.size(), b.size()) ? share : 0;
  }

  private static Set<String> typeNames(ArchetypeInfo archetype, Set<String> ignored) {
    return Instances.typesOf(archetype).stream()
        .map(TypeInfo::name)
        .filter(name -> !ignored.contains(name))
        .collect(Collectors.toCollection(LinkedHashSet::new));
  }
}

package dev.chunkscope.analysis.diff;

import dev.chunkscope.analysis.grouping.Groups;
import dev.chunkscope.analysis.whatif.Instances;
import dev.chunkscope.census.ArchetypeInfo;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Links each archetype that nothing else paired to the most alike of the other side, if near. */
final class LookAlikes {
  /** An archetype is compared only with this many of those that have its rarest type. */
  private static final int MAX_CANDIDATES = 32;

  /** Those of the first census, then those of the second. */
  private final List<ArchetypeInfo> all;

  private final int firstAfter;

  /** For each archetype, its types as ascending numbers. */
  private final int[][] types;

  private final Groups groups;

  LookAlikes(Pair unpaired, Set<String> ignoredTypes) {
    all = Stream.concat(unpaired.before().stream(), unpaired.after().stream()).toList();
    firstAfter = unpaired.before().size();
    groups = new Groups(all.size());
    Map<String, Integer> numbers = new HashMap<>();
    types = new int[all.size()][];
    for (int at = 0; at < types.length; at++) {
      // A prefab is no look-alike of an instance, so their types are numbered apart.
      String role = all.get(at).isPrefab() ? "prefab " : all.get(at).isMeta() ? "meta " : " ";
      types[at] =
          Instances.typesOf(all.get(at)).stream()
              .filter(type -> !ignoredTypes.contains(type.name()))
              .mapToInt(type -> numbers.computeIfAbsent(role + type.name(), _ -> numbers.size()))
              .sorted()
              .toArray();
    }
  }

  /** Pairs in which each archetype appears once, many with an empty side. */
  List<Pair> pairs() {
    link(firstAfter, all.size(), holders(0, firstAfter));
    link(0, firstAfter, holders(firstAfter, all.size()));
    List<Pair> pairs = new ArrayList<>();
    for (List<Integer> group : groups.partition(IntStream.range(0, all.size()).boxed().toList())) {
      Pair pair = new Pair();
      group.forEach(at -> (at < firstAfter ? pair.before() : pair.after()).add(all.get(at)));
      pairs.add(pair);
    }
    return pairs;
  }

  private Map<Integer, List<Integer>> holders(int from, int to) {
    Map<Integer, List<Integer>> holders = new HashMap<>();
    for (int at = from; at < to; at++) {
      for (int type : types[at]) {
        holders.computeIfAbsent(type, _ -> new ArrayList<>()).add(at);
      }
    }
    return holders;
  }

  private void link(int from, int to, Map<Integer, List<Integer>> otherSide) {
    for (int at = from; at < to; at++) {
      List<Integer> candidates =
          IntStream.of(types[at])
              .mapToObj(type -> otherSide.getOrDefault(type, List.of()))
              .filter(holders -> !holders.isEmpty())
              .min(Comparator.comparingInt(List::size))
              .orElse(List.of());
      int nearest = at;
      double best = 0;
      for (int other : candidates.subList(0, Math.min(MAX_CANDIDATES, candidates.size()))) {
        double likeness = likeness(types[at], types[other]);
        if (likeness > best) {
          best = likeness;
          nearest = other;
        }
      }
      groups.join(at, nearest);
    }
  }

  /** The share of types in common; 0 unless that is over half, or one set holds the other. */
  private static double likeness(int[] a, int[] b) {
    int common = 0;
    for (int type : a) {
      common += Arrays.binarySearch(b, type) >= 0 ? 1 : 0;
    }
    double share = (double) common / (a.length + b.length - common);
    return share > 0.5 || common == Math.min(a.length, b.length) ? share : 0;
  }
}

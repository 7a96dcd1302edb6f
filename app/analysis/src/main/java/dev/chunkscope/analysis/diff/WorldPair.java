package dev.chunkscope.analysis.diff;

import dev.chunkscope.analysis.ledger.Ledger;
import dev.chunkscope.census.Census;
import dev.chunkscope.census.build.CensusBuilder;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/**
 * A world of one source, beside the world of the same name in another. A world that only one of
 * them has stands beside an empty one.
 */
public record WorldPair(String name, Status status, Diff diff) {
  /** What became of the world. */
  public enum Status {
    CHANGED,
    UNCHANGED,
    ADDED,
    REMOVED;

    public String label() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  /** Pairs worlds by name, the greatest change first. Namesakes are paired in their order. */
  public static List<WorldPair> byName(List<Census> before, List<Census> after) {
    Map<String, Deque<Census>> waiting = new LinkedHashMap<>();
    before.forEach(
        world -> waiting.computeIfAbsent(world.name(), _ -> new ArrayDeque<>()).add(world));
    List<WorldPair> pairs = new ArrayList<>();
    for (Census now : after) {
      Census old = waiting.getOrDefault(now.name(), new ArrayDeque<>()).poll();
      pairs.add(
          old == null
              ? new WorldPair(now.name(), Status.ADDED, Diff.of(emptyLike(now), now))
              : both(old, now));
    }
    waiting.values().stream()
        .flatMap(Deque::stream)
        .forEach(
            old ->
                pairs.add(new WorldPair(old.name(), Status.REMOVED, Diff.of(old, emptyLike(old)))));
    pairs.sort(Comparator.comparingLong(pair -> -Math.abs(pair.diff.causes().total())));
    return pairs;
  }

  private static WorldPair both(Census before, Census after) {
    Diff diff = Diff.of(before, after);
    boolean same = diff.rows().isEmpty() && diff.causes().equals(Ledger.EMPTY);
    return new WorldPair(after.name(), same ? Status.UNCHANGED : Status.CHANGED, diff);
  }

  private static Census emptyLike(Census world) {
    return new CensusBuilder(world.name(), world.rules()).baked(world.baked()).build();
  }
}

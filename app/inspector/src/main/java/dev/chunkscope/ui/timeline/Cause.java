package dev.chunkscope.ui.timeline;

import dev.chunkscope.census.Activity;
import dev.chunkscope.live.Span;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * What one system did over some frames: in all, or to one type.
 *
 * @param counts by {@link Activity.Event}, in their order
 * @param byType the system's rows for each type; none in such a row
 */
record Cause(String system, Optional<String> type, List<Long> counts, List<Cause> byType) {
  /** A row for each system that changed anything. */
  static List<Cause> of(Activity activity) {
    Map<String, Map<Optional<String>, long[]>> systems = new LinkedHashMap<>();
    for (Activity.Counter counter : activity.counters()) {
      long[] counts =
          systems
              .computeIfAbsent(counter.system(), _ -> new LinkedHashMap<>())
              .computeIfAbsent(counter.type(), _ -> noCounts());
      counts[counter.event().ordinal()] += counter.count();
    }
    List<Cause> causes = new ArrayList<>();
    systems.forEach(
        (system, types) -> {
          List<Cause> byType =
              types.entrySet().stream()
                  .filter(it -> it.getKey().isPresent())
                  .map(it -> new Cause(system, it.getKey(), boxed(it.getValue()), List.of()))
                  .toList();
          long[] total = types.getOrDefault(Optional.empty(), noCounts());
          causes.add(new Cause(system, Optional.empty(), boxed(total), byType));
        });
    return causes;
  }

  Object key() {
    return List.of(system, type);
  }

  long count(Activity.Event event) {
    return counts.get(event.ordinal());
  }

  long moves() {
    return Span.MOVES.stream().mapToLong(this::count).sum();
  }

  private static long[] noCounts() {
    return new long[Activity.Event.values().length];
  }

  private static List<Long> boxed(long[] counts) {
    return Arrays.stream(counts).boxed().toList();
  }
}

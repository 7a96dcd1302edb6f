package dev.chunkscope.live;

import dev.chunkscope.census.Activity;
import dev.chunkscope.census.build.ActivityData;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Gives each counter a number, to pack an activity into {@link Counters} and back. */
final class CounterNames {
  private sealed interface Name {}

  private record EventName(String system, Activity.Event event, Optional<String> type)
      implements Name {}

  private record QueryName(String system, List<String> types) implements Name {}

  /** A query counts chunks, entities and slots, under three numbers in a row. */
  private static final int NUMBERS_PER_NAME = 3;

  private final Map<Name, Integer> numbers = new HashMap<>();
  private final List<Name> names = new ArrayList<>();

  synchronized Counters pack(Activity activity) {
    Map<Integer, Long> counts = new LinkedHashMap<>();
    for (Activity.Counter counter : activity.counters()) {
      int number = numberOf(new EventName(counter.system(), counter.event(), counter.type()));
      counts.merge(number, counter.count(), Long::sum);
    }
    for (Activity.QueryWalk walk : activity.queries()) {
      int number = numberOf(new QueryName(walk.system(), walk.types()));
      counts.merge(number, walk.chunks(), Long::sum);
      counts.merge(number + 1, walk.entities(), Long::sum);
      counts.merge(number + 2, walk.slots(), Long::sum);
    }
    return Counters.of(counts);
  }

  synchronized Activity unpack(long frames, Map<Integer, Long> counts) {
    List<Activity.Counter> counters = new ArrayList<>();
    List<Activity.QueryWalk> walks = new ArrayList<>();
    counts.forEach(
        (number, count) -> {
          if (number % NUMBERS_PER_NAME != 0) {
            return;
          }
          switch (names.get(number / NUMBERS_PER_NAME)) {
            case EventName(String system, Activity.Event event, Optional<String> type) ->
                counters.add(new ActivityData.CounterData(system, event, type, count));
            case QueryName(String system, List<String> types) ->
                walks.add(
                    new ActivityData.QueryWalkData(
                        system,
                        types,
                        count,
                        counts.getOrDefault(number + 1, 0L),
                        counts.getOrDefault(number + 2, 0L)));
          }
        });
    return new ActivityData(frames, counters, walks);
  }

  private int numberOf(Name name) {
    return numbers.computeIfAbsent(
        name,
        _ -> {
          names.add(name);
          return (names.size() - 1) * NUMBERS_PER_NAME;
        });
  }
}

package dev.chunkscope.source.capture;

import dev.chunkscope.census.Activity;
import dev.chunkscope.census.Activity.Counter;
import dev.chunkscope.census.Activity.QueryWalk;
import dev.chunkscope.census.build.ActivityData;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Reads a world's {@code activity}. */
final class ActivityJson {
  private long frames = 1;
  private List<Counter> counters = List.of();
  private List<QueryWalk> queries = List.of();

  private ActivityJson() {}

  static Activity read(JsonCursor in) {
    ActivityJson activity = new ActivityJson();
    in.object(
        List.of("frames", "counters", "queries"),
        key -> {
          switch (key) {
            case "frames" -> activity.frames = in.amount();
            case "counters" ->
                activity.counters =
                    in.list(item -> new Entry(item, "event", "type", "count").asCounter());
            case "queries" ->
                activity.queries =
                    in.list(
                        item -> new Entry(item, "types", "chunks", "entities", "slots").asQuery());
            default -> throw new AssertionError(key);
          }
        });
    return new ActivityData(activity.frames, activity.counters, activity.queries);
  }

  /** A counter or a query of one system. */
  private static final class Entry {
    private final Place place;
    private final Map<String, Long> amounts = new HashMap<>();
    private String system = "(outside systems)";
    private Optional<Activity.Event> event = Optional.empty();
    private Optional<String> type = Optional.empty();
    private List<String> types = List.of();

    Entry(JsonCursor in, String... keys) {
      place = in.place();
      in.object(
          Stream.concat(Stream.of("system"), Stream.of(keys)).toList(),
          key -> {
            switch (key) {
              case "system" -> system = in.name();
              case "event" -> event = Optional.of(in.choice(Activity.Event.class));
              case "type" -> type = Optional.of(in.name());
              case "types" -> types = in.list(JsonCursor::name);
              default -> amounts.put(key, in.amount());
            }
          });
    }

    Counter asCounter() {
      return new ActivityData.CounterData(
          system,
          event.orElseThrow(() -> place.error("a counter needs an \"event\".")),
          type,
          amount("count"));
    }

    QueryWalk asQuery() {
      return new ActivityData.QueryWalkData(
          system, types, amount("chunks"), amount("entities"), amount("slots"));
    }

    private long amount(String key) {
      return amounts.getOrDefault(key, 0L);
    }
  }
}

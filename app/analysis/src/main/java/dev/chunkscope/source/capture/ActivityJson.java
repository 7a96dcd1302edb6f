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
  private List<Activity.Flow> flows = List.of();
  private List<Activity.Move> moves = List.of();
  private List<Activity.SharedFilter> filters = List.of();

  private ActivityJson() {}

  static Activity read(JsonCursor in) {
    ActivityJson activity = new ActivityJson();
    in.object(
        List.of("frames", "counters", "queries", "flows", "moves", "filters"),
        key -> {
          switch (key) {
            case "frames" -> activity.frames = in.amount();
            case "counters" ->
                activity.counters =
                    in.list(
                        item -> new Entry(item, "event", "type", "count", "frames").asCounter());
            case "queries" ->
                activity.queries =
                    in.list(
                        item -> new Entry(item, "types", "chunks", "entities", "slots").asQuery());
            case "flows" ->
                activity.flows =
                    in.list(
                        item ->
                            new Entry(
                                    item,
                                    "archetype",
                                    "chunksGained",
                                    "chunksLost",
                                    "entitiesGained",
                                    "entitiesLost")
                                .asFlow());
            case "moves" ->
                activity.moves =
                    in.list(
                        item ->
                            new Entry(item, "from", "to", "entities", "relabelledChunks").asMove());
            case "filters" ->
                activity.filters = in.list(item -> new Entry(item, "type", "count").asFilter());
            default -> throw new AssertionError(key);
          }
        });
    return new ActivityData(
        activity.frames,
        activity.counters,
        activity.queries,
        activity.flows,
        activity.moves,
        activity.filters);
  }

  /** One row of any of the lists. */
  private static final class Entry {
    private final Place place;
    private final Map<String, Long> amounts = new HashMap<>();
    private final Map<String, String> names = new HashMap<>();
    private String system = "(outside systems)";
    private Optional<Activity.Event> event = Optional.empty();
    private List<String> types = List.of();

    Entry(JsonCursor in, String... keys) {
      place = in.place();
      in.object(
          Stream.concat(Stream.of("system"), Stream.of(keys)).toList(),
          key -> {
            switch (key) {
              case "system" -> system = in.name();
              case "event" -> event = Optional.of(in.choice(Activity.Event.class));
              case "type", "archetype", "from", "to" -> names.put(key, in.name());
              case "types" -> types = in.list(JsonCursor::name);
              default -> amounts.put(key, in.amount());
            }
          });
    }

    Counter asCounter() {
      return new ActivityData.CounterData(
          system,
          event.orElseThrow(() -> place.error("a counter needs an \"event\".")),
          name("type"),
          amount("count"),
          amount("frames"));
    }

    QueryWalk asQuery() {
      return new ActivityData.QueryWalkData(
          system, types, amount("chunks"), amount("entities"), amount("slots"));
    }

    Activity.Flow asFlow() {
      return new ActivityData.FlowData(
          system,
          name("archetype").orElseThrow(() -> place.error("a flow needs an \"archetype\".")),
          amount("chunksGained"),
          amount("chunksLost"),
          amount("entitiesGained"),
          amount("entitiesLost"));
    }

    Activity.Move asMove() {
      return new ActivityData.MoveData(
          system, name("from"), name("to"), amount("entities"), amount("relabelledChunks"));
    }

    Activity.SharedFilter asFilter() {
      return new ActivityData.SharedFilterData(
          system,
          name("type").orElseThrow(() -> place.error("a filter needs a \"type\".")),
          amount("count"));
    }

    private Optional<String> name(String key) {
      return Optional.ofNullable(names.get(key));
    }

    private long amount(String key) {
      return amounts.getOrDefault(key, 0L);
    }
  }
}

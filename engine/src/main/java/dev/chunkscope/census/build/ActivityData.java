package dev.chunkscope.census.build;

import dev.chunkscope.census.Activity;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Counters over a run of frames. */
public record ActivityData(long frames, List<Counter> counters, List<QueryWalk> queries)
    implements Activity {

  /** How often one system caused one event. */
  public record CounterData(String system, Event event, Optional<String> type, long count)
      implements Counter {}

  /** The work of one query in one system. */
  public record QueryWalkData(
      String system, List<String> types, long chunks, long entities, long slots)
      implements QueryWalk {}

  public ActivityData {
    counters = List.copyOf(counters);
    queries = List.copyOf(queries);
  }

  /** Adds up several runs of frames. */
  public static Activity sum(Iterable<? extends Activity> runs) {
    long frames = 0;
    Map<List<Object>, Counter> counters = new LinkedHashMap<>();
    Map<List<Object>, QueryWalk> queries = new LinkedHashMap<>();
    for (Activity run : runs) {
      frames += run.frames();
      for (Counter next : run.counters()) {
        counters.merge(List.of(next.system(), next.event(), next.type()), next, ActivityData::plus);
      }
      for (QueryWalk next : run.queries()) {
        queries.merge(List.of(next.system(), next.types()), next, ActivityData::plus);
      }
    }
    return new ActivityData(frames, List.copyOf(counters.values()), List.copyOf(queries.values()));
  }

  private static Counter plus(Counter a, Counter b) {
    return new CounterData(a.system(), a.event(), a.type(), a.count() + b.count());
  }

  private static QueryWalk plus(QueryWalk a, QueryWalk b) {
    return new QueryWalkData(
        a.system(),
        a.types(),
        a.chunks() + b.chunks(),
        a.entities() + b.entities(),
        a.slots() + b.slots());
  }

  @Override
  public long total(Event event) {
    long total = 0;
    for (Counter counter : counters) {
      total += counter.event() == event && counter.type().isEmpty() ? counter.count() : 0;
    }
    return total;
  }
}

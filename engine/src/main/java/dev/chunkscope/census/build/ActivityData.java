package dev.chunkscope.census.build;

import dev.chunkscope.census.Activity;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BinaryOperator;
import java.util.function.Function;

/** Counters over a run of frames. */
public record ActivityData(
    long frames,
    List<Counter> counters,
    List<QueryWalk> queries,
    List<Flow> flows,
    List<Move> moves,
    List<SharedFilter> filters)
    implements Activity {

  /**
   * How often one system caused one event.
   *
   * @param frames in how many frames it did; 0 if that is not known
   */
  public record CounterData(
      String system, Event event, Optional<String> type, long count, long frames)
      implements Counter {
    public CounterData(String system, Event event, Optional<String> type, long count) {
      this(system, event, type, count, 0);
    }

    public static long framesOf(Counter counter) {
      return ((CounterData) counter).frames;
    }
  }

  /** The work of one query in one system. */
  public record QueryWalkData(
      String system, List<String> types, long chunks, long entities, long slots)
      implements QueryWalk {}

  /** What one archetype gained and lost through one system. */
  public record FlowData(
      String system,
      String archetype,
      long chunksGained,
      long chunksLost,
      long entitiesGained,
      long entitiesLost)
      implements Flow {}

  /** The entities that one system took from one archetype to another. */
  public record MoveData(
      String system,
      Optional<String> from,
      Optional<String> to,
      long entities,
      long relabelledChunks)
      implements Move {}

  /** How often one system filtered by one shared type. */
  public record SharedFilterData(String system, String type, long count) implements SharedFilter {}

  public ActivityData {
    counters = List.copyOf(counters);
    queries = List.copyOf(queries);
    flows = List.copyOf(flows);
    moves = List.copyOf(moves);
    filters = List.copyOf(filters);
  }

  /** For a source that tells only counters and queries. */
  public ActivityData(long frames, List<Counter> counters, List<QueryWalk> queries) {
    this(frames, counters, queries, List.of(), List.of(), List.of());
  }

  /** Adds up several runs of frames. */
  public static Activity sum(Iterable<? extends Activity> runs) {
    long frames = 0;
    for (Activity run : runs) {
      frames += run.frames();
    }
    return new ActivityData(
        frames,
        sum(
            runs,
            ActivityData::countersOf,
            c -> List.of(c.system(), c.event(), c.type()),
            ActivityData::plus),
        sum(runs, Activity::queries, q -> List.of(q.system(), q.types()), ActivityData::plus),
        sum(runs, Activity::flows, f -> List.of(f.system(), f.archetype()), ActivityData::plus),
        sum(runs, Activity::moves, m -> List.of(m.system(), m.from(), m.to()), ActivityData::plus),
        sum(runs, Activity::filters, f -> List.of(f.system(), f.type()), ActivityData::plus));
  }

  private static List<Counter> countersOf(Activity run) {
    return run.frames() != 1
        ? run.counters()
        : run.counters().stream()
            .<Counter>map(it -> new CounterData(it.system(), it.event(), it.type(), it.count(), 1))
            .toList();
  }

  private static <T> List<T> sum(
      Iterable<? extends Activity> runs,
      Function<Activity, List<T>> rows,
      Function<T, List<Object>> key,
      BinaryOperator<T> plus) {
    Map<List<Object>, T> sums = new LinkedHashMap<>();
    for (Activity run : runs) {
      rows.apply(run).forEach(row -> sums.merge(key.apply(row), row, plus));
    }
    return List.copyOf(sums.values());
  }

  private static Flow plus(Flow a, Flow b) {
    return new FlowData(
        a.system(),
        a.archetype(),
        a.chunksGained() + b.chunksGained(),
        a.chunksLost() + b.chunksLost(),
        a.entitiesGained() + b.entitiesGained(),
        a.entitiesLost() + b.entitiesLost());
  }

  private static Move plus(Move a, Move b) {
    return new MoveData(
        a.system(),
        a.from(),
        a.to(),
        a.entities() + b.entities(),
        a.relabelledChunks() + b.relabelledChunks());
  }

  private static SharedFilter plus(SharedFilter a, SharedFilter b) {
    return new SharedFilterData(a.system(), a.type(), a.count() + b.count());
  }

  private static Counter plus(Counter a, Counter b) {
    long first = CounterData.framesOf(a);
    long second = CounterData.framesOf(b);
    long frames = first == 0 || second == 0 ? 0 : first + second;
    return new CounterData(a.system(), a.event(), a.type(), a.count() + b.count(), frames);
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

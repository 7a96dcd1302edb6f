package dev.chunkscope.link;

import dev.chunkscope.capture.CaptureWriter;
import dev.chunkscope.census.Activity;
import dev.chunkscope.census.build.ActivityData;
import dev.chunkscope.census.build.Profile;
import dev.chunkscope.hook.FrameCounters;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Turns a frame's counters into rows, and rows back into an activity. */
public final class Rows {
  private Rows() {}

  /** Several of the rows may have one key. Their numbers then add up. */
  public static List<Row> of(FrameCounters frame) {
    List<Row> rows = new ArrayList<>();
    for (FrameCounters.SystemRun run : frame.runs()) {
      rows.add(row(Row.Kind.TIME, run.system(), List.of(), 1, run.nanos()));
      if (run.garbageBytes() >= 0) {
        rows.add(row(Row.Kind.GARBAGE, run.system(), List.of(), run.garbageBytes()));
      }
    }
    for (Profile.CallSite site : frame.sites()) {
      List<String> names = List.of(site.archetype(), site.place());
      rows.add(row(Row.Kind.SITE, site.system(), names, site.samples()));
    }
    addActivity(frame.activity(), rows);
    return rows;
  }

  private static void addActivity(Activity activity, List<Row> rows) {
    for (Activity.Counter it : activity.counters()) {
      String event = CaptureWriter.spelling(it.event());
      List<String> names = it.type().map(type -> List.of(event, type)).orElse(List.of(event));
      rows.add(row(Row.Kind.COUNTER, it.system(), names, it.count()));
    }
    for (Activity.QueryWalk it : activity.queries()) {
      rows.add(
          row(Row.Kind.QUERY, it.system(), it.types(), it.chunks(), it.entities(), it.slots()));
    }
    for (Activity.Flow it : activity.flows()) {
      long[] numbers = {it.chunksGained(), it.chunksLost(), it.entitiesGained(), it.entitiesLost()};
      rows.add(row(Row.Kind.FLOW, it.system(), List.of(it.archetype()), numbers));
    }
    for (Activity.Move it : activity.moves()) {
      List<String> names = List.of(it.from().orElse(""), it.to().orElse(""));
      rows.add(row(Row.Kind.MOVE, it.system(), names, it.entities(), it.relabelledChunks()));
    }
    for (Activity.SharedFilter it : activity.filters()) {
      rows.add(row(Row.Kind.FILTER, it.system(), List.of(it.type()), it.count()));
    }
  }

  /** The activity that rows tell, of which no two have one key. Unknown events are left out. */
  public static Activity activityOf(long frames, List<Row> rows) {
    List<Activity.Counter> counters = new ArrayList<>();
    List<Activity.QueryWalk> queries = new ArrayList<>();
    List<Activity.Flow> flows = new ArrayList<>();
    List<Activity.Move> moves = new ArrayList<>();
    List<Activity.SharedFilter> filters = new ArrayList<>();
    for (Row row : rows) {
      String system = row.key().system();
      List<String> names = row.key().names();
      long first = row.number(0);
      switch (row.key().kind()) {
        case COUNTER ->
            eventOf(row.key())
                .map(it -> new ActivityData.CounterData(system, it, name(names, 1), first))
                .ifPresent(counters::add);
        case QUERY ->
            queries.add(
                new ActivityData.QueryWalkData(system, names, first, row.number(1), row.number(2)));
        case FLOW ->
            flows.add(
                new ActivityData.FlowData(
                    system, names.getFirst(), first, row.number(1), row.number(2), row.number(3)));
        case MOVE ->
            moves.add(
                new ActivityData.MoveData(
                    system, name(names, 0), name(names, 1), first, row.number(1)));
        case FILTER ->
            filters.add(new ActivityData.SharedFilterData(system, names.getFirst(), first));
        case TIME, GARBAGE, SITE -> {}
      }
    }
    return new ActivityData(frames, counters, queries, flows, moves, filters);
  }

  /** The event that the row of a counter counts. */
  public static Optional<Activity.Event> eventOf(Row.Key counter) {
    for (Activity.Event event : Activity.Event.values()) {
      if (event.name().equalsIgnoreCase(counter.names().getFirst())) {
        return Optional.of(event);
      }
    }
    return Optional.empty();
  }

  private static Optional<String> name(List<String> names, int index) {
    return names.stream().skip(index).findFirst().filter(name -> !name.isEmpty());
  }

  private static Row row(Row.Kind kind, String system, List<String> names, long... numbers) {
    return new Row(new Row.Key(kind, system, names), numbers);
  }
}

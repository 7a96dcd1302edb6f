package dev.chunkscope.internal.store;

import dev.chunkscope.census.Activity;
import dev.chunkscope.census.build.ActivityData;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/** What each system has done in the frame in progress. */
final class FrameActivity {
  private record EventKey(Actor actor, Activity.Event event, @Nullable StoredType type) {}

  private record WalkKey(Actor actor, List<StoredType> types) {}

  private record FilterKey(Actor actor, StoredType type) {}

  /** By id, so that an archetype that is dropped is not kept from the garbage collector. */
  private record FlowKey(Actor actor, String archetype) {}

  private record MoveKey(Actor actor, Optional<String> from, Optional<String> to) {}

  private final Map<EventKey, long[]> events = new LinkedHashMap<>();
  private final Map<WalkKey, long[]> walks = new LinkedHashMap<>();
  private final Map<FilterKey, long[]> filters = new LinkedHashMap<>();
  private final Map<FlowKey, Flow> flows = new LinkedHashMap<>();
  private final Map<MoveKey, long[]> moves = new LinkedHashMap<>();

  void add(Actor actor, Tally tally) {
    addEvents(actor, tally, null);
    for (StoredType type : tally.types) {
      addEvents(actor, tally, type);
    }
    if (tally.from != null || tally.to != null) {
      MoveKey key = new MoveKey(actor, idOf(tally.from), idOf(tally.to));
      long[] sums = moves.computeIfAbsent(key, _ -> new long[2]);
      sums[0] += tally.count;
      sums[1] += tally.relabelledChunks;
    }
  }

  void add(Actor actor, Archetype archetype, Flow flow) {
    flows.merge(new FlowKey(actor, archetype.id()), flow, Flow::plus);
  }

  void addWalk(Actor actor, List<StoredType> types, long chunks, long entities, long slots) {
    long[] sums = walks.computeIfAbsent(new WalkKey(actor, types), _ -> new long[3]);
    sums[0] += chunks;
    sums[1] += entities;
    sums[2] += slots;
  }

  void addFilter(Actor actor, StoredType type) {
    filters.computeIfAbsent(new FilterKey(actor, type), _ -> new long[1])[0]++;
  }

  Activity build() {
    return new ActivityData(
        1,
        rows(
            events,
            (key, count) ->
                new ActivityData.CounterData(
                    key.actor().name,
                    key.event(),
                    Optional.ofNullable(key.type()).map(type -> type.name),
                    count[0])),
        rows(
            walks,
            (key, sums) ->
                new ActivityData.QueryWalkData(
                    key.actor().name,
                    key.types().stream().map(type -> type.name).toList(),
                    sums[0],
                    sums[1],
                    sums[2])),
        rows(
            flows,
            (key, flow) ->
                new ActivityData.FlowData(
                    key.actor().name,
                    key.archetype(),
                    flow.chunksGained,
                    flow.chunksLost,
                    flow.entitiesGained,
                    flow.entitiesLost)),
        rows(
            moves,
            (key, sums) ->
                new ActivityData.MoveData(
                    key.actor().name, key.from(), key.to(), sums[0], sums[1])),
        rows(
            filters,
            (key, times) ->
                new ActivityData.SharedFilterData(key.actor().name, key.type().name, times[0])));
  }

  void clear() {
    events.clear();
    walks.clear();
    filters.clear();
    flows.clear();
    moves.clear();
  }

  private void addEvents(Actor actor, Tally tally, @Nullable StoredType type) {
    events.computeIfAbsent(new EventKey(actor, tally.event, type), _ -> new long[1])[0] +=
        tally.count;
  }

  private static Optional<String> idOf(@Nullable Archetype archetype) {
    return Optional.ofNullable(archetype).map(Archetype::id);
  }

  private static <K, V, R> List<R> rows(Map<K, V> counts, BiFunction<K, V, R> row) {
    List<R> rows = new ArrayList<>(counts.size());
    counts.forEach((key, count) -> rows.add(row.apply(key, count)));
    return rows;
  }
}

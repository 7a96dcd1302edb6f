package dev.chunkscope.internal.store;

import dev.chunkscope.census.Activity;
import dev.chunkscope.census.build.ActivityData;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/** Adds up the log of a frame, by system. */
final class FrameActivity {
  private record EventKey(Actor actor, Activity.Event event, @Nullable StoredType type) {}

  private record WalkKey(Actor actor, List<StoredType> types) {}

  private record FilterKey(Actor actor, StoredType type) {}

  private record FlowKey(Actor actor, String archetype) {}

  private record MoveKey(Actor actor, Optional<String> from, Optional<String> to) {}

  private final Map<EventKey, long[]> events = new LinkedHashMap<>();
  private final Map<WalkKey, long[]> walks = new LinkedHashMap<>();
  private final Map<FilterKey, long[]> filters = new LinkedHashMap<>();
  private final Map<FlowKey, long[]> flows = new LinkedHashMap<>();
  private final Map<MoveKey, long[]> moves = new LinkedHashMap<>();

  void addEvents(Actor actor, Tally tally, long count, long relabelledChunks) {
    // A new shared value leaves entities in their archetype, and its type counts that event.
    if (tally.from == null || tally.from != tally.to) {
      sums(events, new EventKey(actor, tally.event, null), 1)[0] += count;
    }
    for (StoredType type : tally.types) {
      sums(events, new EventKey(actor, tally.event, type), 1)[0] += count;
    }
    if (tally.from != null || tally.to != null) {
      long[] sums = sums(moves, new MoveKey(actor, idOf(tally.from), idOf(tally.to)), 2);
      sums[0] += count;
      sums[1] += relabelledChunks;
    }
  }

  void addFlow(Actor actor, Archetype archetype, LongSupplier numbers) {
    add(sums(flows, new FlowKey(actor, archetype.id()), 4), numbers);
  }

  void addWalks(Actor actor, List<StoredType> types, LongSupplier numbers) {
    add(sums(walks, new WalkKey(actor, types), 3), numbers);
  }

  void addFilterings(Actor actor, StoredType type, LongSupplier numbers) {
    add(sums(filters, new FilterKey(actor, type), 1), numbers);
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
            (key, sums) ->
                new ActivityData.FlowData(
                    key.actor().name, key.archetype(), sums[0], sums[1], sums[2], sums[3])),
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

  private static <K> long[] sums(Map<K, long[]> counts, K key, int length) {
    return counts.computeIfAbsent(key, _ -> new long[length]);
  }

  private static void add(long[] sums, LongSupplier numbers) {
    for (int i = 0; i < sums.length; i++) {
      sums[i] += numbers.getAsLong();
    }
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

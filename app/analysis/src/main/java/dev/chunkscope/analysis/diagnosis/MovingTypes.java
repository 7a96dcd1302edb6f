package dev.chunkscope.analysis.diagnosis;

import dev.chunkscope.analysis.grouping.Groups;
import dev.chunkscope.analysis.naming.Family;
import dev.chunkscope.analysis.whatif.Change;
import dev.chunkscope.census.Activity;
import dev.chunkscope.census.Activity.Counter;
import dev.chunkscope.census.Activity.Event;
import dev.chunkscope.census.ArchetypeInfo;
import dev.chunkscope.census.TypeInfo;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * Types that the same systems keep adding and removing, or keep setting to another shared value.
 *
 * @param byType the moves in a frame for each type, the most first
 * @param entitiesAFrame the fewest entities that could account for the moves: one that swaps a tag
 *     for another moves twice
 */
record MovingTypes(
    Map<TypeInfo, Long> byType,
    boolean shared,
    List<String> systems,
    long movesAFrame,
    long entitiesAFrame) {

  /** One type's moves over the whole run, and the counters that they come from. */
  private record Habit(TypeInfo type, boolean shared, long moves, List<Counter> counters) {}

  /** Habits with the same key have one fix. */
  private record Key(String system, boolean shared, boolean fixable) {}

  List<TypeInfo> types() {
    return List.copyOf(byType.keySet());
  }

  static List<MovingTypes> in(RuleContext context) {
    Map<String, List<Counter>> byType = new LinkedHashMap<>();
    for (Counter counter : context.activity.counters()) {
      counter
          .type()
          .ifPresent(type -> byType.computeIfAbsent(type, _ -> new ArrayList<>()).add(counter));
    }
    Map<String, Long> relabelled = relabelledByType(context);
    List<Habit> habits = new ArrayList<>();
    byType.forEach(
        (name, counters) ->
            context
                .whatIf
                .typeNamed(name)
                .flatMap(type -> habit(type, counters, relabelled.getOrDefault(name, 0L)))
                .ifPresent(habits::add));
    Groups groups = new Groups(habits.size());
    Map<Key, Integer> firstWith = new HashMap<>();
    for (int i = 0; i < habits.size(); i++) {
      Habit habit = habits.get(i);
      boolean fixable =
          Advisable.in(
              context.census,
              habit.shared ? new Change.Unshare(habit.type) : new Change.Enableable(habit.type));
      for (Counter counter : habit.counters) {
        Key key = new Key(counter.system(), habit.shared, fixable);
        groups.join(i, Objects.requireNonNullElse(firstWith.putIfAbsent(key, i), i));
      }
    }
    return groups.partition(habits).stream().map(group -> of(context.activity, group)).toList();
  }

  /**
   * The entities that gained, lost or changed each type by query, in place. That copies nothing.
   */
  private static Map<String, Long> relabelledByType(RuleContext context) {
    Map<String, Long> entities = new HashMap<>();
    for (Activity.Move move : context.activity.moves()) {
      Optional<ArchetypeInfo> from = move.from().flatMap(context.census::archetype);
      Optional<ArchetypeInfo> to = move.to().flatMap(context.census::archetype);
      if (move.relabelledChunks() > 0 && from.isPresent() && to.isPresent()) {
        List<TypeInfo> changed =
            from.equals(to)
                ? to.get().sharedTypes()
                : Family.varyingTypes(List.of(from.get(), to.get()));
        changed.forEach(type -> entities.merge(type.name(), move.entities(), Long::sum));
      }
    }
    return entities;
  }

  /** A type that is only ever added, or a value that is set once on a new entity, is no habit. */
  private static Optional<Habit> habit(TypeInfo type, List<Counter> counters, long relabelled) {
    long added = sum(counters, Event.ADDED);
    long removed = sum(counters, Event.REMOVED);
    long roundTrips = Math.min(2 * Math.min(added, removed), added + removed - relabelled);
    long resets = sum(counters, Event.SHARED_SET) - sum(counters, Event.CREATED) - relabelled;
    boolean shared = resets > roundTrips;
    long moves = Math.max(resets, roundTrips);
    Set<Event> events = shared ? Set.of(Event.SHARED_SET) : Set.of(Event.ADDED, Event.REMOVED);
    List<Counter> moving = counters.stream().filter(it -> events.contains(it.event())).toList();
    return moves > 0 && !RecentActivity.isBurst(moving.stream())
        ? Optional.of(new Habit(type, shared, moves, moving))
        : Optional.empty();
  }

  private static MovingTypes of(RecentActivity activity, List<Habit> unordered) {
    List<Habit> habits =
        unordered.stream().sorted(Comparator.comparingLong(it -> -it.moves)).toList();
    Map<TypeInfo, Long> byType = new LinkedHashMap<>();
    habits.forEach(habit -> byType.put(habit.type, activity.perFrame(habit.moves)));
    List<Counter> counters = habits.stream().flatMap(habit -> habit.counters.stream()).toList();
    Map<String, List<Counter>> bySystem =
        counters.stream().collect(Collectors.groupingBy(Counter::system));
    // One call that adds three types counts for each of them, and is one move.
    long calls =
        activity.counters().stream()
            .filter(it -> it.type().isEmpty() && bySystem.containsKey(it.system()))
            .filter(it -> counters.stream().anyMatch(ours -> ours.event() == it.event()))
            .mapToLong(Counter::count)
            .sum();
    long moves = Math.min(calls, habits.stream().mapToLong(Habit::moves).sum());
    long bySystems =
        bySystem.values().stream()
            .mapToLong(
                its ->
                    Math.max(sum(its, Event.ADDED), sum(its, Event.REMOVED))
                        + sum(its, Event.SHARED_SET))
            .sum();
    return new MovingTypes(
        Collections.unmodifiableMap(byType),
        habits.getFirst().shared,
        Blame.worstFirst(counters.stream(), Counter::system, Counter::count),
        activity.perFrame(moves),
        activity.perFrame(Math.min(moves, Math.max(habits.getFirst().moves, bySystems))));
  }

  private static long sum(List<Counter> counters, Event event) {
    return counters.stream().filter(it -> it.event() == event).mapToLong(Counter::count).sum();
  }
}

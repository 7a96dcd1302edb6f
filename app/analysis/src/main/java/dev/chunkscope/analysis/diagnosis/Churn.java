package dev.chunkscope.analysis.diagnosis;

import dev.chunkscope.census.Activity;
import dev.chunkscope.census.Activity.Counter;
import dev.chunkscope.census.Activity.Event;
import dev.chunkscope.census.ArchetypeInfo;
import dev.chunkscope.census.Census;
import dev.chunkscope.census.build.TypeData;
import dev.chunkscope.text.Units;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;

/** A system that moves entities between chunks frame after frame. */
final class Churn implements Rule {
  /** A shorter run cannot tell a habit from a start-up. */
  private static final int FEWEST_FRAMES = 10;

  private static final int FEWEST_MOVES_A_FRAME = 10;

  /** Moves for one type: the system that makes most of them, and all who take part. */
  private record Habit(String type, boolean shared, long moves, List<String> systems) {}

  @Override
  public RuleId id() {
    return RuleId.CHURN;
  }

  @Override
  public Optional<String> lacks(Examination world) {
    return longEnough(world.census).isPresent()
        ? Optional.empty()
        : Optional.of(
            "it needs a world that has just run for " + FEWEST_FRAMES + " frames or more");
  }

  private static Optional<Activity> longEnough(Census census) {
    return census.activity().filter(activity -> activity.frames() >= FEWEST_FRAMES);
  }

  @Override
  public List<Finding> examine(Examination world) {
    return longEnough(world.census).map(activity -> findings(world, activity)).orElse(List.of());
  }

  private List<Finding> findings(Examination world, Activity activity) {
    Map<String, List<Counter>> byType = new LinkedHashMap<>();
    for (Counter counter : activity.counters()) {
      counter
          .type()
          .ifPresent(type -> byType.computeIfAbsent(type, _ -> new ArrayList<>()).add(counter));
    }
    Map<String, List<Habit>> bySystem = new LinkedHashMap<>();
    byType.forEach(
        (type, counters) ->
            habit(type, counters)
                .ifPresent(
                    habit ->
                        bySystem
                            .computeIfAbsent(habit.systems.getFirst(), _ -> new ArrayList<>())
                            .add(habit)));
    return bySystem.values().stream()
        .filter(habits -> moves(habits) >= FEWEST_MOVES_A_FRAME * activity.frames())
        .map(habits -> finding(world, habits, activity.frames()))
        .toList();
  }

  /** A type that is only ever added, or a value that is set once on a new entity, is no habit. */
  private static Optional<Habit> habit(String type, List<Counter> counters) {
    long roundTrips = Math.min(sum(counters, Event.ADDED), sum(counters, Event.REMOVED));
    long resets = sum(counters, Event.SHARED_SET) - sum(counters, Event.CREATED);
    boolean shared = resets > 2 * roundTrips;
    long moves = shared ? resets : 2 * roundTrips;
    Set<Event> events = shared ? Set.of(Event.SHARED_SET) : Set.of(Event.ADDED, Event.REMOVED);
    List<String> systems =
        counters.stream()
            .filter(counter -> events.contains(counter.event()))
            .sorted(
                Comparator.comparingLong((Counter it) -> -it.count()).thenComparing(Counter::event))
            .map(Counter::system)
            .distinct()
            .toList();
    return moves > 0 ? Optional.of(new Habit(type, shared, moves, systems)) : Optional.empty();
  }

  private static long sum(List<Counter> counters, Event event) {
    return counters.stream().filter(it -> it.event() == event).mapToLong(Counter::count).sum();
  }

  private static long moves(List<Habit> habits) {
    return habits.stream().mapToLong(Habit::moves).sum();
  }

  private Finding finding(Examination world, List<Habit> unordered, long frames) {
    List<Habit> habits =
        unordered.stream().sorted(Comparator.comparingLong(it -> -it.moves)).toList();
    Function<Habit, String> nameOf = habit -> world.names.nameOf(TypeData.unknown(habit.type));
    List<String> toggled = habits.stream().filter(it -> !it.shared).map(nameOf).toList();
    List<String> reset = habits.stream().filter(Habit::shared).map(nameOf).toList();
    List<String> systems = habits.stream().flatMap(it -> it.systems.stream()).distinct().toList();
    List<String> ways = new ArrayList<>();
    List<String> fixes = new ArrayList<>();
    if (!toggled.isEmpty()) {
      ways.add("adding and removing " + Wording.list(toggled));
      fixes.add("Make " + Wording.list(toggled) + " enableable: a switch moves nothing.");
    }
    if (!reset.isEmpty()) {
      ways.add("setting " + Wording.list(reset));
      fixes.add(
          "Keep " + Wording.list(reset) + " in a plain component: writing one moves nothing.");
    }
    Set<ArchetypeInfo> holders = new LinkedHashSet<>();
    habits.forEach(habit -> holders.addAll(world.whatIf.holdersOf(habit.type)));
    List<String> rates =
        habits.stream().map(it -> nameOf.apply(it) + " " + Units.count(it.moves)).toList();
    return new FindingBuilder(id(), habits.stream().map(nameOf).toList(), holders)
        .evidence(Wording.agreeing(systems, "System", "Systems"), Wording.list(systems))
        .evidence("Moves in the last " + Units.count(frames, "frame"), Wording.list(rates))
        .cause(
            "Adding or removing a type, or setting a shared value, copies the whole entity to"
                + " another chunk and moves a second one into the gap.")
        .fix(String.join(" ", fixes))
        .summary(
            "%s %s %s a frame by %s."
                .formatted(
                    Wording.list(systems),
                    Wording.agreeing(systems, "moves", "move"),
                    Units.count(moves(habits) / frames, "entity"),
                    String.join(" and by ", ways)));
  }
}

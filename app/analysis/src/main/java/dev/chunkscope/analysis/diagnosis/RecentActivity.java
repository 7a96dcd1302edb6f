package dev.chunkscope.analysis.diagnosis;

import dev.chunkscope.census.Activity;
import dev.chunkscope.census.Activity.Counter;
import dev.chunkscope.census.Activity.Event;
import dev.chunkscope.census.ArchetypeInfo;
import dev.chunkscope.census.Census;
import dev.chunkscope.census.TypeInfo;
import dev.chunkscope.census.build.ActivityData.CounterData;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What systems did lately, as the rules ask about it. Without activity, no system did anything. */
final class RecentActivity {
  /** A shorter run cannot tell a habit from a start-up. */
  private static final int MIN_FRAMES = 10;

  private static final int MAX_BURST_FRAMES = 2;

  private final Census census;
  private final long frames;
  private final List<Counter> counters;
  private final List<Activity.QueryWalk> queries;
  private final List<Activity.Flow> flows;
  private final List<Activity.Move> moves;

  RecentActivity(Census census) {
    this.census = census;
    Optional<Activity> activity = census.activity();
    frames = activity.map(Activity::frames).orElse(0L);
    counters = activity.map(Activity::counters).orElse(List.of());
    queries = activity.map(Activity::queries).orElse(List.of());
    flows = activity.map(Activity::flows).orElse(List.of());
    moves = activity.map(Activity::moves).orElse(List.of());
  }

  /** Why rates cannot be judged, if they cannot. */
  Optional<Gap> whyTooShort() {
    return frames >= MIN_FRAMES
        ? Optional.empty()
        : Optional.of(
            new Gap(
                "it needs a world that has just run for " + MIN_FRAMES + " frames or more", false));
  }

  /** A count as a rate; 0 where the run is too short to tell one. */
  long perFrame(long count) {
    return frames < MIN_FRAMES ? 0 : Math.round((double) count / frames);
  }

  /** Whether these events are known to have come in one burst, as when a level loads. */
  static boolean isBurst(Stream<Counter> events) {
    return events.mapToLong(CounterData::framesOf).allMatch(it -> it > 0 && it <= MAX_BURST_FRAMES);
  }

  /** Whether a system added these types only in one burst. */
  boolean addedInABurst(String system, List<TypeInfo> types) {
    List<Counter> added =
        types.stream()
            .flatMap(type -> countersOf(Event.ADDED, type))
            .filter(it -> it.system().equals(system))
            .toList();
    return !added.isEmpty() && isBurst(added.stream());
  }

  long frames() {
    return frames;
  }

  List<Counter> counters() {
    return counters;
  }

  List<Activity.Move> moves() {
    return moves;
  }

  long count(Event event, TypeInfo type) {
    return countersOf(event, type).mapToLong(Counter::count).sum();
  }

  Stream<Counter> countersOf(Event event, TypeInfo type) {
    return counters.stream()
        .filter(it -> it.event() == event && it.type().equals(Optional.of(type.name())));
  }

  long entitiesGainedBy(Collection<ArchetypeInfo> archetypes) {
    return flowsOf(archetypes).mapToLong(Activity.Flow::entitiesGained).sum();
  }

  long entitiesLostBy(Collection<ArchetypeInfo> archetypes) {
    return flowsOf(archetypes).mapToLong(Activity.Flow::entitiesLost).sum();
  }

  long entitiesDestroyedIn(Collection<ArchetypeInfo> archetypes) {
    Set<String> ids = idsOf(archetypes);
    return moves.stream()
        .filter(move -> move.to().isEmpty() && move.from().filter(ids::contains).isPresent())
        .mapToLong(Activity.Move::entities)
        .sum();
  }

  /** By archetype id, the entities that were created in it or copied to it, and so took a slot. */
  Map<String, Long> arrivalsById() {
    Map<String, Long> arrivals = new HashMap<>();
    for (Activity.Move move : moves) {
      if (move.relabelledChunks() == 0) {
        move.to().ifPresent(id -> arrivals.merge(id, move.entities(), Long::sum));
      }
    }
    return arrivals;
  }

  /** The ids of the archetypes that entities entered, unless most of those were only just made. */
  Set<String> archetypesInReuse() {
    Set<String> entered =
        flows.stream()
            .filter(flow -> flow.entitiesGained() > 0)
            .map(Activity.Flow::archetype)
            .collect(Collectors.toSet());
    long made = census.activity().map(it -> it.total(Event.ARCHETYPES_MADE)).orElse(0L);
    return 2 * made < entered.size() ? entered : Set.of();
  }

  /** Whether queries ran, and none would walk the archetype without one of these types. */
  boolean everyQueryNeeds(List<TypeInfo> types, ArchetypeInfo archetype) {
    Set<String> names = namesOf(types);
    return !queries.isEmpty()
        && queriesOver(archetype).noneMatch(query -> Collections.disjoint(query.types(), names));
  }

  /** The systems with a query for both one of these types and other data of the archetype. */
  List<String> thoseWhoJoin(List<TypeInfo> types, ArchetypeInfo archetype) {
    Set<String> names = namesOf(types);
    return queriesOver(archetype)
        .filter(
            query ->
                !Collections.disjoint(query.types(), names) && !names.containsAll(query.types()))
        .map(Activity.QueryWalk::system)
        .filter(system -> !system.equals(Blame.OUTSIDE_SYSTEMS))
        .distinct()
        .toList();
  }

  /** The systems with a query whose required types one of these archetypes has. */
  List<String> walkersOf(List<ArchetypeInfo> archetypes) {
    Set<Activity.QueryWalk> matching = new LinkedHashSet<>();
    for (int i = 0; i < archetypes.size() && matching.size() < queries.size(); i++) {
      if (!archetypes.get(i).isPrefab()) {
        queriesOver(archetypes.get(i)).forEach(matching::add);
      }
    }
    return matching.stream()
        .filter(query -> !query.system().equals(Blame.OUTSIDE_SYSTEMS))
        .sorted(Comparator.comparingLong(query -> -query.chunks()))
        .map(Activity.QueryWalk::system)
        .distinct()
        .toList();
  }

  private Stream<Activity.QueryWalk> queriesOver(ArchetypeInfo archetype) {
    Set<String> names = namesOf(archetype.types());
    return queries.stream()
        .filter(query -> !query.types().isEmpty() && names.containsAll(query.types()));
  }

  private Stream<Activity.Flow> flowsOf(Collection<ArchetypeInfo> archetypes) {
    Set<String> ids = flows.isEmpty() ? Set.of() : idsOf(archetypes);
    return flows.stream().filter(flow -> ids.contains(flow.archetype()));
  }

  static Set<String> idsOf(Collection<ArchetypeInfo> archetypes) {
    return archetypes.stream().map(ArchetypeInfo::id).collect(Collectors.toSet());
  }

  static Set<String> namesOf(Collection<TypeInfo> types) {
    return types.stream().map(TypeInfo::name).collect(Collectors.toSet());
  }
}

package dev.chunkscope.analysis.diagnosis;

import dev.chunkscope.census.Activity;
import dev.chunkscope.census.Activity.Counter;
import dev.chunkscope.census.Activity.Event;
import dev.chunkscope.census.ArchetypeInfo;
import dev.chunkscope.census.Census;
import dev.chunkscope.census.TypeInfo;
import dev.chunkscope.census.build.Profile;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.function.Function;
import java.util.function.ToLongFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What systems did lately, as the rules ask about it. Without activity, no system did anything. */
final class RecentActivity {
  /** A shorter run cannot tell a habit from a start-up. */
  private static final int MIN_FRAMES = 10;

  /** A system is blamed only if it did this share of what the worst one did. */
  private static final double MIN_BLAME_SHARE = 0.1;

  private static final int MAX_SITES = 2;

  private static final String OUTSIDE_SYSTEMS = "(outside systems)";

  private final Census census;
  private final long frames;
  private final List<Counter> counters;
  private final List<Activity.QueryWalk> queries;
  private final List<Activity.Flow> flows;
  private final List<Activity.Move> moves;
  private final List<Activity.SharedFilter> filters;

  RecentActivity(Census census) {
    this.census = census;
    Optional<Activity> activity = census.activity();
    frames = activity.map(Activity::frames).orElse(0L);
    counters = activity.map(Activity::counters).orElse(List.of());
    queries = activity.map(Activity::queries).orElse(List.of());
    flows = activity.map(Activity::flows).orElse(List.of());
    moves = activity.map(Activity::moves).orElse(List.of());
    filters = activity.map(Activity::filters).orElse(List.of());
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
    return countersOf(event, List.of(type)).mapToLong(Counter::count).sum();
  }

  /** The systems that caused an event, whatever the type. */
  List<String> blame(Event event) {
    return worstFirst(
        counters.stream().filter(it -> it.event() == event && it.type().isEmpty()),
        Counter::system,
        Counter::count);
  }

  /** The systems that caused an event for these types. */
  List<String> blame(Event event, List<TypeInfo> types) {
    return worstFirst(countersOf(event, types), Counter::system, Counter::count);
  }

  /** The systems that add these types more than they remove them, or else create their holders. */
  List<String> thoseWhoAdd(List<TypeInfo> types, List<ArchetypeInfo> holders) {
    List<String> net =
        worstFirst(
            Stream.concat(countersOf(Event.ADDED, types), countersOf(Event.REMOVED, types)),
            Counter::system,
            it -> it.event() == Event.ADDED ? it.count() : -it.count());
    return Stream.of(net, blame(Event.ADDED, types), chunkMakersIn(holders))
        .filter(systems -> !systems.isEmpty())
        .findFirst()
        .orElse(List.of());
  }

  /** The systems that leave these archetypes with more chunks than they found. */
  List<String> chunkMakersIn(Collection<ArchetypeInfo> archetypes) {
    return worstFirst(flowsOf(archetypes), Activity.Flow::system, Activity.Flow::netChunks);
  }

  List<String> entityAddersIn(Collection<ArchetypeInfo> archetypes) {
    return worstFirst(flowsOf(archetypes), Activity.Flow::system, Activity.Flow::netEntities);
  }

  List<String> entityRemoversIn(Collection<ArchetypeInfo> archetypes) {
    return worstFirst(flowsOf(archetypes), Activity.Flow::system, it -> -it.netEntities());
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

  /** The systems whose queries filter by a value of this shared type. */
  List<String> filtersBy(TypeInfo type) {
    return filters.stream()
        .filter(filter -> filter.type().equals(type.name()))
        .map(filter -> filter.system().equals(OUTSIDE_SYSTEMS) ? "The game" : filter.system())
        .distinct()
        .toList();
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
        .filter(system -> !system.equals(OUTSIDE_SYSTEMS))
        .distinct()
        .toList();
  }

  /** The systems with a query whose required types one of these archetypes has. */
  List<Finding.Walker> walkersOf(List<ArchetypeInfo> archetypes) {
    Set<Activity.QueryWalk> matching = new LinkedHashSet<>();
    for (int i = 0; i < archetypes.size() && matching.size() < queries.size(); i++) {
      if (!archetypes.get(i).isPrefab()) {
        queriesOver(archetypes.get(i)).forEach(matching::add);
      }
    }
    return matching.stream()
        .filter(query -> !query.system().equals(OUTSIDE_SYSTEMS))
        .sorted(Comparator.comparingLong(query -> -query.chunks()))
        .map(Activity.QueryWalk::system)
        .distinct()
        .map(system -> new Finding.Walker(system, medianNanosOf(system)))
        .sorted(Comparator.comparingLong(walker -> -walker.medianNanos().orElse(0)))
        .toList();
  }

  /** Where these systems were most often seen to make chunks of these archetypes. */
  List<String> sitesOf(List<String> systems, List<ArchetypeInfo> archetypes) {
    List<Profile.CallSite> sites = Profile.of(census).map(Profile::sites).orElse(List.of());
    Set<String> ids = sites.isEmpty() ? Set.of() : idsOf(archetypes);
    return sites.stream()
        .filter(site -> systems.contains(site.system()) && ids.contains(site.archetype()))
        .map(Profile.CallSite::place)
        .distinct()
        .limit(MAX_SITES)
        .toList();
  }

  private OptionalLong medianNanosOf(String system) {
    return Profile.of(census)
        .flatMap(profile -> profile.system(system))
        .map(Profile.SystemCost::medianNanos)
        .orElse(OptionalLong.empty());
  }

  /** Systems by the sum of their scores, without those that did little or nothing. */
  static <T> List<String> worstFirst(
      Stream<T> items, Function<T, String> system, ToLongFunction<T> score) {
    Map<String, Long> sums =
        items.collect(
            Collectors.groupingBy(system, LinkedHashMap::new, Collectors.summingLong(score)));
    long worst = sums.values().stream().mapToLong(Long::longValue).max().orElse(0);
    return sums.entrySet().stream()
        .filter(sum -> sum.getValue() > 0 && sum.getValue() >= MIN_BLAME_SHARE * worst)
        .filter(sum -> !sum.getKey().equals(OUTSIDE_SYSTEMS))
        .sorted(Map.Entry.<String, Long>comparingByValue().reversed())
        .map(Map.Entry::getKey)
        .toList();
  }

  private Stream<Activity.QueryWalk> queriesOver(ArchetypeInfo archetype) {
    Set<String> names = namesOf(archetype.types());
    return queries.stream()
        .filter(query -> !query.types().isEmpty() && names.containsAll(query.types()));
  }

  private Stream<Counter> countersOf(Event event, List<TypeInfo> types) {
    Set<String> names = namesOf(types);
    return counters.stream()
        .filter(it -> it.event() == event && it.type().filter(names::contains).isPresent());
  }

  private Stream<Activity.Flow> flowsOf(Collection<ArchetypeInfo> archetypes) {
    Set<String> ids = flows.isEmpty() ? Set.of() : idsOf(archetypes);
    return flows.stream().filter(flow -> ids.contains(flow.archetype()));
  }

  private static Set<String> idsOf(Collection<ArchetypeInfo> archetypes) {
    return archetypes.stream().map(ArchetypeInfo::id).collect(Collectors.toSet());
  }

  private static Set<String> namesOf(List<TypeInfo> types) {
    return types.stream().map(TypeInfo::name).collect(Collectors.toSet());
  }
}

package dev.chunkscope.analysis.diagnosis;

import dev.chunkscope.census.Activity;
import dev.chunkscope.census.Activity.Counter;
import dev.chunkscope.census.Activity.Event;
import dev.chunkscope.census.ArchetypeInfo;
import dev.chunkscope.census.Census;
import dev.chunkscope.census.TypeInfo;
import dev.chunkscope.census.build.Profile;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.ToLongFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Names the systems behind a finding, the worst first. It asks the recent frames and, if the fault
 * is older than those, all the frames that were watched.
 */
final class Blame {
  /** What is done between systems, which no system can be blamed for. */
  static final String OUTSIDE_SYSTEMS = "(outside systems)";

  /** A system is blamed only if it did this share of what the worst one did. */
  private static final double MIN_SHARE = 0.1;

  private static final int MAX_SITES = 2;

  private final Optional<Profile> profile;
  private final List<Activity> runs;

  Blame(Census census) {
    profile = Profile.of(census);
    runs =
        Stream.concat(census.activity().stream(), profile.map(Profile::activity).stream()).toList();
  }

  /** Systems by the sum of their scores, without those that did little or nothing. */
  static <T> List<String> worstFirst(
      Stream<T> items, Function<T, String> system, ToLongFunction<T> score) {
    Map<String, Long> sums =
        items.collect(
            Collectors.groupingBy(system, LinkedHashMap::new, Collectors.summingLong(score)));
    long worst = sums.values().stream().mapToLong(Long::longValue).max().orElse(0);
    return sums.entrySet().stream()
        .filter(sum -> sum.getValue() > 0 && sum.getValue() >= MIN_SHARE * worst)
        .filter(sum -> !sum.getKey().equals(OUTSIDE_SYSTEMS))
        .sorted(Map.Entry.<String, Long>comparingByValue().reversed())
        .map(Map.Entry::getKey)
        .toList();
  }

  /** Those that caused an event, whatever the type. */
  List<String> forEvent(Event event) {
    return byCounters(it -> it.event() == event && it.type().isEmpty() ? it.count() : 0);
  }

  /** Those that caused an event for these types. */
  List<String> forEvent(Event event, List<TypeInfo> types) {
    Predicate<Counter> ours = isOf(types);
    return byCounters(it -> it.event() == event && ours.test(it) ? it.count() : 0);
  }

  /** Those that add these types more than they remove them, or else that create their holders. */
  List<String> forAdding(List<TypeInfo> types, List<ArchetypeInfo> holders) {
    Predicate<Counter> ours = isOf(types);
    Map<Event, Long> signs = Map.of(Event.ADDED, 1L, Event.REMOVED, -1L);
    List<String> net =
        byCounters(it -> ours.test(it) ? it.count() * signs.getOrDefault(it.event(), 0L) : 0);
    return firstNamed(Stream.of(net, forEvent(Event.ADDED, types), forChunksIn(holders)));
  }

  /** Those that leave these archetypes with more chunks than they found. */
  List<String> forChunksIn(Collection<ArchetypeInfo> archetypes) {
    return byFlows(archetypes, Activity.Flow::netChunks);
  }

  List<String> forEntitiesIn(Collection<ArchetypeInfo> archetypes) {
    return byFlows(archetypes, Activity.Flow::netEntities);
  }

  List<String> forLossesIn(Collection<ArchetypeInfo> archetypes) {
    return byFlows(archetypes, flow -> -flow.netEntities());
  }

  /** Those whose queries filter by a value of this shared type, however seldom. */
  List<String> forFilteringBy(TypeInfo type) {
    return runs.stream()
        .flatMap(run -> run.filters().stream())
        .filter(filter -> filter.type().equals(type.name()))
        .map(filter -> filter.system().equals(OUTSIDE_SYSTEMS) ? "The game" : filter.system())
        .distinct()
        .toList();
  }

  /** Where these systems were most often seen to make chunks of these archetypes. */
  List<String> sitesOf(List<String> systems, List<ArchetypeInfo> archetypes) {
    List<Profile.CallSite> sites = profile.map(Profile::sites).orElse(List.of());
    Set<String> ids = sites.isEmpty() ? Set.of() : RecentActivity.idsOf(archetypes);
    return sites.stream()
        .filter(site -> systems.contains(site.system()) && ids.contains(site.archetype()))
        .map(Profile.CallSite::place)
        .distinct()
        .limit(MAX_SITES)
        .toList();
  }

  /** These systems with their times, the slowest first. */
  List<Finding.Walker> timed(List<String> systems) {
    return systems.stream()
        .map(
            name ->
                new Finding.Walker(
                    name,
                    profile
                        .flatMap(it -> it.system(name))
                        .map(Profile.SystemCost::medianNanos)
                        .orElse(OptionalLong.empty())))
        .sorted(Comparator.comparingLong(walker -> -walker.medianNanos().orElse(0)))
        .toList();
  }

  private List<String> byCounters(ToLongFunction<Counter> score) {
    return firstNamed(
        runs.stream().map(run -> worstFirst(run.counters().stream(), Counter::system, score)));
  }

  private List<String> byFlows(
      Collection<ArchetypeInfo> archetypes, ToLongFunction<Activity.Flow> score) {
    Set<String> ids = runs.isEmpty() ? Set.of() : RecentActivity.idsOf(archetypes);
    return firstNamed(
        runs.stream()
            .map(run -> run.flows().stream().filter(flow -> ids.contains(flow.archetype())))
            .map(flows -> worstFirst(flows, Activity.Flow::system, score)));
  }

  private static List<String> firstNamed(Stream<List<String>> answers) {
    return answers.filter(systems -> !systems.isEmpty()).findFirst().orElse(List.of());
  }

  private static Predicate<Counter> isOf(List<TypeInfo> types) {
    Set<String> names = RecentActivity.namesOf(types);
    return counter -> counter.type().filter(names::contains).isPresent();
  }
}

package dev.chunkscope.analysis.systems;

import dev.chunkscope.census.Activity;
import dev.chunkscope.census.build.Profile;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * One system over the frames of a profile.
 *
 * @param events how often it caused each, leaving out those that it never did
 * @param flows by archetype, the largest net gain of chunks first
 */
public record SystemSummary(
    Profile.SystemCost cost,
    long chunksWalked,
    long entitiesWalked,
    Map<Activity.Event, Long> events,
    List<Activity.Flow> flows,
    List<Profile.CallSite> sites) {

  /** Every system of a profile, slowest first. Where times are unknown, by net chunks. */
  public static List<SystemSummary> of(Profile profile) {
    Activity activity = profile.activity();
    var walks = bySystem(activity.queries(), Activity.QueryWalk::system);
    var counters = bySystem(activity.counters(), Activity.Counter::system);
    var flows = bySystem(activity.flows(), Activity.Flow::system);
    var sites = bySystem(profile.sites(), Profile.CallSite::system);
    return profile.systems().stream()
        .map(
            cost ->
                new SystemSummary(
                    cost,
                    walks.apply(cost).mapToLong(Activity.QueryWalk::chunks).sum(),
                    walks.apply(cost).mapToLong(Activity.QueryWalk::entities).sum(),
                    counters
                        .apply(cost)
                        .filter(it -> it.type().isEmpty())
                        .collect(
                            Collectors.toMap(
                                Activity.Counter::event, Activity.Counter::count, Long::sum)),
                    flows
                        .apply(cost)
                        .sorted(Comparator.comparingLong(it -> -it.netChunks()))
                        .toList(),
                    sites.apply(cost).toList()))
        .sorted(
            Comparator.<SystemSummary>comparingLong(it -> -it.cost.totalNanos().orElse(0))
                .thenComparingLong(it -> -it.netChunks()))
        .toList();
  }

  public String name() {
    return cost.name();
  }

  public long netChunks() {
    return flows.stream().mapToLong(Activity.Flow::netChunks).sum();
  }

  public long netEntities() {
    return flows.stream().mapToLong(Activity.Flow::netEntities).sum();
  }

  public long count(Activity.Event event) {
    return events.getOrDefault(event, 0L);
  }

  private static <T> Function<Profile.SystemCost, Stream<T>> bySystem(
      List<T> rows, Function<T, String> system) {
    Map<String, List<T>> groups = rows.stream().collect(Collectors.groupingBy(system));
    return cost -> groups.getOrDefault(cost.name(), List.of()).stream();
  }
}

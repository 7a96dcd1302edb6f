package dev.chunkscope.ui.timeline;

import dev.chunkscope.analysis.systems.SystemSummary;
import dev.chunkscope.census.Activity;
import dev.chunkscope.census.build.Profile;
import dev.chunkscope.live.Span;
import dev.chunkscope.ui.state.AnalysedCensus;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * What one system cost and did over some frames: in all, to one archetype, or to one type.
 *
 * @param whole the system's figures, in its own row
 * @param flow what an archetype gained and lost, in its row
 * @param callSite the line that made most of that archetype's chunks; empty if none was seen
 * @param parts the system's rows for each archetype and each type; none in such a row
 */
record SystemRow(
    String system,
    String name,
    Optional<SystemSummary> whole,
    Optional<Activity.Flow> flow,
    Map<Activity.Event, Long> counts,
    String callSite,
    List<SystemRow> parts) {

  /** A row for each system. Archetypes go by their names in the census that the window shows. */
  static List<SystemRow> of(Profile profile, AnalysedCensus shown) {
    Map<String, List<Activity.Counter>> typed =
        profile.activity().counters().stream()
            .filter(counter -> counter.type().isPresent())
            .collect(Collectors.groupingBy(Activity.Counter::system));
    List<SystemRow> rows = new ArrayList<>();
    for (SystemSummary system : SystemSummary.of(profile)) {
      List<SystemRow> parts = new ArrayList<>();
      system.flows().forEach(flow -> parts.add(ofArchetype(system, flow, shown)));
      parts.addAll(ofTypes(system.name(), typed.getOrDefault(system.name(), List.of())));
      rows.add(
          new SystemRow(
              system.name(),
              system.name(),
              Optional.of(system),
              Optional.empty(),
              system.events(),
              "",
              parts));
    }
    return rows;
  }

  /** The rows of a saved world, which has counts and no times. */
  static List<SystemRow> of(Activity activity, AnalysedCensus shown) {
    OptionalLong unknown = OptionalLong.empty();
    List<Profile.SystemCost> systems =
        Stream.concat(
                activity.counters().stream().map(Activity.Counter::system),
                activity.queries().stream().map(Activity.QueryWalk::system))
            .distinct()
            .map(name -> new Profile.SystemCost(name, 0, unknown, unknown, unknown, unknown))
            .toList();
    return of(new Profile(activity, systems, List.of()), shown);
  }

  private static SystemRow ofArchetype(
      SystemSummary system, Activity.Flow flow, AnalysedCensus shown) {
    String id = flow.archetype();
    String name = shown.census().archetype(id).map(shown.names()::nameOf).orElse("#" + id);
    String site =
        system.sites().stream()
            .filter(it -> it.archetype().equals(id))
            .findFirst()
            .map(Profile.CallSite::place)
            .orElse("");
    return new SystemRow(
        system.name(), name, Optional.empty(), Optional.of(flow), Map.of(), site, List.of());
  }

  private static List<SystemRow> ofTypes(String system, List<Activity.Counter> counters) {
    Map<String, Map<Activity.Event, Long>> byType = new LinkedHashMap<>();
    for (Activity.Counter counter : counters) {
      byType
          .computeIfAbsent(counter.type().orElseThrow(), _ -> new EnumMap<>(Activity.Event.class))
          .merge(counter.event(), counter.count(), Long::sum);
    }
    return byType.entrySet().stream()
        .map(
            type ->
                new SystemRow(
                    system,
                    "Type " + type.getKey(),
                    Optional.empty(),
                    Optional.empty(),
                    type.getValue(),
                    "",
                    List.of()))
        .toList();
  }

  Object key() {
    return List.of(system, flow.map(Activity.Flow::archetype).orElse(name));
  }

  boolean isSystem() {
    return whole.isPresent();
  }

  /** Whether it counts chunks: a system and an archetype do, and a type does not. */
  boolean hasChunks() {
    return isSystem() || flow.isPresent();
  }

  long netChunks() {
    return whole
        .map(SystemSummary::netChunks)
        .or(() -> flow.map(Activity.Flow::netChunks))
        .orElse(0L);
  }

  long netEntities() {
    return whole
        .map(SystemSummary::netEntities)
        .or(() -> flow.map(Activity.Flow::netEntities))
        .orElse(0L);
  }

  long count(Activity.Event event) {
    return counts.getOrDefault(event, 0L);
  }

  long moves() {
    return Span.MOVES.stream().mapToLong(this::count).sum();
  }

  OptionalLong cost(Function<Profile.SystemCost, OptionalLong> figure) {
    return whole.map(SystemSummary::cost).map(figure).orElse(OptionalLong.empty());
  }

  /** The chunks that its queries walk in an average run; empty if they walk none. */
  OptionalLong chunksPerRun() {
    return whole.stream()
        .filter(it -> it.chunksWalked() > 0 && it.cost().runs() > 0)
        .mapToLong(it -> Math.round((double) it.chunksWalked() / (double) it.cost().runs()))
        .findAny();
  }

  /** Its time, over the entities that its queries walked; empty if they walked none. */
  OptionalLong nanosPerEntity() {
    long entities = whole.map(SystemSummary::entitiesWalked).orElse(0L);
    return cost(Profile.SystemCost::totalNanos).stream()
        .filter(_ -> entities > 0)
        .map(nanos -> Math.ceilDiv(nanos, entities))
        .findAny();
  }
}

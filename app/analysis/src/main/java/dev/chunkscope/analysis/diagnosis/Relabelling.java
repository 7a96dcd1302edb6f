package dev.chunkscope.analysis.diagnosis;

import dev.chunkscope.census.Activity;
import dev.chunkscope.census.Activity.Event;
import dev.chunkscope.census.ArchetypeInfo;
import dev.chunkscope.census.TypeInfo;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Systems that change a few arrivals by query in every frame. Such a change relabels their chunk
 * and merges nothing, so each frame leaves a thin chunk behind.
 *
 * @param ends the holed archetypes in which those chunks pile up
 */
record Relabelling(List<Step> steps, List<ArchetypeInfo> ends) {
  /** Relabelled chunks make holes if they are at most this full. */
  private static final double MAX_FILL = 0.5;

  /**
   * The share of the relabelled entities that must be arrivals. Tagging everyone makes no holes.
   */
  private static final double MIN_ARRIVAL_SHARE = 0.75;

  /** One change by query. It starts and ends in one archetype if it sets a shared value. */
  record Step(Activity.Move move, ArchetypeInfo from, ArchetypeInfo to) {}

  static Relabelling into(Set<ArchetypeInfo> holed, RuleContext context) {
    List<Step> fed = fedByArrivals(context);
    Set<ArchetypeInfo> leadOn = new HashSet<>(holed);
    List<Step> steps = new ArrayList<>();
    for (Step step : fed.reversed()) {
      if (leadOn.contains(step.to)) {
        steps.addFirst(step);
        leadOn.add(step.from);
      }
    }
    return new Relabelling(
        steps, steps.stream().map(Step::to).filter(holed::contains).distinct().toList());
  }

  /** The thin relabellings that arrivals account for, each after those that feed it. */
  private static List<Step> fedByArrivals(RuleContext context) {
    Map<String, Long> arrivals = context.activity.arrivalsById();
    List<Step> waiting = new ArrayList<>();
    for (Activity.Move move : context.activity.moves()) {
      Optional<ArchetypeInfo> from = move.from().flatMap(context.census::archetype);
      Optional<ArchetypeInfo> to = move.to().flatMap(context.census::archetype);
      if (from.isPresent() && to.isPresent() && isThin(move, to.get())) {
        waiting.add(new Step(move, from.get(), to.get()));
      }
    }
    List<Step> fed = new ArrayList<>();
    for (int before = -1; before < fed.size(); ) {
      before = fed.size();
      for (Iterator<Step> rest = waiting.iterator(); rest.hasNext(); ) {
        Step step = rest.next();
        if (arrivals.getOrDefault(step.from.id(), 0L) >= MIN_ARRIVAL_SHARE * step.move.entities()) {
          rest.remove();
          fed.add(step);
          arrivals.merge(step.to.id(), step.move.entities(), Long::sum);
        }
      }
    }
    return fed;
  }

  private static boolean isThin(Activity.Move move, ArchetypeInfo to) {
    return move.relabelledChunks() > 1
        && move.entities() <= MAX_FILL * move.relabelledChunks() * to.capacity().orElse(0);
  }

  List<String> systems() {
    return Blame.worstFirst(
        steps.stream(), it -> it.move.system(), it -> it.move.relabelledChunks());
  }

  /** The chunks that reached the holed archetypes. */
  long chunks() {
    return steps.stream()
        .filter(it -> ends.contains(it.to))
        .mapToLong(it -> it.move.relabelledChunks())
        .sum();
  }

  List<TypeInfo> added() {
    return steps.stream().flatMap(it -> onlyIn(it.to, it.from)).distinct().toList();
  }

  List<TypeInfo> removed() {
    return steps.stream().flatMap(it -> onlyIn(it.from, it.to)).distinct().toList();
  }

  /** The shared types whose values are set. */
  List<TypeInfo> set(RecentActivity activity) {
    return steps.stream()
        .filter(step -> step.from.equals(step.to))
        .flatMap(step -> step.to.sharedTypes().stream())
        .filter(type -> activity.count(Event.SHARED_SET, type) > 0)
        .distinct()
        .toList();
  }

  /** Whether the arrivals are new entities, and not old ones that some other change brought. */
  boolean isOfNewEntities(RuleContext context) {
    Optional<String> first = steps.getFirst().move.from();
    long created =
        context.activity.moves().stream()
            .filter(move -> move.from().isEmpty() && move.to().equals(first))
            .mapToLong(Activity.Move::entities)
            .sum();
    return created >= MIN_ARRIVAL_SHARE * steps.getFirst().move.entities()
        || NewEntities.stepsIn(context).stream().anyMatch(step -> step.move().to().equals(first));
  }

  private static Stream<TypeInfo> onlyIn(ArchetypeInfo one, ArchetypeInfo other) {
    return one.types().stream().filter(type -> !other.types().contains(type));
  }
}

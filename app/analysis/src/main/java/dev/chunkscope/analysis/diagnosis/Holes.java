package dev.chunkscope.analysis.diagnosis;

import dev.chunkscope.analysis.whatif.Change;
import dev.chunkscope.analysis.whatif.Prediction;
import dev.chunkscope.census.ArchetypeInfo;
import dev.chunkscope.census.Totals;
import dev.chunkscope.census.TypeInfo;
import dev.chunkscope.text.Units;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Chunks left part-full. Either entities have gone from them, and compacting mends it, or a system
 * relabels a few new entities' chunk in every frame, and the holes would come straight back.
 */
final class Holes implements Rule {
  private static final double MIN_HOLE_SHARE = 0.2;

  /** Relabelled chunks make holes if they are at most this full. */
  private static final double MAX_RELABELLED_FILL = 0.5;

  @Override
  public Optional<Gap> lacks(RuleContext context) {
    return context.unknownIn(
        "capacities or shared values", it -> it.totals().holeChunks().isPresent());
  }

  @Override
  public List<Finding> examine(RuleContext context) {
    Set<ArchetypeInfo> holed =
        context.archetypes.stream()
            .filter(it -> !it.isMeta() && holesOf(it) >= MIN_HOLE_SHARE * it.chunks())
            .collect(Collectors.toCollection(LinkedHashSet::new));
    if (context.bytesOf(holed.stream().mapToLong(Holes::holesOf).sum()) < RuleContext.MIN_SAVING) {
      return List.of();
    }
    List<NewEntities.Step> relabelling = relabelling(context, holed);
    List<ArchetypeInfo> relabelled =
        relabelling.stream().map(NewEntities.Step::to).filter(holed::contains).distinct().toList();
    relabelled.forEach(holed::remove);
    return Stream.of(
            compact(context, relabelled)
                .map(fixed -> ofRelabelling(context, relabelled, relabelling, fixed)),
            compact(context, holed).map(fixed -> ofDeaths(context, holed, fixed)))
        .flatMap(Optional::stream)
        .toList();
  }

  private static long holesOf(ArchetypeInfo archetype) {
    return archetype.totals().holeChunks().orElse(0);
  }

  /** The steps that relabel thin chunks of new entities, on their way into these archetypes. */
  private static List<NewEntities.Step> relabelling(RuleContext context, Set<ArchetypeInfo> holed) {
    Set<ArchetypeInfo> fed = new HashSet<>(holed);
    List<NewEntities.Step> steps = new ArrayList<>();
    for (NewEntities.Step step : NewEntities.stepsIn(context).reversed()) {
      long slots = step.move().relabelledChunks() * step.to().capacity().orElse(0);
      if (fed.contains(step.to())
          && step.move().relabelledChunks() > 1
          && step.move().entities() <= MAX_RELABELLED_FILL * slots) {
        steps.addFirst(step);
        fed.add(step.from());
      }
    }
    return steps;
  }

  private static Optional<Prediction> compact(
      RuleContext context, Collection<ArchetypeInfo> holed) {
    if (holed.isEmpty()) {
      return Optional.empty();
    }
    boolean all =
        context.census.archetypes().stream().filter(it -> holesOf(it) > 0).count() == holed.size();
    Change change =
        all
            ? Change.Compact.ALL
            : new Change.Compact(holed.stream().map(ArchetypeInfo::id).toList());
    return context.predict(change).filter(context::isWorthIt);
  }

  private static FindingBuilder start(
      RuleContext context,
      List<TypeInfo> subjects,
      Collection<ArchetypeInfo> holed,
      Prediction fixed) {
    return new FindingBuilder(context, RuleId.HOLES, subjects, holed)
        .reaching(fixed.touched())
        .occupancy()
        .evidence("Chunks needed", fixed.touchedAfter().chunks(), Unit.CHUNKS);
  }

  private static String complaint(RuleContext context, Collection<ArchetypeInfo> holed) {
    Totals totals = Totals.of(holed);
    return "%s take %s where %s would do"
        .formatted(
            context.entitiesOf(holed),
            Units.count(totals.chunks(), "chunk"),
            Units.count(totals.chunks() - totals.holeChunks().orElse(0)));
  }

  private static Finding ofDeaths(
      RuleContext context, Collection<ArchetypeInfo> holed, Prediction fixed) {
    String advice =
        context.language.pick(
            "Compact the world after a wave of entities has gone.",
            "Entities has no call that compacts. After a wave of entities has gone, add a small data"
                + " component to a query of these and remove it again, which repacks them.");
    return start(context, List.of(), holed, fixed)
        .blame(context.activity.entityRemoversIn(holed))
        .cause(
            "A chunk is freed only when its last entity leaves, and nothing moves the survivors together.")
        .otherWay(Advice.saying("Leave it, if new entities will soon fill the holes."))
        .build(
            complaint(context, holed) + ", because others have left holes between them.",
            context.advise(Remedy.COMPACT, advice, fixed));
  }

  private static Finding ofRelabelling(
      RuleContext context,
      List<ArchetypeInfo> holed,
      List<NewEntities.Step> steps,
      Prediction fixed) {
    List<TypeInfo> types =
        steps.stream().flatMap(step -> step.gained().stream()).distinct().toList();
    List<String> systems =
        RecentActivity.worstFirst(
            steps.stream(), step -> step.move().system(), step -> step.move().relabelledChunks());
    long chunks =
        steps.stream()
            .filter(step -> holed.contains(step.to()))
            .mapToLong(step -> step.move().relabelledChunks())
            .sum();
    return start(context, types, holed, fixed)
        .evidence(
            "Chunks relabelled in the last " + Units.count(context.activity.frames(), "frame"),
            chunks,
            Unit.CHUNKS)
        .blame(systems)
        .cause(
            "Adding a tag, a shared type or a chunk component to a whole query relabels its chunks"
                + " and never merges them. So each frame's new entities keep a chunk to themselves."
                + " Compacting would not last.")
        .build(
            "%s. %s %s to each frame's new ones by query, which leaves them a chunk of their own."
                .formatted(
                    complaint(context, holed), Phrases.doing(systems, "add"), context.list(types)),
            Advice.to(
                    Remedy.ADD_AT_SPAWN,
                    "Put %s on the prefab, or create the entities with %s."
                        .formatted(context.list(types), Phrases.agreeing(types, "it", "them")))
                .priced(Price.of(fixed))
                .withEdit(NewEntities.edit(context, systems, types, true))
                .withCaution(NewEntities.CAUTION));
  }
}

package dev.chunkscope.analysis.diagnosis;

import dev.chunkscope.analysis.whatif.Change;
import dev.chunkscope.analysis.whatif.Prediction;
import dev.chunkscope.census.ArchetypeInfo;
import dev.chunkscope.census.Totals;
import dev.chunkscope.census.TypeInfo;
import dev.chunkscope.text.Units;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Chunks left part-full. Either entities have gone from them, and compacting mends it, or a system
 * relabels a few new entities' chunk in every frame, and the holes would come straight back.
 */
final class Holes implements Rule {
  private static final double MIN_HOLE_SHARE = 0.2;

  /** Holes that arrivals would have filled this many times lately come and go by themselves. */
  private static final int MIN_REFILLS = 3;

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
    Relabelling relabelling = Relabelling.into(holed, context);
    relabelling.ends().forEach(holed::remove);
    holed.removeIf(refilledIn(context.activity));
    return Stream.of(
            compact(context, relabelling.ends())
                .map(fixed -> ofRelabelling(context, relabelling, fixed)),
            compact(context, holed).map(fixed -> ofDeaths(context, holed, fixed)))
        .flatMap(Optional::stream)
        .toList();
  }

  /** Tells the archetypes whose holes come and go by themselves. */
  static Predicate<ArchetypeInfo> refilledIn(RecentActivity activity) {
    Map<String, Long> arrivals = activity.arrivalsById();
    return it ->
        arrivals.getOrDefault(it.id(), 0L) >= MIN_REFILLS * holesOf(it) * it.capacity().orElse(0);
  }

  private static long holesOf(ArchetypeInfo archetype) {
    return archetype.totals().holeChunks().orElse(0);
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
        .blame(context.blame.forLossesIn(holed))
        .cause(
            "A chunk is freed only when its last entity leaves, and nothing moves the survivors together.")
        .otherWay(Advice.saying("Leave it, if new entities will soon fill the holes."))
        .build(
            complaint(context, holed) + ", because others have left holes between them.",
            context.advise(Remedy.COMPACT, advice, fixed));
  }

  private static Finding ofRelabelling(
      RuleContext context, Relabelling relabelling, Prediction fixed) {
    RelabellingAdvice advice = new RelabellingAdvice(context, relabelling, fixed);
    boolean atSpawn = relabelling.isOfNewEntities(context);
    FindingBuilder finding =
        start(context, advice.types(), relabelling.ends(), fixed)
            .evidence(
                "Chunks relabelled in the last " + Units.count(context.activity.frames(), "frame"),
                relabelling.chunks(),
                Unit.CHUNKS)
            .blame(relabelling.systems())
            .cause(
                "Changing a tag, a shared value or a chunk component for a whole query relabels its"
                    + " chunks, and never merges them. So compacting would not last.");
    if (atSpawn) {
      finding.otherWay(advice.byEntity());
    }
    return finding.build(
        "%s. %s by query, which leaves each frame's %s a chunk of their own."
            .formatted(
                complaint(context, relabelling.ends()),
                advice.deed(),
                atSpawn ? "new entities" : "few arrivals"),
        atSpawn ? advice.atSpawn() : advice.byEntity());
  }
}

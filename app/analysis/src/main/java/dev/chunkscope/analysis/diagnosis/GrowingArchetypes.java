package dev.chunkscope.analysis.diagnosis;

import dev.chunkscope.analysis.edit.Edit;
import dev.chunkscope.analysis.figure.Formats;
import dev.chunkscope.analysis.ledger.WorldLedger;
import dev.chunkscope.analysis.naming.Family;
import dev.chunkscope.census.ArchetypeInfo;
import dev.chunkscope.census.Census;
import dev.chunkscope.census.Totals;
import dev.chunkscope.census.TypeInfo;
import dev.chunkscope.census.build.CensusData;
import dev.chunkscope.census.build.GrowthHistory;
import dev.chunkscope.text.Units;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Entities that are made all through a long recording, and never destroyed. */
final class GrowingArchetypes {
  /** A shorter recording cannot tell a leak from a level that fills up. */
  static final int MIN_FRAMES = 1800;

  private static final int MIN_POINTS = 5;

  /**
   * Each quarter of the recording must have this share of the growth, so that it has not stopped.
   */
  private static final double MIN_QUARTER_SHARE = 0.1;

  /** Entities that take little memory still matter if they are this many, and this share of all. */
  private static final int MIN_ENTITIES = 500;

  private static final double MIN_WORLD_SHARE = 0.2;

  private static final int QUARTERS = 4;

  private GrowingArchetypes() {}

  static boolean canJudge(Census census) {
    GrowthHistory history = CensusData.from(census).history();
    return history.frames() >= MIN_FRAMES && history.points().size() >= MIN_POINTS;
  }

  /** A finding for each family that only grows, and that no other leak explains. */
  static List<Finding> in(RuleContext context, List<Finding> otherLeaks) {
    if (!canJudge(context.census)) {
      return List.of();
    }
    GrowthHistory history = CensusData.from(context.census).history();
    Set<ArchetypeInfo> explained = new HashSet<>();
    otherLeaks.forEach(leak -> explained.addAll(leak.archetypes()));
    return Family.group(
            context.archetypes.stream()
                .filter(it -> !it.isMeta() && !explained.contains(it))
                .toList())
        .stream()
        .flatMap(family -> growing(context, history, family).stream())
        .map(growing -> finding(context, history, growing))
        .toList();
  }

  /**
   * The family, if it only grows. Else those of its members that do, unless they grow at its cost.
   */
  private static Optional<List<ArchetypeInfo>> growing(
      RuleContext context, GrowthHistory history, List<ArchetypeInfo> family) {
    List<ArchetypeInfo> members =
        family.stream().filter(it -> onlyGrows(history, List.of(it))).toList();
    return Stream.of(members, family)
        .filter(some -> !some.isEmpty() && onlyGrows(history, some))
        .filter(some -> 2 * growth(history, family) >= growth(history, some))
        .filter(some -> context.activity.entitiesDestroyedIn(some) == 0)
        .filter(some -> matters(context, Totals.of(some)))
        .findFirst();
  }

  private static boolean onlyGrows(GrowthHistory history, List<ArchetypeInfo> some) {
    long[] counts = history.points().stream().mapToLong(point -> entitiesAt(point, some)).toArray();
    int last = counts.length - 1;
    long growth = counts[last] - counts[0];
    return growth > 0
        && growth >= counts[0]
        && IntStream.range(0, last).allMatch(i -> counts[i] <= counts[i + 1])
        && IntStream.range(0, QUARTERS)
            .allMatch(
                q ->
                    counts[last * (q + 1) / QUARTERS] - counts[last * q / QUARTERS]
                        >= MIN_QUARTER_SHARE * growth);
  }

  private static boolean matters(RuleContext context, Totals grown) {
    return WorldLedger.totalBytes(grown) >= RuleContext.MIN_SAVING
        || grown.entities()
            >= Math.max(MIN_ENTITIES, MIN_WORLD_SHARE * context.census.totals().entities());
  }

  private static long growth(GrowthHistory history, List<ArchetypeInfo> some) {
    return entitiesAt(history.points().getLast(), some)
        - entitiesAt(history.points().getFirst(), some);
  }

  private static long entitiesAt(GrowthHistory.Point point, List<ArchetypeInfo> some) {
    return some.stream().mapToLong(point::entitiesOf).sum();
  }

  private static Finding finding(
      RuleContext context, GrowthHistory history, List<ArchetypeInfo> growing) {
    Totals totals = Totals.of(growing);
    long bytes = WorldLedger.totalBytes(totals);
    long world = WorldLedger.totalBytes(context.census);
    long first = entitiesAt(history.points().getFirst(), growing);
    List<TypeInfo> mark =
        growing.getFirst().types().stream()
            .filter(
                type ->
                    !type.isBuiltIn() && growing.stream().allMatch(it -> it.types().contains(type)))
            .min(Comparator.comparingInt(type -> context.whatIf.holdersOf(type.name()).size()))
            .stream()
            .toList();
    List<String> systems = context.blame.forEntitiesIn(growing);
    Edit edit =
        new Edit(
            context.language,
            "In a system that runs in every frame",
            List.of(),
            List.of(
                context.language.pick(
                    "if (expiry.frame() <= frame.number()) frame.commands().destroy(row.entity());",
                    "if (expiry.Time <= SystemAPI.Time.ElapsedTime) commands.DestroyEntity(entity);")));
    return new FindingBuilder(context, RuleId.LEAK, mark, growing)
        .evidence("Frames recorded", history.frames(), Unit.FRAMES)
        .evidence("Entities at the start", first, Unit.ENTITIES)
        .evidence("Entities now", totals.entities(), Unit.ENTITIES)
        .evidence("Their bytes", bytes, world, Unit.BYTES)
        .blame(systems)
        .cause("They were made all through the recording, and their number never fell.")
        .build(
            "%s have piled up in %s, from %s. They now take %s of the world."
                .formatted(
                    context.entitiesOf(growing),
                    Units.count(history.frames(), "frame"),
                    first == 0 ? "none" : Units.count(first),
                    Formats.percentOf(bytes, world)),
            Advice.to(
                    Remedy.DESTROY,
                    "Give them a lifetime, or keep only the newest, and destroy the rest.")
                .withEdit(edit)
                .withCaution(
                    "If they are meant to last, as buildings are, or last longer than the recording, this is no leak."));
  }
}

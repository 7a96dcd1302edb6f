package dev.chunkscope.analysis.diagnosis;

import dev.chunkscope.analysis.ledger.WorldLedger;
import dev.chunkscope.census.ArchetypeInfo;
import dev.chunkscope.census.Totals;
import dev.chunkscope.text.Units;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The other way to have too many archetypes: hundreds of unrelated ones, each nearly empty. */
final class UnrelatedArchetypes {
  /** Every game has some dozens of singletons. */
  private static final int MIN_ARCHETYPES = 256;

  private static final double MAX_FILL = 0.25;

  private UnrelatedArchetypes() {}

  /**
   * One finding for all that no merge would mend. No change expresses its fix, so it has no price.
   */
  static Optional<Finding> among(RuleContext context, Stream<ArchetypeInfo> unmerged) {
    List<ArchetypeInfo> thin =
        unmerged
            .filter(it -> it.chunks() == 1 && it.entities() <= MAX_FILL * it.capacity().getAsInt())
            .toList();
    Totals totals = Totals.of(thin);
    if (thin.size() < MIN_ARCHETYPES
        || !context.isWorthIt(totals.allocatedBytes(), WorldLedger.totalBytes(context.census))) {
      return Optional.empty();
    }
    return Optional.of(
        new FindingBuilder(context, RuleId.TOO_MANY_ARCHETYPES, List.of(), thin)
            .occupancy()
            .evidence("Their data", totals.usedBytes().orElseThrow(), Unit.BYTES)
            .blame(context.blame.forChunksIn(thin))
            .cause("Each set of types takes a whole chunk, however few entities have it.")
            .otherWay(
                Advice.saying(
                    "Group small components into one, though some fields then go unused."))
            .build(
                "%s each keep a chunk for a few entities, and take %s together."
                    .formatted(
                        Units.count(thin.size(), "unrelated archetype"),
                        Units.bytes(totals.allocatedBytes())),
                Advice.to(
                    Remedy.MERGE_TYPES,
                    "Use one component for data of the same shape, and tell its uses apart by a field.")));
  }
}

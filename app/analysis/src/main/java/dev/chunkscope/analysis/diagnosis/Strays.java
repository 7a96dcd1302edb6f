package dev.chunkscope.analysis.diagnosis;

import dev.chunkscope.census.ArchetypeInfo;
import dev.chunkscope.census.Totals;
import dev.chunkscope.text.Units;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The other way to have too many archetypes: hundreds of unrelated ones, each nearly empty. */
final class Strays {
  /** Every game has some dozens of singletons. */
  private static final int FEWEST_ARCHETYPES = 256;

  private static final int FILLED_ONE_IN = 4;

  private Strays() {}

  /**
   * One finding for all that no merge would mend. No change expresses its fix, so it has no price.
   */
  static Optional<Finding> among(Examination world, Stream<ArchetypeInfo> unmerged) {
    List<ArchetypeInfo> strays =
        unmerged
            .filter(
                it -> it.chunks() == 1 && it.entities() * FILLED_ONE_IN <= it.capacity().getAsInt())
            .toList();
    Totals totals = Totals.of(strays);
    if (strays.size() < FEWEST_ARCHETYPES
        || !Examination.isWorthIt(
            totals.allocatedBytes(), world.census.totals().allocatedBytes())) {
      return Optional.empty();
    }
    return Optional.of(
        new FindingBuilder(RuleId.TOO_MANY_ARCHETYPES, List.of(), strays)
            .evidence("Entities", totals.entities())
            .evidence(
                "Chunks", Units.count(totals.chunks()) + ", " + Wording.fill(totals) + " full")
            .evidence("Their data", Units.bytes(totals.usedBytes().orElseThrow()))
            .cause("Each set of types takes a whole chunk, however few entities have it.")
            .fix(
                "Use one component for data of the same shape, and tell its uses apart by a field.")
            .option("Group small components into one, though some fields then go unused.")
            .summary(
                "%s each keep a chunk for a few entities, and take %s together."
                    .formatted(
                        Units.count(strays.size(), "unrelated archetype"),
                        Units.bytes(totals.allocatedBytes()))));
  }
}

package dev.chunkscope.analysis.diagnosis;

import dev.chunkscope.analysis.whatif.Change;
import dev.chunkscope.analysis.whatif.Prediction;
import dev.chunkscope.census.ArchetypeInfo;
import dev.chunkscope.census.Totals;
import dev.chunkscope.text.Units;
import java.util.List;
import java.util.Optional;

/** Chunks left part-full by entities that were destroyed or moved. */
final class Holes implements Rule {
  private static final int HOLED_ONE_IN = 5;

  @Override
  public RuleId id() {
    return RuleId.HOLES;
  }

  @Override
  public Optional<String> lacks(Examination world) {
    return world.unknownIn(
        "capacities or shared values", it -> it.totals().holeChunks().isPresent());
  }

  @Override
  public List<Finding> examine(Examination world) {
    List<ArchetypeInfo> holed =
        world.archetypes.stream()
            .filter(it -> it.totals().holeChunks().orElse(0) * HOLED_ONE_IN >= it.chunks())
            .toList();
    Totals totals = Totals.of(holed);
    long holes = totals.holeChunks().orElse(0);
    if (!Examination.isWorthIt(
        holes * world.census.rules().chunkBytes(), totals.allocatedBytes())) {
      return List.of();
    }
    Prediction fixed = world.whatIf.predict(List.of(Change.Compact.ALL)).orElseThrow();
    return List.of(
        new FindingBuilder(id(), List.of(), holed)
            .evidence("Entities", totals.entities())
            .evidence(
                "Chunks", Units.count(totals.chunks()) + ", " + Wording.fill(totals) + " full")
            .evidence("Chunks needed", totals.chunks() - holes)
            .cause(
                "A chunk is freed only when its last entity leaves, and nothing moves the survivors"
                    + " together. A change to a whole query also relabels chunks without merging them.")
            .fix("Compact the world after a wave of entities has gone.")
            .option("Leave it, if new entities will soon fill the holes.")
            .price(fixed)
            .summary(
                "Holes keep %s in %s where %s would do. Compacting %s."
                    .formatted(
                        world.describe(holed),
                        Units.count(totals.chunks(), "chunk"),
                        Units.count(totals.chunks() - holes),
                        Wording.gain(fixed.savesBytes()))));
  }
}

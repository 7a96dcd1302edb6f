package dev.chunkscope.analysis.diagnosis;

import dev.chunkscope.analysis.whatif.Instances;
import dev.chunkscope.census.ArchetypeInfo;
import dev.chunkscope.census.Census;
import dev.chunkscope.census.Totals;
import dev.chunkscope.census.TypeInfo;
import dev.chunkscope.census.build.ArchetypeShape;
import dev.chunkscope.text.Units;
import java.util.List;
import java.util.Optional;

/** Many loaded prefabs, each alone in a chunk. */
final class PrefabOverhead implements Rule {
  /** Every game needs some prefabs, so the bar is twice the usual one. */
  private static final long FEWEST_BYTES = 2 * Examination.WORTH_BYTES;

  @Override
  public RuleId id() {
    return RuleId.PREFAB_OVERHEAD;
  }

  @Override
  public Optional<String> lacks(Examination world) {
    return world.unknownIn(
        "type names",
        it -> it.isPrefab() || it.types().stream().noneMatch(PrefabOverhead::isUnnamed));
  }

  private static boolean isUnnamed(TypeInfo type) {
    return type.name().startsWith("0x");
  }

  @Override
  public List<Finding> examine(Examination world) {
    List<ArchetypeInfo> prefabs =
        world.archetypes.stream().filter(ArchetypeInfo::isPrefab).toList();
    Totals totals = Totals.of(prefabs);
    if (totals.allocatedBytes() < FEWEST_BYTES
        || totals.unusedSlots().orElse(Long.MAX_VALUE) < totals.entities()) {
      return List.of();
    }
    FindingBuilder finding =
        new FindingBuilder(id(), List.of("Prefab"), prefabs)
            .evidence(
                "Prefabs",
                Units.count(totals.entities())
                    + " in "
                    + Units.count(totals.archetypes(), "archetype"))
            .evidence(
                "Chunks", Units.count(totals.chunks()) + ", " + Wording.fill(totals) + " full");
    totals.usedBytes().ifPresent(used -> finding.evidence("Their data", Units.bytes(used)));
    if (!world.census.baked()) {
      Totals idle =
          Totals.of(prefabs.stream().filter(it -> !hasInstances(world.census, it)).toList());
      finding.evidence(
          "With no instance now",
          Units.count(idle.archetypes(), "archetype")
              + ", taking "
              + Units.bytes(idle.allocatedBytes()));
    }
    return List.of(
        finding
            .cause(
                "A prefab has the Prefab tag and its instances do not, so it cannot share their"
                    + " chunks. Each prefab with its own set of types takes a whole chunk.")
            .fix("Load only the prefabs that the level uses, and unload the others.")
            .option("Give similar prefabs the same types, so that they share a chunk.")
            .summary(
                "%s take %s in %s."
                    .formatted(
                        Units.count(totals.entities(), "loaded prefab"),
                        Units.bytes(totals.allocatedBytes()),
                        Units.count(totals.chunks(), "chunk"))));
  }

  private static boolean hasInstances(Census census, ArchetypeInfo prefab) {
    return census
        .archetype(new ArchetypeShape(census.rules(), Instances.typesOf(prefab)).id())
        .filter(instances -> instances.entities() > 0)
        .isPresent();
  }
}

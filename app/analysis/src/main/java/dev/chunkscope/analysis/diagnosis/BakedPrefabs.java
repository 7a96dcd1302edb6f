package dev.chunkscope.analysis.diagnosis;

import dev.chunkscope.analysis.whatif.Change;
import dev.chunkscope.analysis.whatif.Instances;
import dev.chunkscope.census.ArchetypeInfo;
import dev.chunkscope.text.Units;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * A baked scene has one of each prefab, so nothing in it is large enough to report. The rules about
 * an entity's size are asked again of the prefabs as they would be in their thousands.
 */
final class BakedPrefabs {
  private static final int INSTANCES = 10_000;

  /** Trying a fix spawns the prefabs concerned, but no more than a person can read through. */
  private static final int MOST_SPAWNED = 4;

  private static final List<Rule> RULES =
      List.of(new BufferSpill(), new BufferOversized(), new LargeEntities());

  private BakedPrefabs() {}

  static List<Finding> examine(Examination scene) {
    Examination crowd =
        new Examination(Instances.ofEachPrefab(scene.census, INSTANCES), scene.names);
    RULES.forEach(rule -> crowd.found.addAll(rule.examine(crowd)));
    return crowd.found.stream()
        .filter(finding -> scene.found.stream().noneMatch(finding::hasSameCauseAs))
        .map(finding -> inScene(scene, finding))
        .toList();
  }

  /** The finding, about the scene's own prefabs, and priced on the scene as every finding is. */
  private static Finding inScene(Examination scene, Finding crowded) {
    List<ArchetypeInfo> prefabs =
        crowded.archetypes().stream()
            .flatMap(it -> scene.census.archetype(it.id()).stream())
            .toList();
    List<Change> spawn =
        prefabs.stream()
            .limit(MOST_SPAWNED)
            .<Change>map(prefab -> new Change.Spawn(prefab.id(), INSTANCES))
            .toList();
    String scale =
        "%s of %s"
            .formatted(
                Units.count(INSTANCES, "instance"),
                prefabs.size() == 1
                    ? scene.describe(prefabs)
                    : "each of " + Units.count(prefabs.size(), "prefab"));
    Optional<Finding.Price> price =
        crowded
            .price()
            .flatMap(
                atScale ->
                    scene
                        .predict(atScale.changes())
                        .map(
                            fixed ->
                                new Finding.Price(
                                    atScale.changes(),
                                    fixed.savesBytes(),
                                    atScale.gain() + " once spawned",
                                    spawn,
                                    fixed.text())));
    List<Finding.Evidence> evidence = new ArrayList<>(crowded.evidence());
    evidence.addFirst(new Finding.Evidence("Figures are for", scale));
    return new Finding(
        crowded.rule(),
        crowded.subjects(),
        "With " + scale + ": " + crowded.summary(),
        List.copyOf(evidence),
        crowded.cause(),
        crowded.fix(),
        crowded.options(),
        price,
        prefabs);
  }
}

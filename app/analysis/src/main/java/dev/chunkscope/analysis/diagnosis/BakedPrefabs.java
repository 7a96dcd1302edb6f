package dev.chunkscope.analysis.diagnosis;

import dev.chunkscope.analysis.whatif.Change;
import dev.chunkscope.analysis.whatif.Instances;
import dev.chunkscope.analysis.whatif.Prediction;
import dev.chunkscope.census.ArchetypeInfo;
import dev.chunkscope.text.Units;
import java.util.List;
import java.util.OptionalLong;
import java.util.stream.Stream;

/**
 * A baked scene has one of each prefab, so nothing in it is large enough to report. The rules about
 * an entity's size are asked again of the prefabs as they would be in their thousands.
 */
final class BakedPrefabs {
  private static final int INSTANCES = 10_000;

  /** Trying a fix spawns the prefabs concerned, but no more than a person can read through. */
  private static final int MAX_SPAWNED = 4;

  private static final List<RuleId> RULES =
      List.of(RuleId.BUFFER_OVERSIZED, RuleId.BUFFER_SPILL, RuleId.LARGE_ENTITIES);

  private BakedPrefabs() {}

  static List<Finding> examine(RuleContext scene) {
    RuleContext crowd =
        new RuleContext(Instances.ofEachPrefab(scene.census, INSTANCES), scene.names);
    RULES.forEach(id -> crowd.found.addAll(id.rule().examine(crowd)));
    return crowd.found.stream()
        .filter(finding -> scene.found.stream().noneMatch(finding::hasSameCauseAs))
        .filter(finding -> finding.fix().remedy().isPresent())
        .map(finding -> inScene(scene, finding))
        .toList();
  }

  /** The finding, about the scene's own prefabs, and priced on the scene as every finding is. */
  private static Finding inScene(RuleContext scene, Finding crowded) {
    List<ArchetypeInfo> prefabs = inScene(scene, crowded.archetypes());
    List<Change> spawn =
        prefabs.stream()
            .limit(MAX_SPAWNED)
            .<Change>map(prefab -> new Change.Spawn(prefab.id(), INSTANCES))
            .toList();
    String of =
        prefabs.size() == 1
            ? scene.names.nameOf(prefabs.getFirst())
            : "each of " + Units.count(prefabs.size(), "prefab");
    Evidence scale =
        new Evidence(
            "Instances assumed of each prefab", INSTANCES, Unit.ENTITIES, OptionalLong.empty());
    return new Finding(
        crowded.rule(),
        crowded.subjects(),
        prefabs,
        inScene(scene, crowded.atFault()),
        "With %s of %s: %s".formatted(Units.count(INSTANCES, "instance"), of, crowded.summary()),
        Stream.concat(Stream.of(scale), crowded.evidence().stream()).toList(),
        crowded.cause(),
        List.of(),
        List.of(),
        List.of(),
        inScene(scene, crowded.fix(), spawn),
        crowded.otherWays().stream().map(way -> inScene(scene, way, spawn)).toList());
  }

  private static List<ArchetypeInfo> inScene(RuleContext scene, List<ArchetypeInfo> crowds) {
    return crowds.stream().flatMap(it -> scene.census.archetype(it.id()).stream()).toList();
  }

  private static Advice inScene(RuleContext scene, Advice advice, List<Change> spawn) {
    return advice
        .price()
        .map(atScale -> advice.priced(inScene(scene, atScale, spawn)))
        .orElse(advice);
  }

  private static Price inScene(RuleContext scene, Price atScale, List<Change> spawn) {
    return scene
        .predict(atScale.changes())
        .filter(fixed -> !dropsChildren(scene, fixed))
        .map(
            it ->
                new Price(it.changes(), it.savesBytes(), it.ownSavesBytes(), atScale.gain(), spawn))
        .orElseGet(() -> new Price(List.of(), 0, 0, atScale.gain(), spawn));
  }

  /** The scene has other entities than its prefabs, whose lists of children must stay. */
  private static boolean dropsChildren(RuleContext scene, Prediction fixed) {
    return fixed.changes().stream()
        .filter(Change.Remove.class::isInstance)
        .flatMap(change -> change.types().stream())
        .anyMatch(
            type ->
                !scene.whatIf.holdersOf(type.name()).stream().allMatch(LoneRoots::listsOnlyItself));
  }
}

package dev.chunkscope.analysis.diagnosis;

import dev.chunkscope.analysis.edit.Edit;
import dev.chunkscope.analysis.edit.Language;
import dev.chunkscope.analysis.ledger.WorldLedger;
import dev.chunkscope.analysis.whatif.Instances;
import dev.chunkscope.census.ArchetypeInfo;
import dev.chunkscope.census.Census;
import dev.chunkscope.census.Totals;
import dev.chunkscope.census.TypeInfo;
import dev.chunkscope.census.build.ArchetypeShape;
import dev.chunkscope.text.Units;
import java.util.List;
import java.util.Optional;

/** Many loaded prefabs that nothing uses, each alone in a chunk. */
final class PrefabOverhead implements Rule {
  /** Every game needs some prefabs, so the bar is twice the usual one. */
  private static final long MIN_BYTES = 2 * RuleContext.MIN_SAVING;

  @Override
  public Optional<Gap> lacks(RuleContext context) {
    return context.unknownIn(
        "type names", it -> it.isPrefab() || it.types().stream().allMatch(TypeInfo::isNamed));
  }

  @Override
  public List<Finding> examine(RuleContext context) {
    Census census = context.census;
    List<ArchetypeInfo> prefabs =
        context.archetypes.stream().filter(ArchetypeInfo::isPrefab).toList();
    List<ArchetypeInfo> idle = prefabs.stream().filter(it -> mayBeIdle(census, it)).toList();
    Totals totals = Totals.of(idle);
    long bytes = WorldLedger.totalBytes(totals);
    if (totals.allocatedBytes() < MIN_BYTES
        || !context.isWorthIt(bytes, WorldLedger.totalBytes(Totals.of(prefabs)))
        || totals.unusedSlots().orElse(Long.MAX_VALUE) < totals.entities()) {
      return List.of();
    }
    List<TypeInfo> tag = idle.getFirst().types().stream().filter(TypeInfo::isPrefabTag).toList();
    FindingBuilder finding =
        new FindingBuilder(context, RuleId.PREFAB_OVERHEAD, tag, idle)
            .evidence("Archetypes", totals.archetypes(), Unit.ARCHETYPES)
            .occupancy()
            .cause(
                "A prefab has the Prefab tag and its instances do not, so it cannot share their"
                    + " chunks. Each prefab with its own set of types takes a whole chunk.")
            .otherWay(
                Advice.saying("Give similar prefabs the same types, so that they share a chunk."));
    totals.usedBytes().ifPresent(used -> finding.evidence("Their data", used, Unit.BYTES));
    Advice fix =
        Advice.to(
                Remedy.UNLOAD, "Load only the prefabs that the level uses, and unload the others.")
            .withEdit(edit(context.language))
            .withCaution("A prefab with no instance now may be needed later. Load it again first.");
    // Before play no prefab has instances, so a baked scene cannot tell which are needed.
    return List.of(
        finding.build(
            "%s %stake %s in %s."
                .formatted(
                    Units.count(totals.entities(), "loaded prefab"),
                    census.baked() ? "" : "have no instance, and ",
                    Units.bytes(bytes),
                    Units.count(totals.chunks(), "chunk")),
            census.baked() ? fix : fix.priced(Price.of(new Gain(Unit.BYTES, bytes, 0)))));
  }

  private static Edit edit(Language language) {
    return language.pick(
        new Edit(
            language,
            "For each prefab that the level does not use",
            List.of(),
            List.of("world.destroy(prefab);")),
        new Edit(
            language,
            "In the baker, for a prefab to load on demand with RequestEntityPrefabLoaded",
            List.of("Entity prefab = GetEntity(authoring.Prefab, TransformUsageFlags.Dynamic);"),
            List.of("var prefab = new EntityPrefabReference(authoring.Prefab);")));
  }

  /** Whether these are prefabs of which no instance is known. */
  static boolean mayBeIdle(Census census, ArchetypeInfo archetype) {
    return archetype.isPrefab() && (census.baked() || !hasInstances(census, archetype));
  }

  /** An archetype that is empty now has had instances, and is likely to have more. */
  private static boolean hasInstances(Census census, ArchetypeInfo prefab) {
    return census
        .archetype(new ArchetypeShape(census.rules(), Instances.typesOf(prefab)).id())
        .isPresent();
  }
}

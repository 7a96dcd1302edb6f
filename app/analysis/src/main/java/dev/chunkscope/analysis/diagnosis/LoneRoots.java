package dev.chunkscope.analysis.diagnosis;

import dev.chunkscope.analysis.usage.BufferUsage;
import dev.chunkscope.analysis.whatif.Change;
import dev.chunkscope.analysis.whatif.Prediction;
import dev.chunkscope.analysis.whatif.WhatIf;
import dev.chunkscope.census.ArchetypeInfo;
import dev.chunkscope.census.Census;
import dev.chunkscope.census.TypeInfo;
import dev.chunkscope.census.build.CensusBuilder;
import java.util.List;
import java.util.Optional;

/**
 * Unity gives every prefab a list of the entities that go with it, even one that has no children.
 * Each instance then carries a list of only itself, which since Entities 1.3 has no inline room.
 */
final class LoneRoots {
  private LoneRoots() {}

  static Optional<Finding> in(RuleContext context, BufferUsage usage) {
    TypeInfo list = usage.type();
    List<ArchetypeInfo> roots =
        usage.archetypes().stream()
            .filter(it -> RuleContext.isSized(it) && listsOnlyItself(it))
            .filter(it -> it.types().stream().noneMatch(TypeInfo::isOmitLinksTag))
            .toList();
    if (!list.isCSharp() || roots.isEmpty()) {
      return Optional.empty();
    }
    // Removing the type would also take the lists of real children, so it is tried on these alone.
    Census alone =
        CensusBuilder.like(context.census)
            .archetypes(roots)
            .sharedValues(context.census.sharedValues())
            .build();
    boolean all = roots.size() == usage.archetypes().size();
    Change remove = new Change.Remove(list);
    return (all ? context.whatIf : new WhatIf(alone))
        .predict(List.of(remove))
        .prediction()
        .filter(context::isWorthIt)
        .map(fixed -> finding(context, usage, roots, fixed, all));
  }

  static boolean listsOnlyItself(ArchetypeInfo archetype) {
    return archetype.buffers().stream()
        .filter(buffers -> buffers.type().isLinkedEntityList())
        .anyMatch(buffers -> buffers.groups().stream().allMatch(group -> group.length() <= 1));
  }

  private static Finding finding(
      RuleContext context,
      BufferUsage usage,
      List<ArchetypeInfo> roots,
      Prediction fixed,
      boolean all) {
    String name = context.names.nameOf(usage.type());
    Advice fix =
        context.advise(
            Remedy.REMOVE,
            "Remove %s from these prefabs at baking, or give them OmitLinkedEntityGroupFromPrefabInstance. It is Unity's own type, so its inline capacity is not yours to set."
                .formatted(name),
            fixed);
    RuleId rule = usage.inlineCapacity() == 0 ? RuleId.BUFFER_SPILL : RuleId.BUFFER_OVERSIZED;
    return new FindingBuilder(context, rule, List.of(usage.type()), roots)
        .reaching(fixed.touched())
        .occupancy()
        .evidence("Inline capacity", usage.inlineCapacity(), Unit.ELEMENTS)
        .cause(
            "A prefab is baked with a list of the entities to copy and destroy with it, and each"
                + " instance gets a copy of that list, though it has no children.")
        .build(
            "%s each have a %s that lists only the entity itself. Leaving it off %s."
                .formatted(context.entitiesOf(roots), name, Phrases.saving(fixed.ownSavesBytes())),
            all ? fix : fix.priced(Price.of(Price.of(fixed).gain())));
  }
}

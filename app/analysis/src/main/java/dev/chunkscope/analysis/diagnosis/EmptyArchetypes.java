package dev.chunkscope.analysis.diagnosis;

import dev.chunkscope.analysis.edit.Edit;
import dev.chunkscope.analysis.edit.Language;
import dev.chunkscope.census.Activity.Event;
import dev.chunkscope.census.ArchetypeInfo;
import dev.chunkscope.text.Units;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Archetypes that have lost their entities. They take no chunks, but queries still visit them. */
final class EmptyArchetypes implements Rule {
  private static final int MIN_ARCHETYPES = 200;

  /** The share of all archetypes that must be empty. */
  private static final double MIN_SHARE = 0.5;

  @Override
  public Optional<Gap> lacks(RuleContext context) {
    return Optional.empty();
  }

  @Override
  public List<Finding> examine(RuleContext context) {
    // Those that merging tags would end, or that entities keep passing through, would come back.
    Set<String> merged = new HashSet<>();
    context.found.stream()
        .filter(finding -> finding.rule() == RuleId.TOO_MANY_ARCHETYPES)
        .forEach(finding -> merged.addAll(finding.subjectNames()));
    Set<String> inUse = context.activity.archetypesInReuse();
    List<ArchetypeInfo> all = context.census.archetypes();
    List<ArchetypeInfo> empty =
        all.stream()
            .filter(it -> it.chunks() == 0 && !inUse.contains(it.id()))
            .filter(it -> it.types().stream().noneMatch(type -> merged.contains(type.name())))
            .toList();
    if (empty.size() < MIN_ARCHETYPES || empty.size() < MIN_SHARE * all.size()) {
      return List.of();
    }
    Gain gain = new Gain(Unit.ARCHETYPES, all.size(), all.size() - empty.size());
    List<String> makers = context.blame.forEvent(Event.ARCHETYPES_MADE);
    Advice fix = context.language.pick(trim(), disposeOfTheWorld()).priced(Price.of(gain));
    return List.of(
        new FindingBuilder(context, RuleId.EMPTY_ARCHETYPES, List.of(), empty)
            .evidence("Empty archetypes", empty.size(), all.size(), Unit.ARCHETYPES)
            .blame(makers)
            .cause(
                "An archetype stays when its last entity leaves. It takes no chunk, but every query"
                    + " that matches it checks it on each run.")
            .otherWay(
                Advice.saying(
                    "Make fewer: add several types in one call, and use a value in place of a type"
                        + " that is needed only once."))
            .build(
                "%s of the world's %s are empty, and slow down the queries that match them."
                    .formatted(Units.count(empty.size()), Units.count(all.size(), "archetype")),
                fix));
  }

  private static Advice trim() {
    return Advice.to(Remedy.RELEASE, "Release them with world.trim().")
        .withEdit(
            new Edit(
                Language.JAVA,
                "After loading, or between levels",
                List.of(),
                List.of("world.trim();")))
        .withCaution(
            "An archetype that is needed again is made again. So trim now and then, not in every frame.");
  }

  private static Advice disposeOfTheWorld() {
    return Advice.to(
            Remedy.RELEASE,
            "Entities keeps an archetype for as long as its world. Make these entities in a world of"
                + " their own, move the finished ones over, and dispose of that world.")
        .withEdit(
            new Edit(
                Language.CSHARP,
                "Where you build the entities",
                List.of(),
                List.of(
                    "using var staging = new World(\"Staging\");",
                    "EntityManager.MoveEntitiesFrom(staging.EntityManager); // Once they are built.")))
        .withCaution("Entities get new ids when they move to another world.");
  }
}

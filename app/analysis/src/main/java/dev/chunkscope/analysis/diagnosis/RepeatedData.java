package dev.chunkscope.analysis.diagnosis;

import dev.chunkscope.analysis.whatif.Change;
import dev.chunkscope.analysis.whatif.Prediction;
import dev.chunkscope.census.ArchetypeInfo;
import dev.chunkscope.census.TypeInfo;
import dev.chunkscope.census.build.ContentsCounter;
import dev.chunkscope.census.build.ValueFacts;
import dev.chunkscope.text.Units;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** A large component or buffer of which most entities hold the same copy. */
final class RepeatedData implements Rule {
  @Override
  public Optional<Gap> lacks(RuleContext context) {
    boolean hasCandidate =
        context.census.types().stream()
            .anyMatch(
                type ->
                    ContentsCounter.counts(type)
                        && !context.whatIf.holdersOf(type.name()).isEmpty());
    return hasCandidate && context.values().isEmpty()
        ? Optional.of(Leak.NEEDS_VALUES)
        : context.unknownSizes();
  }

  @Override
  public List<Finding> examine(RuleContext context) {
    List<Finding> findings = new ArrayList<>();
    for (TypeInfo type : context.census.types()) {
      context
          .values()
          .flatMap(values -> values.contentsOf(type))
          .filter(_ -> Advisable.toMove(type) && ContentsCounter.counts(type))
          .filter(
              it ->
                  2 * it.commonest() > it.entities()
                      && it.commonestBytes() >= ValueFacts.MIN_LARGE_BYTES)
          .flatMap(
              contents ->
                  context
                      .predict(new Change.ToBlob(type))
                      .filter(context::isWorthIt)
                      .map(fixed -> finding(context, type, contents, fixed)))
          .ifPresent(findings::add);
    }
    return findings;
  }

  private static Finding finding(
      RuleContext context, TypeInfo type, ValueFacts.Contents contents, Prediction fixed) {
    String name = context.names.nameOf(type);
    List<ArchetypeInfo> holders = context.whatIf.holdersOf(type.name());
    String who =
        contents.commonest() == contents.entities()
            ? "All " + context.entitiesOf(holders)
            : Units.count(contents.commonest()) + " of " + context.entitiesOf(holders);
    return new FindingBuilder(context, RuleId.REPEATED_DATA, List.of(type), holders)
        .reaching(fixed.touched())
        .evidence(
            "Entities with the same " + name,
            contents.commonest(),
            contents.entities(),
            Unit.ENTITIES)
        .evidence("Each copy", contents.commonestBytes(), Unit.BYTES)
        .evidence("Distinct values", contents.distinctValues(), Unit.VALUES)
        .evidence("Chunks", fixed.touchedBefore().chunks(), Unit.CHUNKS)
        .blame(context.blame.forEntitiesIn(holders))
        .cause(
            "A component or buffer is stored once for each entity, even where all have the same.")
        .build(
            "%s hold the same %s of %s. One copy in a blob %s."
                .formatted(
                    who,
                    Units.bytes(contents.commonestBytes()),
                    name,
                    Phrases.saving(fixed.ownSavesBytes())),
            context.advise(
                Remedy.BLOB,
                "Move " + name + " to a blob, and give each entity a reference to it.",
                fixed));
  }
}

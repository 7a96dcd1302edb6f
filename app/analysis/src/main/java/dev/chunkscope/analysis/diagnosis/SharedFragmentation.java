package dev.chunkscope.analysis.diagnosis;

import dev.chunkscope.analysis.whatif.Prediction;
import dev.chunkscope.census.ArchetypeInfo;
import dev.chunkscope.census.Totals;
import dev.chunkscope.census.TypeInfo;
import dev.chunkscope.text.Units;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;

/** A shared type with so many values that its chunks stay mostly empty. */
final class SharedFragmentation implements Rule {
  @Override
  public Optional<Gap> lacks(RuleContext context) {
    return context.unknownSizes();
  }

  @Override
  public List<Finding> examine(RuleContext context) {
    long splitChunks =
        context.archetypes.stream()
            .filter(it -> SharedCulprits.isSplit(context, it))
            .mapToLong(it -> it.totals().sharedSplitChunks().orElse(0))
            .sum();
    if (context.bytesOf(splitChunks) < RuleContext.MIN_SAVING) {
      return List.of();
    }
    SharedFixes fixes = new SharedFixes(context);
    return SharedCulprits.in(context, fixes).stream()
        .flatMap(
            culprits ->
                fixes
                    .best(culprits)
                    .map(fixed -> finding(context, fixes, culprits, fixed))
                    .stream())
        .toList();
  }

  private static Finding finding(
      RuleContext context, SharedFixes fixes, List<TypeInfo> culprits, Prediction fixed) {
    List<ArchetypeInfo> touched = fixed.touched();
    List<ArchetypeInfo> split =
        touched.stream()
            .filter(
                it ->
                    SharedCulprits.isSplit(context, it)
                        && !Collections.disjoint(it.types(), culprits))
            .toList();
    FindingBuilder finding =
        new FindingBuilder(context, RuleId.SHARED_FRAGMENTATION, culprits, split)
            .reaching(touched)
            .occupancy()
            .blame(context.blame.forChunksIn(split))
            .cause(
                "A chunk holds one combination of shared values, so each combination takes chunks of"
                    + " its own, however few entities have it.");
    Map<TypeInfo, Integer> values = SharedFixes.valuesIn(touched);
    culprits.forEach(
        type ->
            finding.evidence(
                "Values of " + context.names.nameOf(type),
                values.getOrDefault(type, 0),
                Unit.VALUES));
    split.stream()
        .flatMap(archetype -> archetype.sharedTypes().stream())
        .distinct()
        .filter(type -> !culprits.contains(type))
        .forEach(
            type ->
                finding.evidence(
                    "Values of " + context.names.nameOf(type) + ", which is not the cause",
                    values.getOrDefault(type, 0),
                    Unit.VALUES));
    finding
        .evidence(
            "Segments",
            touched.stream().mapToLong(it -> it.segments().orElse(1)).sum(),
            Unit.SEGMENTS)
        .evidence(
            "Extra chunks for shared values",
            fixed.touchedBefore().sharedSplitChunks().orElse(0),
            Unit.CHUNKS);
    fixes.otherWays(culprits).forEach(finding::otherWay);
    return finding.build(summary(context, culprits, values, fixed), fixes.advice(culprits, fixed));
  }

  private static String summary(
      RuleContext context,
      List<TypeInfo> culprits,
      Map<TypeInfo, Integer> values,
      Prediction fixed) {
    List<ArchetypeInfo> touched = fixed.touched().stream().filter(it -> !it.isMeta()).toList();
    Totals now = Totals.of(touched);
    long needed =
        fixed.made().stream().filter(it -> !it.isMeta()).mapToLong(ArchetypeInfo::chunks).sum();
    OptionalInt fewer = SharedFixes.valuesLeftBy(fixed);
    String reason =
        culprits.size() == 1
            ? "%s is shared and has %s"
                .formatted(
                    context.list(culprits),
                    Units.count(values.getOrDefault(culprits.getFirst(), 0), "value"))
            : context.list(culprits) + " are shared";
    return "%s take %s, because %s. %s they would need %s."
        .formatted(
            context.entitiesOf(touched),
            now.chunks() == now.entities() ? "a chunk each" : Units.count(now.chunks(), "chunk"),
            reason,
            fewer.isPresent() ? "With " + Units.count(fewer.getAsInt(), "value") : "As plain data",
            Units.count(needed, "chunk"));
  }
}

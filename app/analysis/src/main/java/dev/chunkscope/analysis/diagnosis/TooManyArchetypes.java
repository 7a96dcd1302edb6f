package dev.chunkscope.analysis.diagnosis;

import dev.chunkscope.analysis.ledger.WorldLedger;
import dev.chunkscope.analysis.naming.Family;
import dev.chunkscope.analysis.whatif.Change;
import dev.chunkscope.analysis.whatif.Prediction;
import dev.chunkscope.census.ArchetypeInfo;
import dev.chunkscope.census.Totals;
import dev.chunkscope.census.TypeInfo;
import dev.chunkscope.component.ComponentKind;
import dev.chunkscope.text.Units;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Types that only some entities have, and that so spread like entities over many thin archetypes.
 */
final class TooManyArchetypes implements Rule {
  private static final int MIN_ARCHETYPES = 8;

  /** Evidence is given for this many of the types, the worst first. */
  private static final int MAX_RANKED = 8;

  /** Each large type that is tried as it is takes a what-if. */
  private static final int MAX_LEFT_OPTIONAL = 6;

  /**
   * Archetypes that some changes would merge.
   *
   * @param types those to change, by the archetypes that each alone would merge
   */
  private record Merge(List<ArchetypeInfo> archetypes, List<TypeInfo> types, Prediction fixed) {}

  @Override
  public Optional<Gap> lacks(RuleContext context) {
    return context.unknownSizes();
  }

  @Override
  public List<Finding> examine(RuleContext context) {
    List<List<ArchetypeInfo>> families = families(context);
    List<Merge> merges = bestMerges(context, families);
    Set<ArchetypeInfo> merged = new HashSet<>();
    merges.forEach(merge -> merged.addAll(merge.archetypes));
    Stream<ArchetypeInfo> rest = flatten(families).stream().filter(it -> !merged.contains(it));
    return Stream.concat(
            merges.stream().map(merge -> finding(context, merge)),
            UnrelatedArchetypes.among(context, rest).stream())
        .toList();
  }

  /** Changes that merge this rule's archetypes, and every other large family too. */
  static List<Change> everyMerge(RuleContext context) {
    Stream<TypeInfo> blamed =
        context.found.stream()
            .filter(finding -> finding.rule() == RuleId.TOO_MANY_ARCHETYPES)
            .flatMap(finding -> finding.subjects().stream());
    Stream<TypeInfo> tags =
        families(context).stream()
            .filter(family -> family.size() >= MIN_ARCHETYPES)
            .flatMap(family -> Family.varyingTypes(family).stream())
            .filter(Advisable::asEnableable);
    return Stream.concat(blamed, tags).distinct().<Change>map(Change.Enableable::new).toList();
  }

  private static List<List<ArchetypeInfo>> families(RuleContext context) {
    return Family.group(
        context.archetypes.stream()
            .filter(it -> RuleContext.isSized(it) && !it.isPrefab() && !it.isMeta())
            .toList());
  }

  /** Tags cost nothing to carry, so optional data is blamed only if that saves clearly more. */
  private static List<Merge> bestMerges(
      RuleContext context, List<List<ArchetypeInfo>> everyFamily) {
    List<Merge> chosen = new ArrayList<>();
    for (List<List<ArchetypeInfo>> families : RelatedArchetypes.sharingTags(everyFamily)) {
      List<TypeInfo> tags =
          families.stream().flatMap(it -> Family.varyingTypes(it).stream()).distinct().toList();
      merge(context, flatten(families), tags).ifPresent(chosen::add);
    }
    for (List<List<ArchetypeInfo>> related : RelatedArchetypes.oneTypeApart(everyFamily)) {
      if (related.size() >= MIN_ARCHETYPES) {
        List<ArchetypeInfo> all = flatten(related);
        merge(context, all, Family.varyingTypes(all))
            .ifPresent(whole -> preferIfBetter(context, whole, chosen));
      }
    }
    return chosen;
  }

  private static void preferIfBetter(RuleContext context, Merge whole, List<Merge> chosen) {
    Set<TypeInfo> types = new HashSet<>(whole.types);
    List<Merge> rivals =
        chosen.stream().filter(it -> !Collections.disjoint(types, it.types)).toList();
    long theirs = rivals.stream().mapToLong(it -> it.fixed.ownSavesBytes()).sum();
    long left = WorldLedger.totalBytes(Totals.of(whole.archetypes)) - theirs;
    if (context.isWorthIt(whole.fixed.ownSavesBytes() - theirs, left)) {
      chosen.removeAll(rivals);
      chosen.add(whole);
    }
  }

  private static Optional<Merge> merge(
      RuleContext context, List<ArchetypeInfo> archetypes, List<TypeInfo> varying) {
    if (archetypes.size() < MIN_ARCHETYPES
        || Totals.of(archetypes).allocatedBytes() < RuleContext.MIN_SAVING) {
      return Optional.empty();
    }
    Map<String, Integer> merges = RelatedArchetypes.mergesByType(archetypes);
    List<TypeInfo> ranked =
        varying.stream()
            .filter(Advisable::asEnableable)
            .sorted(
                Comparator.comparingInt((TypeInfo it) -> -merges.getOrDefault(it.name(), 0))
                    .thenComparing(TypeInfo::name))
            .toList();
    Optional<Merge> best = predict(context, archetypes, ranked);
    // Every entity would carry a type that becomes enableable, so a large one may cost more than it
    // saves.
    List<TypeInfo> largestFirst =
        ranked.stream()
            .filter(type -> type.bytesPerEntity().orElse(0) > 0)
            .sorted(Comparator.comparingInt(type -> -type.bytesPerEntity().getAsInt()))
            .limit(Math.min(MAX_LEFT_OPTIONAL, Math.max(0, ranked.size() - 1)))
            .toList();
    List<TypeInfo> fewer = new ArrayList<>(ranked);
    for (TypeInfo large : largestFirst) {
      fewer.remove(large);
      Optional<Merge> without = predict(context, archetypes, List.copyOf(fewer));
      if (best.isPresent() && savingOf(without) <= savingOf(best)) {
        break;
      }
      best = without;
    }
    return best.filter(merge -> context.isWorthIt(merge.fixed));
  }

  private static long savingOf(Optional<Merge> merge) {
    return merge.map(it -> it.fixed.ownSavesBytes()).orElse(Long.MIN_VALUE);
  }

  private static Optional<Merge> predict(
      RuleContext context, List<ArchetypeInfo> archetypes, List<TypeInfo> ranked) {
    List<Change> changes = new ArrayList<>();
    Set<TypeInfo> combining = new LinkedHashSet<>(ranked);
    for (List<TypeInfo> exclusive : ExclusiveTags.among(ranked, archetypes, context.whatIf)) {
      changes.add(new Change.OneValue(exclusive));
      exclusive.forEach(combining::remove);
    }
    combining.forEach(type -> changes.add(new Change.Enableable(type)));
    return context.predict(changes).map(fixed -> new Merge(archetypes, ranked, fixed));
  }

  private static List<ArchetypeInfo> flatten(List<List<ArchetypeInfo>> families) {
    return families.stream().flatMap(List::stream).toList();
  }

  private static Finding finding(RuleContext context, Merge merge) {
    Prediction fixed = merge.fixed;
    Set<ArchetypeInfo> touched = new HashSet<>(fixed.touched());
    List<ArchetypeInfo> variants = merge.archetypes.stream().filter(touched::contains).toList();
    List<TypeInfo> combining = typesOf(fixed, Change.Enableable.class);
    boolean exclusive = 2 * combining.size() < merge.types.size();
    Totals now = fixed.touchedBefore();
    // A type that is enableable already only comes along with the others.
    List<TypeInfo> plain = merge.types.stream().filter(type -> !type.enableable()).toList();
    FindingBuilder finding =
        new FindingBuilder(
                context,
                RuleId.TOO_MANY_ARCHETYPES,
                plain.isEmpty() ? merge.types : plain,
                variants)
            .reaching(fixed.touched())
            .evidence("Archetypes", now.archetypes(), Unit.ARCHETYPES)
            .occupancy()
            .blame(context.blame.forAdding(merge.types, variants))
            .cause(
                exclusive
                    ? "Each of these tags makes an archetype with chunks of its own, though the"
                        + " entities are otherwise alike."
                    : "Each combination of types is an archetype with chunks of its own, so every"
                        + " type that only some entities have can double their number.");
    Map<String, Integer> merges = RelatedArchetypes.mergesByType(variants);
    combining.stream()
        .filter(type -> merges.containsKey(type.name()))
        .limit(MAX_RANKED)
        .forEach(
            type ->
                finding.evidence(
                    "Archetypes that " + context.names.nameOf(type) + " adds",
                    merges.getOrDefault(type.name(), 0),
                    Unit.ARCHETYPES));
    offerTagsAlone(context, finding, merge.types);
    boolean allTags = merge.types.stream().allMatch(type -> type.is(ComponentKind.TAG));
    return finding.build(
        "%s are spread over %s by %s%s. %s they would need %s in %s."
            .formatted(
                context.entitiesOf(fixed.touched()),
                Units.count(now.archetypes(), "archetype"),
                Units.count(merge.types.size(), allTags ? "tag" : "optional component"),
                combining.isEmpty() ? " that exclude each other" : "",
                exclusive ? "With a value in place of the tags" : "With those enableable",
                Units.count(fixed.touchedAfter().chunks(), "chunk"),
                Units.count(fixed.touchedAfter().archetypes(), "archetype")),
        context.advise(
            exclusive ? Remedy.ONE_VALUE : Remedy.ENABLEABLE, advice(context, fixed), fixed));
  }

  private static String advice(RuleContext context, Prediction fixed) {
    List<String> sentences = new ArrayList<>();
    for (Change change : fixed.changes()) {
      if (change instanceof Change.OneValue(List<TypeInfo> tags)) {
        sentences.add(
            "Replace %s with one component, whose value says which of them it is."
                .formatted(context.list(tags)));
      }
    }
    List<TypeInfo> combining = typesOf(fixed, Change.Enableable.class);
    if (!combining.isEmpty()) {
      sentences.add(
          "Make %s enableable, and switch %s on and off in place of adding and removing."
              .formatted(context.list(combining), Phrases.agreeing(combining, "it", "them")));
    }
    return String.join(" ", sentences);
  }

  private static void offerTagsAlone(
      RuleContext context, FindingBuilder finding, List<TypeInfo> all) {
    List<TypeInfo> tags = all.stream().filter(type -> type.is(ComponentKind.TAG)).toList();
    if (!tags.isEmpty() && tags.size() < all.size()) {
      context
          .predict(tags.stream().map(Change.Enableable::new).toList())
          .filter(context::isWorthIt)
          .ifPresent(
              fixed ->
                  finding.otherWay(
                      context.advise(Remedy.ENABLEABLE, "Make only the tags enableable.", fixed)));
    }
  }

  private static List<TypeInfo> typesOf(Prediction fixed, Class<? extends Change> kind) {
    return fixed.changes().stream()
        .filter(kind::isInstance)
        .flatMap(change -> change.types().stream())
        .toList();
  }
}

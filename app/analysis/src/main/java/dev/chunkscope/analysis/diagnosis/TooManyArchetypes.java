package dev.chunkscope.analysis.diagnosis;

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
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Types that come and go, and so spread like entities over many thin archetypes. */
final class TooManyArchetypes implements Rule {
  private static final int FEWEST_ARCHETYPES = 8;

  @Override
  public RuleId id() {
    return RuleId.TOO_MANY_ARCHETYPES;
  }

  @Override
  public Optional<String> lacks(Examination world) {
    return world.unknownSizes();
  }

  @Override
  public List<Finding> examine(Examination world) {
    List<List<ArchetypeInfo>> families = families(world);
    List<Merge> merges = bestMerges(world, families);
    Set<ArchetypeInfo> merged = new HashSet<>();
    merges.forEach(merge -> merged.addAll(merge.archetypes));
    Stream<ArchetypeInfo> rest = flatten(families).stream().filter(it -> !merged.contains(it));
    return Stream.concat(
            merges.stream().map(merge -> finding(world, merge)), Strays.among(world, rest).stream())
        .toList();
  }

  /** This rule's fixes, and the merging of every other large family, though that saves little. */
  static List<Change> everyMerge(Examination world) {
    Stream<Change> tags =
        families(world).stream()
            .filter(family -> family.size() >= FEWEST_ARCHETYPES)
            .flatMap(family -> Family.varyingTypes(family).stream())
            .map(Change.Enableable::new);
    return Stream.concat(world.fixesOf(RuleId.TOO_MANY_ARCHETYPES).stream(), tags)
        .distinct()
        .toList();
  }

  private static List<List<ArchetypeInfo>> families(Examination world) {
    return Family.group(
        world.archetypes.stream()
            .filter(it -> Examination.isSized(it) && !it.isPrefab() && !it.isMeta())
            .toList());
  }

  private record Merge(List<ArchetypeInfo> archetypes, List<TypeInfo> types, Prediction fixed) {}

  /** Tags cost nothing to carry, so optional data is blamed only if that saves clearly more. */
  private static List<Merge> bestMerges(Examination world, List<List<ArchetypeInfo>> everyFamily) {
    List<Merge> byTags = new ArrayList<>();
    for (List<List<ArchetypeInfo>> families : Kinship.sharingTags(everyFamily)) {
      List<TypeInfo> tags =
          families.stream().flatMap(it -> Family.varyingTypes(it).stream()).distinct().toList();
      merge(world, flatten(families), tags).ifPresent(byTags::add);
    }
    for (List<List<ArchetypeInfo>> kin : Kinship.oneTypeApart(everyFamily)) {
      List<ArchetypeInfo> all = flatten(kin);
      Optional<Merge> whole =
          kin.size() < FEWEST_ARCHETYPES
              ? Optional.empty()
              : merge(world, all, Family.varyingTypes(all));
      whole.ifPresent(merge -> preferIfBetter(merge, byTags));
    }
    return byTags;
  }

  private static void preferIfBetter(Merge whole, List<Merge> chosen) {
    Set<TypeInfo> types = new HashSet<>(whole.types);
    List<Merge> rivals =
        chosen.stream().filter(it -> !Collections.disjoint(types, it.types)).toList();
    long theirs = rivals.stream().mapToLong(it -> it.fixed.savesBytes()).sum();
    long left = Prediction.footprint(Totals.of(whole.archetypes)) - theirs;
    if (Examination.isWorthIt(whole.fixed.savesBytes() - theirs, left)) {
      chosen.removeAll(rivals);
      chosen.add(whole);
    }
  }

  private static Optional<Merge> merge(
      Examination world, List<ArchetypeInfo> archetypes, List<TypeInfo> varying) {
    Totals totals = Totals.of(archetypes);
    if (archetypes.size() < FEWEST_ARCHETYPES
        || totals.allocatedBytes() < Examination.WORTH_BYTES) {
      return Optional.empty();
    }
    Map<String, Integer> merges = Kinship.mergesByType(archetypes);
    List<TypeInfo> ranked =
        varying.stream()
            .sorted(
                Comparator.comparingInt((TypeInfo it) -> -merges.getOrDefault(it.name(), 0))
                    .thenComparing(TypeInfo::name))
            .toList();
    return world
        .predict(ranked.stream().map(Change.Enableable::new).toList())
        .filter(fixed -> Examination.isWorthIt(fixed, totals, world.census.rules()))
        .map(fixed -> new Merge(archetypes, ranked, fixed));
  }

  private static List<ArchetypeInfo> flatten(List<List<ArchetypeInfo>> families) {
    return families.stream().flatMap(List::stream).toList();
  }

  private Finding finding(Examination world, Merge merge) {
    Totals totals = Totals.of(merge.archetypes);
    List<String> subjects = world.namesOf(merge.types);
    Map<String, Integer> merges = Kinship.mergesByType(merge.archetypes);
    List<String> ranking =
        merge.types.stream()
            .map(
                it -> world.names.nameOf(it) + " " + Units.count(merges.getOrDefault(it.name(), 0)))
            .toList();
    boolean allTags = merge.types.stream().allMatch(type -> type.is(ComponentKind.TAG));
    List<String> families =
        merge.archetypes.stream().map(it -> world.names.familyOf(it).name()).distinct().toList();

    return new FindingBuilder(id(), subjects, merge.archetypes)
        .evidence("Entities", totals.entities())
        .evidence("Archetypes", totals.archetypes())
        .evidence("Chunks", Units.count(totals.chunks()) + ", " + Wording.fill(totals) + " full")
        .evidence("Archetypes that each would merge", Wording.list(ranking))
        .cause(
            "Each combination of types is an archetype with chunks of its own, so every type that"
                + " only some entities have can double their number.")
        .fix(
            "Make "
                + Wording.list(subjects)
                + " enableable, and switch them in place of adding and removing them.")
        .option("Keep passing states as the elements of one buffer.")
        .option("Group small components into one, though some fields then go unused.")
        .price(merge.fixed)
        .summary(
            "%s spread %s over %s. As enableable components: %s, which %s."
                .formatted(
                    Units.count(subjects.size(), allTags ? "tag" : "optional component"),
                    families.size() == 1
                        ? families.getFirst()
                        : Units.count(totals.entities(), "entity"),
                    Units.count(totals.archetypes(), "archetype"),
                    Wording.outcome(merge.fixed, totals, Totals::archetypes),
                    Wording.gain(merge.fixed.savesBytes())));
  }
}

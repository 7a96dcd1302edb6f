package dev.chunkscope.analysis.diagnosis;

import dev.chunkscope.analysis.usage.SharedSplit;
import dev.chunkscope.analysis.whatif.Change;
import dev.chunkscope.analysis.whatif.Prediction;
import dev.chunkscope.census.ArchetypeInfo;
import dev.chunkscope.census.Totals;
import dev.chunkscope.census.TypeInfo;
import dev.chunkscope.text.Units;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** A shared type with so many values that its chunks stay mostly empty. */
final class SharedFragmentation implements Rule {
  @Override
  public RuleId id() {
    return RuleId.SHARED_FRAGMENTATION;
  }

  @Override
  public Optional<String> lacks(Examination world) {
    return world.unknownSizes();
  }

  @Override
  public List<Finding> examine(Examination world) {
    if (world.archetypes.stream().noneMatch(SharedFragmentation::isSplit)) {
      return List.of();
    }
    // Where tags have thinned the archetypes out, even four values look like too many. So the
    // blame is settled in the world as it would be with the tags mended.
    Examination judged =
        Optional.of(TooManyArchetypes.everyMerge(world))
            .filter(merges -> !merges.isEmpty())
            .flatMap(world::predict)
            .map(merged -> new Examination(merged.after(), world.names))
            .orElse(world);
    List<Finding> findings = new ArrayList<>();
    Set<TypeInfo> blamed = new HashSet<>();
    for (Suspects suspects : suspects(judged)) {
      List<TypeInfo> types = suspects.types.stream().filter(it -> !blamed.contains(it)).toList();
      if (types.contains(suspects.types.getFirst())) {
        List<TypeInfo> culprits = culprits(judged, types, Totals.of(suspects.archetypes));
        blamed.addAll(culprits);
        if (!culprits.isEmpty()) {
          findings.add(finding(world, culprits));
        }
      }
    }
    return findings;
  }

  /** The archetypes whose worst shared type is the first of these, and the others blamed there. */
  private record Suspects(LinkedHashSet<TypeInfo> types, List<ArchetypeInfo> archetypes) {
    long splitChunks() {
      return Totals.of(archetypes).sharedSplitChunks().orElse(0);
    }
  }

  private static boolean isSplit(ArchetypeInfo archetype) {
    return !archetype.isPrefab() && archetype.totals().sharedSplitChunks().orElse(0) > 0;
  }

  private static List<Suspects> suspects(Examination world) {
    Map<TypeInfo, Suspects> byWorst = new LinkedHashMap<>();
    for (ArchetypeInfo archetype : world.archetypes) {
      List<SharedSplit> splits = isSplit(archetype) ? SharedSplit.of(archetype) : List.of();
      List<TypeInfo> types =
          splits.stream().filter(SharedSplit::blamed).map(SharedSplit::type).toList();
      if (!types.isEmpty()) {
        Suspects suspects =
            byWorst.computeIfAbsent(
                types.getFirst(), _ -> new Suspects(new LinkedHashSet<>(), new ArrayList<>()));
        suspects.types.addAll(types);
        suspects.archetypes.add(archetype);
      }
    }
    Map<TypeInfo, Long> damage = new HashMap<>();
    byWorst.forEach((worst, suspects) -> damage.put(worst, suspects.splitChunks()));
    return byWorst.values().stream()
        .sorted(Comparator.comparingLong(it -> -damage.getOrDefault(it.types.getFirst(), 0L)))
        .toList();
  }

  /** The fewest of the suspects whose unsharing is worth it; none if they earn their keep. */
  private static List<TypeInfo> culprits(Examination world, List<TypeInfo> suspects, Totals split) {
    long splitBytes = split.sharedSplitChunks().orElse(0) * world.census.rules().chunkBytes();
    if (splitBytes < Examination.WORTH_BYTES) {
      return List.of();
    }
    Optional<Prediction> all = unshare(world, suspects);
    if (all.isEmpty()) {
      return suspects;
    }
    List<TypeInfo> culprits = suspects;
    Prediction best = all.get();
    for (TypeInfo minor : suspects.subList(1, suspects.size()).reversed()) {
      List<TypeInfo> fewer = culprits.stream().filter(it -> !it.equals(minor)).toList();
      Prediction without = unshare(world, fewer).orElse(best);
      long gain = best.savesBytes() - without.savesBytes();
      if (!Examination.isWorthIt(gain, Prediction.footprint(split) - without.savesBytes())) {
        culprits = fewer;
        best = without;
      }
    }
    return Examination.isWorthIt(best, split, world.census.rules()) ? culprits : List.of();
  }

  private static Optional<Prediction> unshare(Examination world, List<TypeInfo> types) {
    return world.predict(types.stream().map(Change.Unshare::new).toList());
  }

  private Finding finding(Examination world, List<TypeInfo> culprits) {
    List<String> subjects = world.namesOf(culprits);
    String who = Wording.list(subjects);
    String worst = subjects.getFirst();
    List<ArchetypeInfo> holders = world.whatIf.holdersOf(culprits.getFirst().name());
    List<ArchetypeInfo> split = holders.stream().filter(SharedFragmentation::isSplit).toList();
    List<ArchetypeInfo> concerned = split.isEmpty() ? holders : split;
    Totals totals = Totals.of(concerned);
    FindingBuilder finding =
        new FindingBuilder(id(), subjects, concerned)
            .evidence("Entities", totals.entities())
            .evidence(
                "Chunks", Units.count(totals.chunks()) + ", " + Wording.fill(totals) + " full");
    addValues(world, finding, culprits, concerned);
    long subgroups = concerned.stream().mapToLong(it -> it.segments().orElse(1)).sum();
    finding.evidence(
        "Subgroups",
        Units.count(subgroups)
            + ", of about "
            + Units.count(totals.entities() / subgroups, "entity")
            + " each");
    addTest(world, finding, culprits, totals);
    finding
        .cause(
            "A chunk holds one combination of shared values, so each combination takes chunks of"
                + " its own, however few entities have it.")
        .option(
            "Round %1$s to a few values, if the detail can go (--values %1$s=16).".formatted(worst))
        .option(
            "If one value for each chunk will do, make it a chunk component (--to-chunk %s)."
                .formatted(worst));
    String summary =
        "%s %s %s into %s."
            .formatted(
                who,
                Wording.agreeing(subjects, "splits", "split"),
                world.describe(concerned),
                Units.count(totals.chunks(), "chunk"));
    Optional<Prediction> fixed = unshare(world, culprits);
    if (fixed.isEmpty()) {
      return finding
          .fix(
              "Keep the values of "
                  + who
                  + " in a table, and give each entity an index as a plain component.")
          .summary(summary);
    }

    String plain = Wording.agreeing(subjects, "a plain component", "plain components");
    return finding
        .fix("Make " + who + " " + plain + ".")
        .price(fixed.get())
        .summary(
            "%s As %s: %s, which %s."
                .formatted(
                    summary,
                    plain,
                    Wording.outcome(fixed.get(), totals, Totals::chunks),
                    Wording.gain(fixed.get().savesBytes())));
  }

  /** Tells the culprits from the shared types beside them. */
  private static void addValues(
      Examination world,
      FindingBuilder finding,
      List<TypeInfo> culprits,
      List<ArchetypeInfo> split) {
    Map<TypeInfo, Set<Integer>> values = new LinkedHashMap<>();
    culprits.forEach(type -> values.put(type, new HashSet<>()));
    for (ArchetypeInfo archetype : split) {
      for (int segment = 0; segment < archetype.segments().orElse(0); segment++) {
        List<Integer> ids = archetype.sharedValuesOf(segment);
        for (int i = 0; i < ids.size(); i++) {
          values
              .computeIfAbsent(archetype.sharedTypes().get(i), _ -> new HashSet<>())
              .add(ids.get(i));
        }
      }
    }
    values.forEach(
        (type, ids) ->
            finding.evidence(
                "Values of " + world.names.nameOf(type),
                Units.count(ids.size()) + (culprits.contains(type) ? "" : " (not the cause)")));
  }

  /** Sharing pays when the subgroups are few, and it saves more memory than it loses. */
  private static void addTest(
      Examination world, FindingBuilder finding, List<TypeInfo> culprits, Totals totals) {
    long lost = totals.sharedSplitChunks().orElse(0) * world.census.rules().chunkBytes();
    String verdict = "loses " + Units.bytes(lost) + " in extra chunks";
    if (culprits.stream().allMatch(type -> type.size().isPresent())) {
      long each = culprits.stream().mapToLong(type -> type.size().getAsInt()).sum();
      verdict =
          "No: it saves " + Units.bytes(each * totals.entities()) + " of copies and " + verdict;
    } else {
      verdict = "It " + verdict + "; the size of a copy is unknown";
    }
    finding.evidence("Does sharing pay?", verdict);
  }
}

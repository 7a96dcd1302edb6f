package dev.chunkscope.analysis.diagnosis;

import dev.chunkscope.analysis.ledger.WorldLedger;
import dev.chunkscope.analysis.usage.SharedSplit;
import dev.chunkscope.census.ArchetypeInfo;
import dev.chunkscope.census.Totals;
import dev.chunkscope.census.TypeInfo;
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
import java.util.function.ToLongFunction;

/** Tells the shared types that split chunks from the harmless ones beside them. */
final class SharedCulprits {
  /**
   * The archetypes whose worst shared type is the first of these, and the others suspected there.
   */
  private record Suspects(LinkedHashSet<TypeInfo> types, List<ArchetypeInfo> archetypes) {}

  private SharedCulprits() {}

  /** Prefabs that may not be needed at all are left to their own rule. */
  static boolean isSplit(RuleContext context, ArchetypeInfo archetype) {
    return archetype.totals().sharedSplitChunks().orElse(0) > 0
        && !PrefabOverhead.mayBeIdle(context.census, archetype);
  }

  /**
   * The groups of types to blame together, the worst group first and the worst type first in it.
   */
  static List<List<TypeInfo>> in(RuleContext context, SharedFixes fixes) {
    // Where tags have thinned the archetypes out, even four values look like too many. So the
    // blame is settled in the world as it would be with the tags mended.
    RuleContext judged =
        Optional.of(TooManyArchetypes.everyMerge(context))
            .filter(merges -> !merges.isEmpty())
            .flatMap(context::predict)
            .map(merged -> new RuleContext(merged.after(), context.names))
            .orElse(context);
    SharedChunks chunks = new SharedChunks(judged);
    ToLongFunction<List<TypeInfo>> saving = types -> chunks.savedBy(fixes.changes(types, 1));
    List<List<TypeInfo>> groups = new ArrayList<>();
    Set<TypeInfo> blamed = new HashSet<>();
    for (Suspects suspects : suspects(judged)) {
      List<TypeInfo> types = suspects.types.stream().filter(it -> !blamed.contains(it)).toList();
      if (types.contains(suspects.types.getFirst())) {
        List<TypeInfo> culprits = culprits(judged, saving, types, Totals.of(suspects.archetypes));
        blamed.addAll(culprits);
        if (!culprits.isEmpty()) {
          groups.add(culprits);
        }
      }
    }
    return groups;
  }

  private static List<Suspects> suspects(RuleContext context) {
    Map<TypeInfo, Suspects> byWorst = new LinkedHashMap<>();
    Map<TypeInfo, Long> damage = new HashMap<>();
    for (ArchetypeInfo archetype : context.archetypes) {
      List<SharedSplit> splits =
          isSplit(context, archetype) ? SharedSplit.of(archetype) : List.of();
      List<TypeInfo> types =
          splits.stream().filter(SharedSplit::blamed).map(SharedSplit::type).toList();
      if (!types.isEmpty()) {
        Suspects suspects =
            byWorst.computeIfAbsent(
                types.getFirst(), _ -> new Suspects(new LinkedHashSet<>(), new ArrayList<>()));
        suspects.types.addAll(types);
        suspects.archetypes.add(archetype);
        damage.merge(types.getFirst(), archetype.totals().sharedSplitChunks().orElse(0), Long::sum);
      }
    }
    return byWorst.values().stream()
        .sorted(Comparator.comparingLong(it -> -damage.getOrDefault(it.types.getFirst(), 0L)))
        .toList();
  }

  /** The fewest of the suspects whose mending is worth it; none if they earn their keep. */
  private static List<TypeInfo> culprits(
      RuleContext judged,
      ToLongFunction<List<TypeInfo>> saving,
      List<TypeInfo> suspects,
      Totals split) {
    if (judged.bytesOf(split.sharedSplitChunks().orElse(0)) < RuleContext.MIN_SAVING) {
      return List.of();
    }
    List<TypeInfo> culprits = suspects;
    long saved = saving.applyAsLong(suspects);
    for (TypeInfo minor : suspects.subList(1, suspects.size()).reversed()) {
      List<TypeInfo> fewer = culprits.stream().filter(it -> !it.equals(minor)).toList();
      long without = saving.applyAsLong(fewer);
      if (!judged.isWorthIt(saved - without, WorldLedger.totalBytes(split) - without)) {
        culprits = fewer;
        saved = without;
      }
    }
    long holes = judged.bytesOf(split.holeChunks().orElse(0));
    return judged.isWorthIt(saved, WorldLedger.totalBytes(split) - holes) ? culprits : List.of();
  }
}

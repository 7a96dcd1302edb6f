package dev.chunkscope.analysis.diagnosis;

import dev.chunkscope.analysis.naming.ArchetypeNames;
import dev.chunkscope.analysis.usage.BufferUsage;
import dev.chunkscope.analysis.whatif.Change;
import dev.chunkscope.analysis.whatif.InlineSweep;
import dev.chunkscope.analysis.whatif.Prediction;
import dev.chunkscope.analysis.whatif.WhatIf;
import dev.chunkscope.census.ArchetypeInfo;
import dev.chunkscope.census.Census;
import dev.chunkscope.census.Totals;
import dev.chunkscope.census.TypeInfo;
import dev.chunkscope.layout.ChunkRules;
import dev.chunkscope.text.Units;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;

/** One census under diagnosis: what the rules share, and what they have found so far. */
final class Examination {
  /** A fix is worth a developer's time when it saves this much, and a fifth of what is at stake. */
  static final long WORTH_BYTES = 256 * 1024;

  private static final int WORTH_ONE_IN = 5;

  final Census census;
  final ArchetypeNames names;
  final WhatIf whatIf;

  /** The archetypes that have entities. */
  final List<ArchetypeInfo> archetypes;

  final List<BufferUsage> buffers;
  final List<Finding> found = new ArrayList<>();

  private final Map<TypeInfo, Optional<InlineSweep>> sweeps = new HashMap<>();

  Examination(Census census, ArchetypeNames names) {
    this.census = census;
    this.names = names;
    whatIf = new WhatIf(census);
    archetypes = census.archetypes().stream().filter(it -> it.chunks() > 0).toList();
    buffers = BufferUsage.of(census);
  }

  static boolean isWorthIt(long savedBytes, long ofBytes) {
    return savedBytes >= WORTH_BYTES && savedBytes * WORTH_ONE_IN >= ofBytes;
  }

  /** Whether a fix is worth it on its own merits: holes that it closes in passing do not count. */
  static boolean isWorthIt(Prediction fixed, Totals concerned, ChunkRules rules) {
    long holes = concerned.holeChunks().orElse(0) * rules.chunkBytes();
    return isWorthIt(
        fixed.savesBytes() - fixed.compactionBytes(), Prediction.footprint(concerned) - holes);
  }

  static boolean isSized(ArchetypeInfo archetype) {
    return archetype.layout().isPresent() && archetype.segments().isPresent();
  }

  /** The what-if of a fix; empty if it needs an unknown figure, or no entity would fit. */
  Optional<Prediction> predict(List<? extends Change> changes) {
    return whatIf.predict(changes).prediction();
  }

  /** The changes that price the findings so far of these rules. */
  List<Change> fixesOf(RuleId... rules) {
    return found.stream()
        .filter(finding -> List.of(rules).contains(finding.rule()))
        .flatMap(finding -> finding.price().stream())
        .flatMap(price -> price.changes().stream())
        .toList();
  }

  Optional<InlineSweep> sweep(BufferUsage usage) {
    return sweeps.computeIfAbsent(usage.type(), _ -> InlineSweep.of(census.rules(), usage));
  }

  /** A reason to skip, if some archetypes lack a figure: "sizes are unknown in 2 of 9 ...". */
  Optional<String> unknownIn(String figures, Predicate<ArchetypeInfo> isKnown) {
    long unknown = archetypes.stream().filter(isKnown.negate()).count();
    return unknown == 0
        ? Optional.empty()
        : Optional.of(
            "%s are unknown in %s of %s"
                .formatted(
                    figures, Units.count(unknown), Units.count(archetypes.size(), "archetype")));
  }

  Optional<String> unknownSizes() {
    return unknownIn("sizes", it -> it.layout().isPresent())
        .or(() -> unknownIn("shared values", it -> it.segments().isPresent()));
  }

  List<String> namesOf(Collection<TypeInfo> types) {
    return types.stream().map(names::nameOf).toList();
  }

  /** One archetype by its name, or several by their number. */
  String describe(Collection<ArchetypeInfo> some) {
    return some.size() == 1
        ? names.nameOf(some.iterator().next())
        : Units.count(some.size(), "archetype");
  }
}

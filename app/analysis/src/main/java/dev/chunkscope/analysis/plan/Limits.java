package dev.chunkscope.analysis.plan;

import dev.chunkscope.analysis.diagnosis.Advice;
import dev.chunkscope.analysis.diagnosis.Advisable;
import dev.chunkscope.analysis.diagnosis.Diagnosis;
import dev.chunkscope.analysis.diagnosis.Finding;
import dev.chunkscope.analysis.diagnosis.Remedy;
import dev.chunkscope.analysis.diagnosis.RuleId;
import dev.chunkscope.analysis.edit.Language;
import dev.chunkscope.analysis.ledger.WorldLedger;
import dev.chunkscope.analysis.usage.ClearedBuffers;
import dev.chunkscope.analysis.whatif.Change;
import dev.chunkscope.analysis.whatif.ChangeKind;
import dev.chunkscope.census.Activity;
import dev.chunkscope.census.ArchetypeInfo;
import dev.chunkscope.census.Census;
import dev.chunkscope.census.TypeInfo;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * What a plan for one world may do: nothing that loses data, comes undone, or is not the user's.
 */
final class Limits {
  /** An edit must save a chunk, and in a large world this share of it, up to the next figure. */
  private static final double MIN_EDIT_SHARE = 0.002;

  private static final long ALWAYS_WORTH_BYTES = 256 * 1024;

  /** An entity reference each way. */
  private static final int LINK_BYTES = 16;

  private static final Set<ChangeKind> LOSES_NO_DATA =
      Set.of(
          ChangeKind.INLINE,
          ChangeKind.TRIM,
          ChangeKind.UNSHARE,
          ChangeKind.TO_BLOB,
          ChangeKind.SPLIT,
          ChangeKind.ONE_VALUE,
          ChangeKind.ENABLEABLE,
          ChangeKind.COMPACT);

  /** The least that an edit must save to be worth making. */
  final long minEditBytes;

  /** The findings' fixes that save bytes and keep to these limits. */
  final List<Fix> findingFixes = new ArrayList<>();

  private final Diagnosis diagnosis;
  private final Census census;
  private final Set<String> kept;
  private final ClearedBuffers cleared;

  /** The buffer types that outgrow their room as the game runs. */
  private final Set<String> growing = new HashSet<>();

  Limits(Diagnosis diagnosis, Set<String> kept) {
    this.diagnosis = diagnosis;
    this.kept = kept;
    census = diagnosis.census();
    long share = (long) (WorldLedger.totalBytes(census) * MIN_EDIT_SHARE);
    minEditBytes = Math.max(census.rules().chunkBytes(), Math.min(share, ALWAYS_WORTH_BYTES));
    for (Activity.Counter counter : census.activity().map(Activity::counters).orElse(List.of())) {
      if (counter.event() == Activity.Event.SPILLED) {
        counter.type().ifPresent(growing::add);
      }
    }
    cleared = ClearedBuffers.in(census);
    cleared.usages().forEach(usage -> growing.add(usage.type().name()));
    for (Finding finding : diagnosis.findings()) {
      if (finding.rule() == RuleId.BUFFER_SPILL || finding.rule() == RuleId.BUFFER_CHURN) {
        growing.addAll(finding.subjectNames());
      }
      if (uses(finding)) {
        Optional<Advice> own =
            Optional.of(finding.fix())
                .filter(
                    it ->
                        is(it, Remedy.ADD_AT_SPAWN)
                            || changesOf(finding).stream().anyMatch(Limits::sizesAnIndex));
        findingFixes.add(new Fix(changesOf(finding), finding.ownSavesBytes(), own));
      }
    }
  }

  /** Whether a plan may make this change. A type with no name may be Unity's. */
  boolean allow(Change change) {
    return (LOSES_NO_DATA.contains(change.kind()) || sizesAnIndex(change))
        && change.types().stream()
            .noneMatch(type -> type.isBuiltIn() || !type.isNamed() || kept.contains(type.name()))
        && Advisable.in(census, change);
  }

  /** Whether a plan may use a finding's fix. */
  boolean uses(Finding finding) {
    List<Change> changes = changesOf(finding);
    return finding.ownSavesBytes() > unpricedBytes(finding)
        && !changes.isEmpty()
        && changes.stream().allMatch(this::allow);
  }

  /** Whether the user keeps a type that a finding's fix would change. */
  boolean keeps(Finding finding) {
    return changesOf(finding).stream()
        .flatMap(change -> change.types().stream())
        .anyMatch(type -> kept.contains(type.name()));
  }

  /** Whether a trim would last. A buffer that keeps growing takes its room back. */
  boolean allowTrim(TypeInfo buffer) {
    return advisesTrim(buffer)
        || (allow(new Change.Trim(buffer)) && !growing.contains(buffer.name()));
  }

  boolean advisesTrim(TypeInfo buffer) {
    return findingFixes.stream().anyMatch(fix -> fix.changes().contains(new Change.Trim(buffer)));
  }

  /** The inline capacity that a cleared buffer has, or that short-lived entities need; else 0. */
  int leastInline(TypeInfo buffer) {
    if (cleared.include(buffer)) {
      return buffer.inlineCapacity().orElse(0);
    }
    return diagnosis.findings().stream()
        .filter(finding -> finding.isAbout(RuleId.BUFFER_CHURN, List.of(buffer.name())))
        .flatMap(finding -> changesOf(finding).stream())
        .mapToInt(change -> change instanceof Change.Inline inline ? inline.capacity() : 0)
        .max()
        .orElse(0);
  }

  /**
   * The fixes that close holes. The engine compacts in one call, which does not help where the
   * holes come straight back. Unity has no such call, so there only a finding's fix will do.
   */
  List<Fix> compactions() {
    List<Fix> advised = findingFixes.stream().filter(Fix::compacts).toList();
    if (Language.of(census) == Language.CSHARP) {
      return advised;
    }
    List<Fix> fixes =
        new ArrayList<>(advised.stream().filter(it -> it.advice().isPresent()).toList());
    Set<ArchetypeInfo> comeBack = new HashSet<>();
    for (Finding finding : diagnosis.findings()) {
      if (finding.rule() == RuleId.HOLES && is(finding.fix(), Remedy.ADD_AT_SPAWN)) {
        comeBack.addAll(finding.atFault());
      }
    }
    List<ArchetypeInfo> all = census.archetypes().stream().filter(it -> holesOf(it) > 0).toList();
    List<ArchetypeInfo> holed =
        all.stream()
            .filter(it -> !comeBack.contains(it))
            .filter(Advisable.toCompactIn(census))
            .toList();
    long bytes = holed.stream().mapToLong(Limits::holesOf).sum() * census.rules().chunkBytes();
    if (bytes >= minEditBytes) {
      List<String> ids = holed.stream().map(ArchetypeInfo::id).toList();
      fixes.add(
          new Fix(
              List.of(holed.size() == all.size() ? Change.Compact.ALL : new Change.Compact(ids)),
              bytes));
    }
    return fixes;
  }

  /** A shared object has no size to shrink: a finding gives it that of the index in its place. */
  private static boolean sizesAnIndex(Change change) {
    return change instanceof Change.Size(TypeInfo type, int _) && type.size().isEmpty();
  }

  /** A what-if of a split adds no links between the two entities, and the game needs them. */
  private static long unpricedBytes(Finding finding) {
    return is(finding.fix(), Remedy.SPLIT)
        ? finding.archetypes().stream().mapToLong(ArchetypeInfo::entities).sum() * LINK_BYTES
        : 0;
  }

  private static long holesOf(ArchetypeInfo archetype) {
    return archetype.totals().holeChunks().orElse(0);
  }

  private static List<Change> changesOf(Finding finding) {
    return finding.price().map(price -> price.changes()).orElse(List.of());
  }

  private static boolean is(Advice advice, Remedy remedy) {
    return advice.remedy().equals(Optional.of(remedy));
  }
}

package dev.chunkscope.analysis.diagnosis;

import dev.chunkscope.analysis.edit.Language;
import dev.chunkscope.analysis.ledger.WorldLedger;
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
import dev.chunkscope.census.build.CensusData;
import dev.chunkscope.census.build.ValueFacts;
import dev.chunkscope.component.ComponentKind;
import dev.chunkscope.text.Units;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** One census under diagnosis: what the rules share, and what they have found so far. */
final class RuleContext {
  /** A fix is worth a developer's time if it saves this much, and a share of what it concerns. */
  static final long MIN_SAVING = 256 * 1024;

  private static final double MIN_SHARE = 0.2;

  /** A larger saving needs only a share of the world. */
  private static final long LARGE_SAVING = 2 * 1024 * 1024;

  private static final double MIN_WORLD_SHARE = 0.1;

  private static final Set<Remedy> BUFFER_REMEDIES =
      Set.of(Remedy.INLINE, Remedy.TRIM, Remedy.BLOB, Remedy.REMOVE, Remedy.DESTROY);

  final Census census;
  final ArchetypeNames names;
  final WhatIf whatIf;
  final Language language;
  final RecentActivity activity;
  final Blame blame;

  /** The archetypes that have entities, but for those of Unity's systems, which no user can fix. */
  final List<ArchetypeInfo> archetypes;

  final List<Finding> found = new ArrayList<>();

  private final List<BufferUsage> buffers;
  private final Map<List<Change>, Optional<Prediction>> predictions = new HashMap<>();
  private final Map<TypeInfo, Optional<InlineSweep>> sweeps = new HashMap<>();

  RuleContext(Census census, ArchetypeNames names) {
    this.census = census;
    this.names = names;
    whatIf = new WhatIf(census);
    language = Language.of(census);
    activity = new RecentActivity(census);
    blame = new Blame(census);
    archetypes =
        census.archetypes().stream()
            .filter(
                it -> it.chunks() > 0 && it.types().stream().noneMatch(TypeInfo::isSystemMarker))
            .toList();
    buffers = BufferUsage.of(census);
  }

  boolean isWorthIt(long savedBytes, long ofBytes) {
    return (savedBytes >= MIN_SAVING && savedBytes >= MIN_SHARE * ofBytes)
        || (savedBytes >= LARGE_SAVING
            && savedBytes >= MIN_WORLD_SHARE * WorldLedger.totalBytes(census));
  }

  /** Whether a fix is worth it on its own merits: holes that it closes in passing do not count. */
  boolean isWorthIt(Prediction fixed) {
    long inPassing = fixed.savesBytes() - fixed.ownSavesBytes();
    return isWorthIt(
        fixed.ownSavesBytes(), WorldLedger.totalBytes(fixed.touchedBefore()) - inPassing);
  }

  static boolean isSized(ArchetypeInfo archetype) {
    return archetype.layout().isPresent() && archetype.segments().isPresent();
  }

  long bytesOf(long chunks) {
    return chunks * census.rules().chunkBytes();
  }

  /** The what-if of a fix; empty if it needs an unknown figure, or no entity would fit. */
  Optional<Prediction> predict(List<? extends Change> changes) {
    return predictions.computeIfAbsent(List.copyOf(changes), it -> whatIf.predict(it).prediction());
  }

  Optional<Prediction> predict(Change change) {
    return predict(List.of(change));
  }

  /** Advice that is priced in the bytes that a prediction saves. */
  Advice advise(Remedy remedy, String text, Prediction fixed) {
    return Advice.to(remedy, text, Price.of(fixed), language);
  }

  Advice advise(Remedy remedy, String text, Prediction fixed, Gain gain) {
    return Advice.to(remedy, text, Price.of(fixed, gain), language);
  }

  /** The changes that fix the findings so far. */
  List<Change> fixesSoFar() {
    return found.stream()
        .flatMap(finding -> finding.price().stream())
        .flatMap(price -> price.changes().stream())
        .toList();
  }

  /** The buffer types that no finding so far has a fix for: each gets one piece of advice. */
  List<BufferUsage> buffersWithoutAdvice() {
    Set<String> advised = new HashSet<>();
    found.stream()
        .filter(finding -> finding.fix().remedy().filter(BUFFER_REMEDIES::contains).isPresent())
        .forEach(finding -> advised.addAll(finding.subjectNames()));
    return buffers.stream().filter(usage -> !advised.contains(usage.type().name())).toList();
  }

  /** Those of them whose lengths show that they could do with less room. */
  Stream<BufferUsage> buffersThatMayShrink() {
    return buffersWithoutAdvice().stream().filter(this::mayShrink);
  }

  boolean mayShrink(BufferUsage usage) {
    return !whatIf.clearedBuffers().include(usage.type());
  }

  Optional<ValueFacts> values() {
    return CensusData.from(census).values();
  }

  Optional<InlineSweep> sweep(BufferUsage usage) {
    return sweeps.computeIfAbsent(usage.type(), _ -> InlineSweep.of(census.rules(), usage));
  }

  /** A reason to skip, if some archetypes lack a figure: "sizes are unknown in 2 of 9 ...". */
  Optional<Gap> unknownIn(String figures, Predicate<ArchetypeInfo> isKnown) {
    long unknown = archetypes.stream().filter(isKnown.negate()).count();
    return unknown == 0
        ? Optional.empty()
        : Optional.of(
            new Gap(
                "%s are unknown in %s of %s"
                    .formatted(
                        figures, Units.count(unknown), Units.count(archetypes.size(), "archetype")),
                unknown < archetypes.size()));
  }

  Optional<Gap> unknownSizes() {
    return unknownIn("sizes", it -> it.layout().isPresent())
        .or(() -> unknownIn("shared values", it -> it.segments().isPresent()));
  }

  Optional<Gap> unknownLengths() {
    return unknownSizes()
        .or(
            () ->
                unknownIn(
                    "buffer lengths",
                    it ->
                        it.buffers().size()
                            == it.types().stream()
                                .filter(t -> t.is(ComponentKind.BUFFER))
                                .count()));
  }

  /** Types by their names: "Tint and Team". */
  String list(Collection<TypeInfo> types) {
    return Phrases.list(types.stream().map(names::nameOf).toList());
  }

  /** The entities of some archetypes, by a tag that they all have: "2,223 Crater entities". */
  String entitiesOf(Collection<ArchetypeInfo> some) {
    return entities(Totals.of(some).entities(), some);
  }

  String entities(long count, Collection<ArchetypeInfo> some) {
    String tag =
        some.stream()
            .limit(1)
            .flatMap(archetype -> archetype.types().stream())
            .filter(type -> type.is(ComponentKind.TAG) && !type.isBuiltIn() && !type.enableable())
            .filter(type -> some.stream().allMatch(it -> it.isMeta() || it.types().contains(type)))
            .min(Comparator.comparingInt(type -> whatIf.holdersOf(type.name()).size()))
            .map(type -> names.nameOf(type) + " ")
            .orElse("");
    return Units.count(count, tag + "entity");
  }
}

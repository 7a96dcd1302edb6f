package dev.chunkscope.analysis.diagnosis;

import dev.chunkscope.analysis.columns.CapacitySteps;
import dev.chunkscope.analysis.figure.Formats;
import dev.chunkscope.analysis.ledger.WorldLedger;
import dev.chunkscope.analysis.whatif.Change;
import dev.chunkscope.analysis.whatif.Prediction;
import dev.chunkscope.census.ArchetypeInfo;
import dev.chunkscope.census.Totals;
import dev.chunkscope.census.TypeInfo;
import dev.chunkscope.census.build.TypeData;
import dev.chunkscope.component.ComponentKind;
import dev.chunkscope.layout.ChunkRules;
import dev.chunkscope.text.Units;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Entities so large that even full chunks hold few, and every query walks many. */
final class LargeEntities implements Rule {
  static final int LOW_CAPACITY = 24;

  /** Entities that no split would mend are mentioned only from this capacity down. */
  private static final int VERY_LOW_CAPACITY = 20;

  /** Types are split off, the largest first, until what remains has this capacity. */
  private static final int GOOD_CAPACITY = 64;

  /** The chunks that the entities must fill, however well they are packed. */
  private static final int MANY_CHUNKS = 32;

  /** Half as many will do, if they are this share of the world. */
  private static final double MIN_WORLD_SHARE = 0.2;

  /** A type is large from this size, or from an eighth of its entity's largest, down to a floor. */
  private static final int LARGE_BYTES = 256;

  private static final int LARGE_FLOOR_BYTES = 64;

  /** What a second entity keeps to refer back to its first. */
  private static final int LINK_BYTES = 8;

  @Override
  public Optional<Gap> lacks(RuleContext context) {
    return context.unknownSizes();
  }

  @Override
  public List<Finding> examine(RuleContext context) {
    List<Change> advised = context.fixesSoFar();
    Map<TypeInfo, List<ArchetypeInfo>> byLargestType = new LinkedHashMap<>();
    for (ArchetypeInfo archetype : context.archetypes) {
      if (RuleContext.isSized(archetype)
          && !archetype.isMeta()
          && archetype.capacity().getAsInt() <= LOW_CAPACITY
          && capacity(context, archetype.types()) <= LOW_CAPACITY
          && capacity(context, afterFixes(archetype.types(), advised)) <= LOW_CAPACITY
          && !isSplitAlready(context, archetype)) {
        byLargestType
            .computeIfAbsent(largestFirst(archetype).getFirst(), _ -> new ArrayList<>())
            .add(archetype);
      }
    }
    List<Finding> findings = new ArrayList<>();
    for (List<ArchetypeInfo> group : byLargestType.values()) {
      if (areMany(context, group)) {
        List<TypeInfo> heavy = toSplitOff(context, group);
        if (findings.stream().allMatch(it -> Collections.disjoint(it.subjects(), heavy))) {
          finding(context, group, heavy).ifPresent(findings::add);
        }
      }
    }
    return findings;
  }

  /** The capacity that sizes alone allow. A type's own cap is a choice, not a fault. */
  private static int capacity(RuleContext context, List<TypeInfo> types) {
    int[] sizes = types.stream().mapToInt(LargeEntities::bytes).toArray();
    return context.census.rules().layOut(ChunkRules.NO_CAP, sizes).capacity();
  }

  private static int bytes(TypeInfo type) {
    return type.bytesPerEntity().getAsInt();
  }

  /** The types as earlier findings advise to shrink them. */
  private static List<TypeInfo> afterFixes(List<TypeInfo> types, List<Change> advised) {
    Map<String, TypeInfo> changed = new HashMap<>();
    types.forEach(type -> changed.put(type.name(), type));
    for (Change change : advised) {
      if (change instanceof Change.Inline(TypeInfo buffer, int capacity)) {
        changed.replace(buffer.name(), TypeData.from(buffer).withInlineCapacity(capacity));
      } else if (change instanceof Change.ToBlob(TypeInfo type)) {
        changed.replace(
            type.name(),
            TypeData.of(type.name(), ComponentKind.DATA, Change.ToBlob.REFERENCE_BYTES));
      }
    }
    return List.copyOf(changed.values());
  }

  private static List<TypeInfo> largestFirst(ArchetypeInfo archetype) {
    return archetype.types().stream()
        .filter(type -> bytes(type) > 0)
        .sorted(Comparator.comparingInt((TypeInfo it) -> -bytes(it)).thenComparing(TypeInfo::name))
        .toList();
  }

  /** The user's large types, largest first. */
  private static List<TypeInfo> largeTypes(ArchetypeInfo archetype) {
    List<TypeInfo> own = largestFirst(archetype).stream().filter(Advisable::toMove).toList();
    int least =
        own.isEmpty() ? 0 : Math.clamp(bytes(own.getFirst()) / 8, LARGE_FLOOR_BYTES, LARGE_BYTES);
    return own.stream().filter(type -> bytes(type) >= least).toList();
  }

  /** Whether an entity has only its large types, and at most a link that no query wants alone. */
  private static boolean isSplitAlready(RuleContext context, ArchetypeInfo archetype) {
    List<TypeInfo> large = largeTypes(archetype);
    int rest = without(archetype, large).stream().mapToInt(LargeEntities::bytes).sum();
    return rest == 0 || (rest <= LINK_BYTES && context.activity.everyQueryNeeds(large, archetype));
  }

  private static boolean areMany(RuleContext context, List<ArchetypeInfo> group) {
    double chunks =
        group.stream().mapToDouble(it -> (double) it.entities() / it.capacity().getAsInt()).sum();
    return chunks >= MANY_CHUNKS
        || (2 * chunks >= MANY_CHUNKS
            && context.bytesOf((long) chunks)
                >= MIN_WORLD_SHARE * WorldLedger.totalBytes(context.census));
  }

  /** The fewest large types that leave each archetype a good capacity, or else all of them. */
  private static List<TypeInfo> toSplitOff(RuleContext context, List<ArchetypeInfo> group) {
    Set<TypeInfo> moved = new LinkedHashSet<>();
    for (ArchetypeInfo archetype : group) {
      for (TypeInfo type : largeTypes(archetype)) {
        if (capacity(context, without(archetype, moved)) < GOOD_CAPACITY) {
          moved.add(type);
        }
      }
    }
    return List.copyOf(moved);
  }

  private static List<TypeInfo> without(ArchetypeInfo archetype, Collection<TypeInfo> gone) {
    Set<String> names = RecentActivity.namesOf(gone);
    return archetype.types().stream().filter(it -> !names.contains(it.name())).toList();
  }

  private static Optional<Finding> finding(
      RuleContext context, List<ArchetypeInfo> unordered, List<TypeInfo> heavy) {
    List<ArchetypeInfo> group =
        unordered.stream().sorted(Comparator.comparingInt(it -> -it.chunks())).toList();
    ArchetypeInfo main = group.getFirst();
    boolean cures =
        group.stream().allMatch(it -> capacity(context, without(it, heavy)) > LOW_CAPACITY);
    Optional<Gain> gain = cures ? Optional.of(walked(context, heavy)) : Optional.empty();
    if (gain.filter(it -> 2 * it.after() > it.before()).isPresent()) {
      return Optional.empty(); // Shared values or tags keep the chunks as they are.
    }
    Optional<Prediction> split =
        cures ? context.predict(new Change.Split(heavy)) : Optional.empty();
    List<TypeInfo> subjects = split.isPresent() ? heavy : largestFirst(main).subList(0, 1);
    FindingBuilder finding =
        new FindingBuilder(context, RuleId.LARGE_ENTITIES, subjects, group)
            .reaching(split.map(Prediction::touched).orElse(group))
            .occupancy()
            .evidence("Entities that fit a chunk", main.capacity().getAsInt(), Unit.ENTITIES)
            .evidence("Each entity", main.entityBytes().getAsInt(), Unit.BYTES)
            .evidence(
                "Their share of the world",
                WorldLedger.totalBytes(Totals.of(group)),
                WorldLedger.totalBytes(context.census),
                Unit.BYTES)
            .blame(context.blame.forEntitiesIn(group))
            .cause(
                "Every component takes room in the chunk, so a query that reads only the small ones"
                    + " still crosses into a new chunk every few entities.");
    subjects.forEach(type -> finding.evidence(context.names.nameOf(type), bytes(type), Unit.BYTES));
    String few =
        "Only %s %s a chunk."
            .formatted(
                context.entities(main.capacity().getAsInt(), List.of(main)),
                main.capacity().getAsInt() == 1 ? "fits" : "fit");
    String size = Units.bytes(main.entityBytes().getAsInt());
    if (split.isEmpty()) {
      TypeInfo largest = subjects.getFirst();
      String why =
          largest.isBuiltIn() && 2 * bytes(largest) > main.entityBytes().getAsInt()
              ? "%s takes most of each one's %s, and is not your type."
                  .formatted(context.list(subjects), size)
              : "Each one's %s is spread over %s."
                  .formatted(size, Units.count(largestFirst(main).size(), "component"));
      Advice none =
          Advice.saying(
              "None is advised: no few types of yours make the difference. See which components"
                  + " your busiest systems read, and keep only those together.");
      return Optional.of(finding.build(few + " " + why, none))
          .filter(_ -> main.capacity().getAsInt() <= VERY_LOW_CAPACITY);
    }
    return Optional.of(
        finding
            .otherWay(
                Advice.saying(
                    "Shrink "
                        + context.list(heavy)
                        + ", or move what entities have in common to a blob."))
            .build(
                "%s %s %s %s of each one's %s."
                    .formatted(
                        few,
                        context.list(heavy.stream().filter(main.types()::contains).toList()),
                        main.types().stream().filter(heavy::contains).count() == 1
                            ? "takes"
                            : "take",
                        Formats.percentOf(
                            main.types().stream()
                                .filter(heavy::contains)
                                .mapToInt(LargeEntities::bytes)
                                .sum(),
                            main.entityBytes().getAsInt()),
                        size),
                advice(context, group, heavy, split.get(), gain.orElseThrow())));
  }

  private static Advice advice(
      RuleContext context,
      List<ArchetypeInfo> group,
      List<TypeInfo> heavy,
      Prediction split,
      Gain gain) {
    Advice advice =
        context.advise(
            Remedy.SPLIT,
            "Move %s to a second entity, so that queries over the rest walk fewer chunks."
                .formatted(context.list(heavy)),
            split,
            gain);
    List<String> joined = context.activity.thoseWhoJoin(heavy, group.getFirst());
    return joined.isEmpty()
        ? advice
        : advice.withCaution(
            Phrases.doing(joined, "use")
                + " types from both halves in one query. That query must then look up the other entity.");
  }

  /** The chunks that a query over the small types walks, without holes, before and after. */
  private static Gain walked(RuleContext context, List<TypeInfo> heavy) {
    Set<ArchetypeInfo> holders = new HashSet<>();
    heavy.forEach(type -> holders.addAll(context.whatIf.holdersOf(type.name())));
    long before = 0;
    long after = 0;
    for (ArchetypeInfo archetype : holders) {
      if (archetype.chunks() == archetype.segments().orElse(0)) {
        // Each segment has the one chunk that it cannot do without.
        before += archetype.chunks();
        after += archetype.chunks();
        continue;
      }
      List<TypeInfo> rest = without(archetype, heavy);
      if (RuleContext.isSized(archetype) && rest.stream().anyMatch(it -> bytes(it) > 0)) {
        int capacity = Math.min(capacity(context, rest), CapacitySteps.capOf(rest));
        before += archetype.chunks() - archetype.totals().holeChunks().orElse(0);
        for (int segment = 0; segment < archetype.segments().getAsInt(); segment++) {
          after += Math.ceilDiv(archetype.entitiesInSegment(segment), capacity);
        }
      }
    }
    return new Gain(Unit.CHUNKS_WALKED, before, after);
  }
}

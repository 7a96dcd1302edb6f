package dev.chunkscope.analysis.diagnosis;

import dev.chunkscope.analysis.columns.CapacitySteps;
import dev.chunkscope.analysis.whatif.Change;
import dev.chunkscope.analysis.whatif.Prediction;
import dev.chunkscope.census.ArchetypeInfo;
import dev.chunkscope.census.Totals;
import dev.chunkscope.census.TypeInfo;
import dev.chunkscope.census.build.TypeData;
import dev.chunkscope.layout.ChunkRules;
import dev.chunkscope.text.Units;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/** Entities so large that even full chunks hold few, and every query walks many. */
final class LargeEntities implements Rule {
  private static final int LOW_CAPACITY = 20;

  /** Types are split off, the largest first, until what remains has this capacity. */
  private static final int GOOD_CAPACITY = 64;

  /** The chunks that the entities must fill, however well they are packed. */
  private static final int FEWEST_CHUNKS = 32;

  @Override
  public RuleId id() {
    return RuleId.LARGE_ENTITIES;
  }

  @Override
  public Optional<String> lacks(Examination world) {
    return world.unknownSizes();
  }

  @Override
  public List<Finding> examine(Examination world) {
    ChunkRules rules = world.census.rules();
    Map<String, Integer> advised = new HashMap<>();
    for (Change change : world.fixesOf(RuleId.BUFFER_SPILL, RuleId.BUFFER_OVERSIZED)) {
      if (change instanceof Change.Inline(TypeInfo type, int capacity)) {
        advised.put(type.name(), capacity);
      }
    }
    Map<TypeInfo, List<ArchetypeInfo>> byLargestType = new LinkedHashMap<>();
    for (ArchetypeInfo archetype : world.archetypes) {
      if (Examination.isSized(archetype)
          && archetype.capacity().getAsInt() <= LOW_CAPACITY
          && capacity(rules, archetype.types()) <= LOW_CAPACITY
          && capacity(rules, withCapacities(archetype.types(), advised)) <= LOW_CAPACITY) {
        largestFirst(archetype).stream()
            .findFirst()
            .ifPresent(
                type -> byLargestType.computeIfAbsent(type, _ -> new ArrayList<>()).add(archetype));
      }
    }
    return byLargestType.values().stream()
        .filter(group -> fullChunks(group) >= FEWEST_CHUNKS)
        .map(group -> finding(world, group))
        .toList();
  }

  /** The capacity that sizes alone allow. A type's own cap is a choice, not a fault. */
  private static int capacity(ChunkRules rules, List<TypeInfo> types) {
    int[] sizes = types.stream().mapToInt(LargeEntities::bytes).toArray();
    return rules.layOut(ChunkRules.NO_CAP, sizes).capacity();
  }

  private static int bytes(TypeInfo type) {
    return type.bytesPerEntity().getAsInt();
  }

  /** The types with the inline capacities that a buffer finding already advises. */
  private static List<TypeInfo> withCapacities(List<TypeInfo> types, Map<String, Integer> advised) {
    List<TypeInfo> changed = new ArrayList<>();
    for (TypeInfo type : types) {
      Integer inline = advised.get(type.name());
      changed.add(inline == null ? type : TypeData.from(type).withInlineCapacity(inline));
    }
    return changed;
  }

  private static List<TypeInfo> largestFirst(ArchetypeInfo archetype) {
    return archetype.types().stream()
        .filter(type -> bytes(type) > 0)
        .sorted(Comparator.comparingInt((TypeInfo it) -> -bytes(it)).thenComparing(TypeInfo::name))
        .toList();
  }

  private static double fullChunks(List<ArchetypeInfo> group) {
    return group.stream()
        .mapToDouble(it -> (double) it.entities() / it.capacity().getAsInt())
        .sum();
  }

  /** At least the largest type, and never the last of several. */
  private static List<TypeInfo> toSplitOff(ChunkRules rules, ArchetypeInfo archetype) {
    List<TypeInfo> types = largestFirst(archetype);
    int moved = 1;
    while (moved < types.size() - 1
        && capacity(rules, types.subList(moved, types.size())) < GOOD_CAPACITY) {
      moved++;
    }
    return types.subList(0, moved);
  }

  private Finding finding(Examination world, List<ArchetypeInfo> group) {
    ChunkRules rules = world.census.rules();
    ArchetypeInfo main = Collections.max(group, Comparator.comparingInt(ArchetypeInfo::chunks));
    List<TypeInfo> heavy = toSplitOff(rules, main);
    List<String> subjects = world.namesOf(heavy);
    String who = Wording.list(subjects);
    Totals totals = Totals.of(group);
    List<String> sizes =
        heavy.stream()
            .map(it -> world.names.nameOf(it) + " " + Units.count(bytes(it)) + " B")
            .toList();
    FindingBuilder finding =
        new FindingBuilder(id(), subjects, group)
            .evidence(
                "Entities",
                Units.count(totals.entities())
                    + " of "
                    + Units.count(main.entityBytes().getAsInt())
                    + " B")
            .evidence("Capacity", main.capacity().getAsInt())
            .evidence(
                "Chunks", Units.count(totals.chunks()) + ", " + Wording.fill(totals) + " full")
            .evidence("Largest", Wording.list(sizes))
            .cause(
                "Every component takes room in the chunk, so a query that reads only the small ones"
                    + " still crosses into a new chunk every few entities.")
            .option(
                "Shrink or drop what is not needed (--size %1$s=BYTES, --remove %1$s)."
                    .formatted(subjects.getFirst()));
    String summary =
        "%s %s %s down to %s a chunk."
            .formatted(
                who,
                Wording.agreeing(subjects, "holds", "hold"),
                world.describe(group),
                Units.count(main.capacity().getAsInt(), "entity"));
    Optional<Prediction> fixed =
        heavy.size() < largestFirst(main).size()
            ? world.predict(List.of(new Change.Split(heavy)))
            : Optional.empty();
    if (fixed.isEmpty()) {
      return finding
          .fix(
              "Move what entities have in common from "
                  + who
                  + " to a blob, and divide the rest by the systems that read it.")
          .summary(summary);
    }
    long walked = group.stream().mapToLong(it -> chunksWithout(rules, it, heavy)).sum();
    String gain = "walks " + Units.count(walked, "chunk") + ", not " + Units.count(totals.chunks());
    return finding
        .evidence("The split, in bytes", Wording.gain(fixed.get().savesBytes()))
        .fix(
            "Move "
                + who
                + " to a second entity, for the systems that read "
                + Wording.agreeing(subjects, "it.", "them."))
        .option("Move what is the same for many entities to a blob.")
        .price(fixed.get(), gain)
        .summary(summary + " Split off, a query over the rest " + gain + ".");
  }

  private static long chunksWithout(
      ChunkRules rules, ArchetypeInfo archetype, List<TypeInfo> gone) {
    List<TypeInfo> rest = archetype.types().stream().filter(it -> !gone.contains(it)).toList();
    int capacity = Math.min(capacity(rules, rest), CapacitySteps.capOf(rest));
    return IntStream.range(0, archetype.segments().getAsInt())
        .mapToLong(segment -> Math.ceilDiv(archetype.entitiesInSegment(segment), capacity))
        .sum();
  }
}

package dev.chunkscope.analysis.whatif;

import dev.chunkscope.analysis.ledger.WorldLedger;
import dev.chunkscope.census.Activity;
import dev.chunkscope.census.ArchetypeInfo;
import dev.chunkscope.census.Census;
import dev.chunkscope.census.OutsideMemory;
import dev.chunkscope.census.SharedValue;
import dev.chunkscope.census.Totals;
import dev.chunkscope.census.TypeInfo;
import dev.chunkscope.census.build.ActivityData;
import dev.chunkscope.census.build.CensusBuilder;
import dev.chunkscope.census.build.OutsideMemoryData;
import dev.chunkscope.census.build.SharedValueData;
import dev.chunkscope.text.Units;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A world before and after some changes. Its prices cost only what the changes touch. */
public final class Prediction implements Outcome {
  private final Census before;
  private final WhatIf world;
  private final List<Change> changes;
  private final Replacement replacement;
  private final List<SharedValue> newValues;
  private final long newBlobs;
  private final long newBlobBytes;
  private final List<String> notes;
  private final Totals touchedBefore;
  private final Totals touchedAfter;
  private final long holesClosedInPassing;
  private @Nullable Census after;

  Prediction(
      Draft draft,
      List<? extends Change> changes,
      Replacement replacement,
      Predicate<ArchetypeInfo> compacted) {
    before = draft.census;
    world = draft.world;
    this.changes = List.copyOf(changes);
    this.replacement = replacement;
    newValues = draft.newValues;
    newBlobs = draft.newBlobs;
    newBlobBytes = draft.newBlobBytes;
    notes = draft.notes.stream().distinct().toList();
    touchedBefore = Totals.of(replacement.gone().values());
    touchedAfter = Totals.of(replacement.made().values());
    holesClosedInPassing = holesClosed(compacted.negate());
  }

  public List<Change> changes() {
    return changes;
  }

  /** Writes changes to the world as it is. */
  public ChangeText text() {
    return world.text();
  }

  public Census before() {
    return before;
  }

  /**
   * The changed world. Of its activity, it keeps the queries' filters and their use of cleared
   * buffers.
   */
  public synchronized Census after() {
    if (after == null) {
      after = assemble();
    }
    return after;
  }

  /** The archetypes that the changes touch, as they are. */
  public List<ArchetypeInfo> touched() {
    return List.copyOf(replacement.gone().values());
  }

  /** The archetypes that take their place. */
  public List<ArchetypeInfo> made() {
    return List.copyOf(replacement.made().values());
  }

  /** The figures of {@link #touched}. */
  public Totals touchedBefore() {
    return touchedBefore;
  }

  /** The figures of {@link #made}. */
  public Totals touchedAfter() {
    return touchedAfter;
  }

  /** What the changes take off the world's total; negative if they add to it. */
  public long savesBytes() {
    return WorldLedger.totalBytes(touchedBefore)
        - WorldLedger.totalBytes(touchedAfter)
        - newBlobBytes;
  }

  /** The saving without the holes that close in passing. Those that a compaction names count. */
  public long ownSavesBytes() {
    return savesBytes() - holesClosedInPassing;
  }

  /** A sentence that tells the changes' own saving from the holes that they close, if they do. */
  public Optional<String> holesInPassing() {
    long own = ownSavesBytes();
    String alone = own == 0 ? "nothing" : Units.bytes(Math.abs(own));
    return holesClosedInPassing <= 0
        ? Optional.empty()
        : Optional.of(
            "That includes %s of holes that close in passing. Without those, this %s %s."
                .formatted(Units.bytes(holesClosedInPassing), own < 0 ? "adds" : "saves", alone));
  }

  /** The part of the saving that compacting the touched archetypes would give by itself. */
  public long compactionBytes() {
    return Math.clamp(savesBytes(), 0, holesClosed(_ -> true));
  }

  /** Whether every figure of the world stays as it is. */
  public boolean changesNothing() {
    return touchedBefore.equals(touchedAfter) && newBlobBytes == 0;
  }

  /**
   * The world with the new entities and none of the other changes, where there are both. New
   * entities dwarf a fix, so the fix is measured against this.
   */
  public Optional<Prediction> additionsAlone() {
    List<Change> additions = changes.stream().filter(it -> it.kind().addsEntities()).toList();
    return additions.isEmpty() || additions.size() == changes.size()
        ? Optional.empty()
        : world.predict(additions).prediction();
  }

  /** What a user cannot do as it is predicted, or would lose by it, as sentences. */
  public List<String> warnings() {
    Stream<String> ofTypes =
        changes.stream()
            .filter(change -> change.kind().editsTypes() || change instanceof Change.Remove)
            .flatMap(
                change -> change.types().stream().flatMap(type -> warning(change, type).stream()));
    Stream<String> ofRoom =
        changes.stream()
            .filter(Prediction::takesRoomAway)
            .flatMap(change -> change.types().stream())
            .filter(type -> world.clearedBuffers().include(type))
            .map(
                type ->
                    type.shortName()
                        + " is empty now, but systems use it. If they fill and clear it within a frame, it needs its room.");
    return Stream.concat(ofTypes, ofRoom).distinct().toList();
  }

  /** What the prediction includes or leaves out, as sentences. */
  public List<String> notes() {
    return notes;
  }

  private static boolean takesRoomAway(Change change) {
    return change instanceof Change.Trim
        || (change instanceof Change.Inline(TypeInfo type, int capacity)
            && capacity < type.inlineCapacity().orElse(0));
  }

  private Optional<String> warning(Change change, TypeInfo type) {
    if (type.isBuiltIn() && !(change instanceof Change.Remove && type.isLinkedEntityList())) {
      String owner = type.isCSharp() ? "Unity's" : "the engine's";
      return Optional.of(
          change instanceof Change.Remove
              ? "%s is %s type, not yours, and %s systems may need it."
                  .formatted(type.shortName(), owner, owner)
              : "%s is %s type, not yours. You cannot edit it or move it to another entity."
                  .formatted(type.shortName(), owner));
    }
    return filters().stream()
        .filter(filter -> filter.type().equals(type.name()) && !(change instanceof Change.Size))
        .findFirst()
        .map(
            it ->
                "%s filters by the values of %s, and would lose that filter."
                    .formatted(it.system(), type.shortName()));
  }

  private List<Activity.SharedFilter> filters() {
    return before.activity().map(Activity::filters).orElse(List.of());
  }

  private long holesClosed(Predicate<ArchetypeInfo> counts) {
    long chunks =
        holes(replacement.gone().values(), counts) - holes(replacement.made().values(), counts);
    return chunks * before.rules().chunkBytes();
  }

  private static long holes(Collection<ArchetypeInfo> archetypes, Predicate<ArchetypeInfo> counts) {
    return archetypes.stream()
        .filter(counts)
        .mapToLong(archetype -> archetype.totals().holeChunks().orElse(0))
        .sum();
  }

  private Census assemble() {
    List<ArchetypeInfo> archetypes = new ArrayList<>();
    Set<String> outdated = outdatedTypes();
    for (ArchetypeInfo archetype : before.archetypes()) {
      boolean stays =
          archetype.chunks() > 0
              ? !replacement.gone().containsKey(archetype.id())
              : !replacement.made().containsKey(archetype.id())
                  && archetype.types().stream().noneMatch(type -> outdated.contains(type.name()));
      if (stays) {
        archetypes.add(archetype);
      }
    }
    archetypes.addAll(replacement.made().values());
    OutsideMemory outside = before.outside();
    List<Activity.QueryWalk> queries = world.clearedBuffers().queries();
    return CensusBuilder.like(before)
        .activity(
            filters().isEmpty() && queries.isEmpty()
                ? List.of()
                : List.of(new ActivityData(0, List.of(), queries, List.of(), List.of(), filters())))
        .profile(Optional.empty())
        .archetypes(archetypes)
        .sharedValues(valuesHeldBy(archetypes))
        .outside(
            new OutsideMemoryData(
                outside.blobs() + newBlobs,
                outside.blobBytes() + newBlobBytes,
                outside.nativeLists(),
                outside.nativeListBytes(),
                outside.pooledChunks()))
        .build();
  }

  /** The types whose empty archetypes the changed game would not make. */
  private Set<String> outdatedTypes() {
    return Rewriter.namesOf(
        changes.stream()
            .filter(change -> change.kind().editsTypes() || change instanceof Change.Remove)
            .flatMap(change -> change.types().stream())
            .toList());
  }

  private List<SharedValue> valuesHeldBy(List<ArchetypeInfo> archetypes) {
    Map<Integer, TypeInfo> held = new HashMap<>();
    for (ArchetypeInfo archetype : archetypes) {
      for (int segment = 0; segment < archetype.segments().orElse(0); segment++) {
        List<Integer> ids = archetype.sharedValuesOf(segment);
        for (int i = 0; i < ids.size(); i++) {
          held.put(ids.get(i), archetype.sharedTypes().get(i));
        }
      }
    }
    List<SharedValue> values = new ArrayList<>();
    for (SharedValue value :
        Stream.concat(before.sharedValues().stream(), newValues.stream()).toList()) {
      TypeInfo type = held.get(value.id());
      if (type != null) {
        values.add(new SharedValueData(value.id(), type, value.text(), value.mutated()));
      }
    }
    return values;
  }
}

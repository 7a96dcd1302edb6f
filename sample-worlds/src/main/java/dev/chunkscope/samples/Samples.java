package dev.chunkscope.samples;

import dev.chunkscope.samples.battlefield.Battlefield;
import dev.chunkscope.samples.faults.BufferChurn;
import dev.chunkscope.samples.faults.BufferSpill;
import dev.chunkscope.samples.faults.EmptyArchetypes;
import dev.chunkscope.samples.faults.LargeEntities;
import dev.chunkscope.samples.faults.LargeEntitiesFixed;
import dev.chunkscope.samples.faults.Leak;
import dev.chunkscope.samples.faults.PrefabLibrary;
import dev.chunkscope.samples.faults.RepeatedData;
import dev.chunkscope.samples.faults.SharedCombinations;
import dev.chunkscope.samples.faults.SharedCombinationsFixed;
import dev.chunkscope.samples.faults.SpareCapacity;
import dev.chunkscope.samples.faults.StatusTags;
import dev.chunkscope.samples.faults.StatusTagsFixed;
import dev.chunkscope.samples.faults.UniqueArchetypes;
import dev.chunkscope.samples.faults.UniqueSharedValues;
import dev.chunkscope.samples.faults.WaveHoles;
import dev.chunkscope.samples.sound.CompanionLights;
import dev.chunkscope.samples.sound.Healthy;
import dev.chunkscope.samples.sound.TimeSlicing;
import java.util.List;
import java.util.Optional;

/** Every sample. One whose name ends in {@code -fixed} is the one before it, with the remedy. */
public final class Samples {
  /** The time step that the samples are made for, in seconds. */
  public static final float TIME_STEP = 1f / 60;

  private static final List<Sample> ALL =
      List.of(
          new Sample(
              "battlefield",
              "A battle of 50,000 entities, with several faults that grow as it runs.",
              new Battlefield()),
          new Sample(
              "healthy", "Ships and asteroids in full chunks: nothing to fix.", new Healthy()),
          new Sample(
              "unique-shared-values",
              "500 entities with 500 shared values take a chunk each.",
              new UniqueSharedValues(500)),
          new Sample(
              "unique-shared-values-fixed",
              "The same entities share ten values.",
              new UniqueSharedValues(10)),
          new Sample(
              "shared-combinations",
              "Three shared types multiply, and one is reassigned all the time.",
              new SharedCombinations()),
          new Sample(
              "shared-combinations-fixed",
              "One shared type becomes plain data, another a chunk component.",
              new SharedCombinationsFixed()),
          new Sample(
              "large-entities",
              "Monsters of 1.5 KiB each: the chunks are full, yet hold only ten.",
              new LargeEntities()),
          new Sample(
              "large-entities-fixed",
              "Each monster is split by system, and its stats are in a blob.",
              new LargeEntitiesFixed()),
          new Sample(
              "status-tags",
              "Buffs added and removed as tags make hundreds of archetypes.",
              new StatusTags()),
          new Sample(
              "status-tags-fixed",
              "Enableable components, a buffer and a grouped component: one archetype.",
              new StatusTagsFixed()),
          new Sample(
              "prefab-library",
              "400 prefabs are loaded, each in its own chunk, and six are used.",
              PrefabLibrary.loadingAll()),
          new Sample(
              "prefab-library-fixed",
              "Only the six prefabs in use are loaded.",
              PrefabLibrary.loadingThoseInUse()),
          new Sample(
              "buffer-spill",
              "Routes outgrow their buffers, spill, and stay spilled.",
              BufferSpill.withTooLittleRoom()),
          new Sample(
              "buffer-spill-fixed",
              "The inline capacity fits the longest route.",
              BufferSpill.withRoomForARoute()),
          new Sample(
              "wave-holes",
              "Waves spawn and mostly die, and the survivors keep every chunk alive.",
              WaveHoles.leavingHoles()),
          new Sample(
              "wave-holes-fixed",
              "The world is compacted after the deaths.",
              WaveHoles.compacting()),
          new Sample(
              "spare-capacity",
              "Routes of twelve stops each reserve room for 256.",
              SpareCapacity.reserving()),
          new Sample(
              "spare-capacity-fixed",
              "Each route is trimmed once it is planned.",
              SpareCapacity.trimming()),
          new Sample(
              "buffer-churn",
              "Every bullet allocates a buffer, and frees it 20 frames later.",
              BufferChurn.withNoInlineRoom()),
          new Sample(
              "buffer-churn-fixed",
              "The buffer fits inline, and nothing is allocated.",
              BufferChurn.withRoomForTheTargets()),
          new Sample(
              "repeated-data",
              "Every creep has its own copy of the same 24 waypoints.",
              RepeatedData.copiedToEach()),
          new Sample(
              "repeated-data-fixed", "The waypoints are in one blob.", RepeatedData.inOneBlob()),
          new Sample(
              "leak",
              "Each rocket leaves a native list that nobody closes.",
              Leak.leavingListsOpen()),
          new Sample("leak-fixed", "A list is closed with its rocket.", Leak.closingThem()),
          new Sample(
              "empty-archetypes",
              "The last level left 4,096 empty archetypes for queries to visit.",
              EmptyArchetypes.keepingThem()),
          new Sample(
              "empty-archetypes-fixed",
              "The world is trimmed between levels.",
              EmptyArchetypes.trimming()),
          new Sample(
              "time-slicing",
              "A shared component used well: a quarter of the herd thinks each frame.",
              new TimeSlicing()),
          new Sample(
              "companion-lights",
              "Entities own lights that live outside the world, and move them.",
              new CompanionLights()),
          new Sample(
              "unique-archetypes",
              "100,000 entities with an archetype each take 1.53 GiB of chunks.",
              new UniqueArchetypes()));

  private Samples() {}

  /** The samples, in the order in which to show them. */
  public static List<Sample> all() {
    return ALL;
  }

  /** The sample that shows a fault's remedy, or the fault of one that shows a remedy. */
  public static Optional<Sample> twinOf(Sample sample) {
    return named(
        sample.isFixed() ? sample.name().replace(Sample.FIXED, "") : sample.name() + Sample.FIXED);
  }

  /** The sample with this name, in any letter case. */
  public static Optional<Sample> named(String name) {
    return ALL.stream().filter(sample -> sample.name().equalsIgnoreCase(name)).findFirst();
  }
}

package dev.chunkscope.samples.faults;

import static org.assertj.core.api.Assertions.assertThat;

import dev.chunkscope.census.Activity.Event;
import dev.chunkscope.census.ArchetypeInfo;
import dev.chunkscope.census.Census;
import dev.chunkscope.census.Totals;
import dev.chunkscope.samples.Run;
import dev.chunkscope.samples.faults.Heroes.Health;
import dev.chunkscope.samples.faults.Heroes.Hero;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TwinsTest {
  @ParameterizedTest
  @CsvSource({
    "unique-shared-values, 0.05",
    "shared-combinations, 0.2",
    "large-entities, 0.5",
    "status-tags, 0.1",
    "prefab-library, 0.1",
    "buffer-spill, 0.7",
    "wave-holes, 0.3"
  })
  void aTwinPlaysTheSameGameInLessMemory(String name, double largestShare) {
    compare(
        name,
        (faulty, fixed) -> {
          for (int frames : new int[] {0, 45}) {
            assertThat(fixed.step(frames).positions()).isEqualTo(faulty.step(frames).positions());
            assertThat(bytes(fixed) / bytes(faulty)).isLessThan(largestShare);
          }
        });
  }

  @Test
  void fiveHundredTintsTakeFiveHundredChunksAndTenTakeTen() {
    compare(
        "unique-shared-values",
        (faulty, fixed) -> {
          assertThat(faulty.totals().chunks()).isEqualTo(500);
          assertThat(fixed.totals().chunks()).isEqualTo(10);
        });
  }

  @Test
  void aPlainTargetMovesNoTank() {
    compare(
        "shared-combinations",
        (faulty, fixed) -> {
          // Each tank rolls for a target once in 30 frames, and gets another 31 times in 32.
          assertThat(faulty.step(30).activity().total(Event.SHARED_SET)).isGreaterThan(5800);
          assertThat(fixed.step(30).activity().total(Event.SHARED_SET)).isZero();
        });
  }

  @Test
  void movementWalksFewerChunksOfSplitMonsters() {
    compare(
        "large-entities",
        (faulty, fixed) -> {
          assertThat(faulty.step(1).chunksWalkedBy("MovementSystem")).isEqualTo(4000 / 10);
          assertThat(fixed.step(1).chunksWalkedBy("MovementSystem"))
              .isEqualTo(Math.ceilDiv(4000, 128));
          assertThat(fixed.world().census().outside().blobs()).isEqualTo(Monsters.SPECIES);
        });
  }

  @Test
  void switchedStatusesHurtAsTagsDoAndMoveNoHero() {
    compare(
        "status-tags",
        (faulty, fixed) -> {
          assertThat(health(fixed.step(50))).isEqualTo(health(faulty.step(50)));
          assertThat(new HashSet<>(health(fixed).values())).hasSizeGreaterThan(10);
          assertThat(moves(faulty)).isEqualTo(Heroes.COUNT);
          assertThat(moves(fixed)).isZero();
          assertThat(fixed.totals().archetypes()).isOne();
        });
  }

  @Test
  void eachLoadedPrefabTakesAChunk() {
    compare(
        "prefab-library",
        (faulty, fixed) -> {
          assertThat(prefabChunks(faulty)).isEqualTo(400);
          assertThat(prefabChunks(fixed)).isEqualTo(6);
        });
  }

  @Test
  void routesSpillAndStrandUnlessTheyFit() {
    compare(
        "buffer-spill",
        (faulty, fixed) -> {
          Totals spilled = faulty.step(30).totals();
          assertThat(spilled.spilledBuffers()).isEqualTo(spilled.entities());
          assertThat(spilled.strandedBuffers().orElseThrow()).isBetween(3000L, 5000L);
          assertThat(fixed.step(30).totals().spilledBuffers()).isZero();
        });
  }

  @Test
  void holesStayThroughoutAWaveUnlessTheWorldIsCompacted() {
    compare(
        "wave-holes",
        (faulty, fixed) -> {
          for (int frame = 0; frame < 130; frame++) {
            assertThat(faulty.step(1).totals().holeChunks().orElseThrow()).isGreaterThan(200);
            assertThat(fixed.step(1).totals().holeChunks()).hasValue(0);
          }
        });
  }

  private static void compare(String name, BiConsumer<Run, Run> check) {
    try (Run faulty = Run.of(name);
        Run fixed = Run.of(name + "-fixed")) {
      check.accept(faulty, fixed);
    }
  }

  private static double bytes(Run run) {
    Census census = run.world().census();
    Totals totals = census.totals();
    return (double)
        (totals.allocatedBytes() + totals.heapBufferBytes() + census.outside().blobBytes());
  }

  private static long moves(Run run) {
    return run.activity().total(Event.ADDED) + run.activity().total(Event.REMOVED);
  }

  private static long prefabChunks(Run run) {
    List<ArchetypeInfo> archetypes = run.world().census().archetypes();
    return Totals.of(archetypes.stream().filter(ArchetypeInfo::isPrefab).toList()).chunks();
  }

  private static Map<Integer, Health> health(Run run) {
    Map<Integer, Health> bySerial = new HashMap<>();
    run.world()
        .query(Hero.class, Health.class)
        .forEach(
            Hero.class, Health.class, (_, hero, health) -> bySerial.put(hero.serial(), health));
    return bySerial;
  }
}

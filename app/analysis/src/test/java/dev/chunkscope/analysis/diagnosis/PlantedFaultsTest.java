package dev.chunkscope.analysis.diagnosis;

import static org.assertj.core.api.Assertions.assertThat;

import dev.chunkscope.census.Census;
import dev.chunkscope.input.Progress;
import dev.chunkscope.snapshot.SnapshotOptions;
import dev.chunkscope.snapshot.Snapshots;
import dev.chunkscope.source.OpenOptions;
import dev.chunkscope.source.Sources;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Random healthy games, most with one fault planted. {@code -Dchunkscope.games=500} plays more. */
class PlantedFaultsTest {
  private static final int FRAMES = 40;
  private static final int HEALTHY_IN_A_ROUND = 3;
  private static final int ROUND = Fault.values().length + HEALTHY_IN_A_ROUND;

  @Test
  void thePlantedCauseRanksFirstAndAHealthyGameHasNoFinding() {
    List<String> missed = new ArrayList<>();
    List<String> falseAlarms = new ArrayList<>();
    int planted = 0;
    for (int seed = 0; seed < Integer.getInteger("chunkscope.games", ROUND); seed++) {
      Random random = new Random(new SplittableRandom(seed).nextLong());
      try (Game game = HealthyGame.of(random)) {
        if (seed % ROUND < HEALTHY_IN_A_ROUND) {
          for (Finding finding : game.play(FRAMES).findings()) {
            falseAlarms.add("Game " + seed + ": " + finding.summary());
          }
        } else {
          Fault fault = Fault.values()[seed % ROUND - HEALTHY_IN_A_ROUND];
          fault.plantIn(game, random);
          planted++;
          List<String> verdicts =
              game.play(FRAMES).findings().stream().map(Game::verdictOf).toList();
          if (verdicts.indexOf(fault.verdict) != 0) {
            missed.add("Game %s, %s: %s".formatted(seed, fault, verdicts));
          }
        }
      }
    }
    System.out.printf("Of %s planted faults, these did not rank first: %s%n", planted, missed);

    assertThat(falseAlarms).isEmpty();
    assertThat(missed).hasSizeLessThanOrEqualTo(planted / 50);
  }

  @ParameterizedTest
  @EnumSource(
      names = {
        "FILTERED_VALUES",
        "RELABELLING",
        "ONE_CALL_EACH",
        "SAME_CONTENTS",
        "OPEN_LISTS",
        "NO_CLEANUP"
      })
  void aSnapshotKeepsWhatTellsTheCausesApart(Fault fault, @TempDir Path folder) throws IOException {
    Path file = folder.resolve("game.world");
    try (Game game = new Game().expiring()) {
      fault.plantIn(game, new Random(1));
      Snapshots.save(game.play(FRAMES).world, file, SnapshotOptions.defaults());
    }
    Census saved = Sources.censuses(file.toString(), OpenOptions.DEFAULT, Progress.NONE).getFirst();

    assertThat(Diagnosis.of(saved).findings())
        .extracting(Game::verdictOf)
        .containsExactly(fault.verdict);
  }
}

package dev.chunkscope.analysis.diagnosis;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;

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
}

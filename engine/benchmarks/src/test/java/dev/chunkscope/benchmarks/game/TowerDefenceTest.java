package dev.chunkscope.benchmarks.game;

import static org.assertj.core.api.Assertions.assertThat;

import dev.chunkscope.benchmarks.harness.Workload;
import java.util.HashSet;
import java.util.Set;
import org.junit.jupiter.api.Test;

class TowerDefenceTest {
  private static final int CREEPS = 400;
  private static final int FRAMES = 300;

  @Test
  void bothGamesPassThroughTheSameStates() {
    try (Workload ours = new ChunkscopeGame(CREEPS);
        Workload theirs = new ArtemisGame(CREEPS)) {
      Set<Long> checksums = new HashSet<>();
      for (int frame = 0; frame < FRAMES; frame++) {
        ours.run();
        theirs.run();
        GameState state = (GameState) ours.result();
        assertThat(state).as("frame %d", frame).isEqualTo(theirs.result());
        checksums.add(state.checksum());
      }
      assertThat(checksums).hasSize(FRAMES);
    }
  }

  @Test
  void everyRuleComesIntoPlay() {
    try (Workload game = new ChunkscopeGame(CREEPS)) {
      for (int frame = 0; frame < FRAMES; frame++) {
        game.run();
      }
      GameState state = (GameState) game.result();
      int creepsBarsAndTowers = 2 * CREEPS + CREEPS / Rules.CREEPS_PER_TOWER;
      assertThat(state.entities()).as("with shots").isGreaterThan(creepsBarsAndTowers);
      assertThat(state.slowed()).isPositive();
      assertThat(state.burning()).isPositive();
      assertThat(state.killed()).isPositive();
      assertThat(state.leaked()).isPositive();
    }
  }
}

package dev.chunkscope.analysis.columns;

import static org.assertj.core.api.Assertions.assertThat;

import dev.chunkscope.analysis.columns.CapacitySteps.Step;
import dev.chunkscope.layout.ChunkRules;
import java.util.Optional;
import java.util.Random;
import org.junit.jupiter.api.Test;

class CapacityStepsTest {
  private static CapacitySteps steps(int... sizes) {
    return CapacitySteps.of(ChunkRules.STANDARD, ChunkRules.NO_CAP, sizes);
  }

  @Test
  void oneByteSeparates128From127() {
    assertThat(steps(119))
        .isEqualTo(new CapacitySteps(Optional.empty(), Optional.of(new Step(0, 1, 127))));
    assertThat(steps(120).up()).contains(new Step(0, 1, 128));
  }

  @Test
  void withoutColumnsTheStepIsANewOne() {
    assertThat(steps(0, 0).down()).contains(new Step(2, 120, 127));
  }

  @Test
  void stepsReachTheEdgeOfWhatFits() {
    assertThat(steps(8_129))
        .isEqualTo(
            new CapacitySteps(
                Optional.of(new Step(0, 1, 2)), Optional.of(new Step(0, 16_257 - 8_129, 0))));
    assertThat(steps(16_257))
        .isEqualTo(new CapacitySteps(Optional.of(new Step(0, 1, 1)), Optional.empty()));
  }

  @Test
  void aStepIsTheFirstChangeThatTryingEveryByteFinds() {
    Random random = new Random(1);
    for (int round = 0; round < 200; round++) {
      int[] sizes = random.ints(random.nextInt(1, 6), 100, 400).toArray();
      CapacitySteps steps = steps(sizes);

      assertThat(steps.down().orElseThrow().bytes()).isEqualTo(firstChange(sizes, 1));
      assertThat(steps.up().map(Step::bytes).orElse(0)).isEqualTo(firstChange(sizes, -1));
    }
  }

  private static int firstChange(int[] sizes, int sign) {
    int now = ChunkRules.STANDARD.layOut(ChunkRules.NO_CAP, sizes).capacity();
    for (int bytes = 1; bytes < 400; bytes++) {
      for (int column = 0; column < sizes.length; column++) {
        int[] tried = sizes.clone();
        tried[column] = Math.max(0, tried[column] + sign * bytes);
        if (ChunkRules.STANDARD.layOut(ChunkRules.NO_CAP, tried).capacity() != now) {
          return bytes;
        }
      }
    }
    return 0;
  }
}

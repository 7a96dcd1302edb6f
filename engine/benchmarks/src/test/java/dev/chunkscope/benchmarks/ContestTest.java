package dev.chunkscope.benchmarks;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import dev.chunkscope.benchmarks.contender.Scene;
import dev.chunkscope.benchmarks.harness.Approach;
import dev.chunkscope.benchmarks.harness.Contest;
import java.util.List;
import org.junit.jupiter.api.Test;

class ContestTest {
  private final Contest contest = new Contest(1, 1, false);

  private static List<String> arrays(int entities) {
    return new Entrant(Approach.ARRAYS).coldCommand(Scene.TWO, entities);
  }

  @Test
  void contendersThatAgreeGetACostEach() {
    assertThat(contest.run(List.of(arrays(100), arrays(100))))
        .hasSize(2)
        .allSatisfy(cost -> assertThat(cost.garbageBytes()).isZero());
  }

  @Test
  void contendersThatEndDifferentlyAreRefused() {
    assertThatIllegalStateException()
        .isThrownBy(() -> contest.run(List.of(arrays(100), arrays(99))))
        .withMessageContaining("[100.0, 99.0]");
  }
}

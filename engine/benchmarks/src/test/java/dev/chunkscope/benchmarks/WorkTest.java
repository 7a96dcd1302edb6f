package dev.chunkscope.benchmarks;

import static org.assertj.core.api.Assertions.assertThat;

import dev.chunkscope.benchmarks.contender.Contender.Contents;
import dev.chunkscope.benchmarks.contender.Operation;
import dev.chunkscope.benchmarks.contender.Scene;
import dev.chunkscope.benchmarks.contender.SyntheticFrame;
import dev.chunkscope.benchmarks.harness.Approach;
import dev.chunkscope.benchmarks.harness.Work;
import dev.chunkscope.benchmarks.harness.Workload;
import dev.chunkscope.benchmarks.solo.Call;
import dev.chunkscope.benchmarks.solo.EngineOnly;
import dev.chunkscope.benchmarks.solo.Fragmentation;
import dev.chunkscope.benchmarks.solo.SnapshotFiles;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Every contender does the work that its row names. */
class WorkTest {
  private static final int ENTITIES = 300;

  static Stream<Arguments> results() {
    Contents movers = new Contents(300, 300, 600, 0);
    List<Contents> withoutThenWith = List.of(movers, new Contents(300, 300, 600, 900));
    double sumOfNumbers = 299 * 300 / 2.0;
    return Stream.of(
        Arguments.of(Scene.TWO, 300.0),
        Arguments.of(Scene.FIVE, 1200.0),
        Arguments.of(Scene.THIRD_DISABLED, 200.0),
        Arguments.of(Scene.MANY_ARCHETYPES, 300.0),
        Arguments.of(Scene.AFTER_CHURN, 300.0),
        Arguments.of(Operation.CREATE, movers),
        Arguments.of(Operation.DESTROY, new Contents(0, 0, 0, 0)),
        Arguments.of(Operation.ADD_AND_REMOVE, withoutThenWith),
        Arguments.of(Operation.ADD_AND_REMOVE_SHUFFLED, withoutThenWith),
        Arguments.of(Operation.RANDOM_GET, sumOfNumbers),
        Arguments.of(Operation.RANDOM_SET, sumOfNumbers),
        Arguments.of(Call.GET, List.of(2.0, 2.0)),
        Arguments.of(Call.SET, List.of(0.0, 6.0)),
        Arguments.of(Call.HAS, List.of(1.0, 2.0)),
        Arguments.of(Call.IS_ALIVE, List.of(1.0, 2.0)),
        Arguments.of(Call.IS_ENABLED, List.of(1.0, 2.0)),
        Arguments.of(Call.BUFFER, List.of(3.0, 2.0)),
        Arguments.of(Call.SINGLETON, List.of(4.0, 2.0)),
        Arguments.of(Call.NATIVE_LIST, List.of(5.0, 2.0)),
        Arguments.of(Call.CACHED_QUERY, List.of(1.0, 2.0)),
        Arguments.of(EngineOnly.SET_SHARED, new EngineOnly.Outcome(16, 300, 0, 0)),
        Arguments.of(EngineOnly.BUFFER_APPEND, new EngineOnly.Outcome(1, 600, 0, 0)),
        Arguments.of(EngineOnly.CENSUS_AFTER_A_CHANGE, new EngineOnly.Outcome(1, 300, 300, 0)),
        Arguments.of(EngineOnly.HEAVY_PARALLEL, new EngineOnly.Outcome(1, 300, 0, 1)),
        Arguments.of(Fragmentation.FIVE_A_CHUNK, List.of(60L, 300.0)),
        Arguments.of(SnapshotFiles.SAVE, 600.0),
        Arguments.of(SnapshotFiles.WRITE_PLAIN, 600.0));
  }

  @ParameterizedTest
  @MethodSource("results")
  void everyApproachGivesTheRightResult(Work work, Object expected) {
    for (Approach approach : work.approaches()) {
      assertThat(resultOf(work, approach, 3)).as(approach.heading()).isEqualTo(expected);
    }
  }

  @Test
  void theSyntheticFramesAgreeAfterEveryEntityThatCanDieHas() {
    int frames = 60;
    Object respawned = resultOf(SyntheticFrame.WITH_RESPAWNING, Approach.ARTEMIS, frames);
    Object steady = resultOf(SyntheticFrame.WITHOUT_RESPAWNING, Approach.ARTEMIS, frames);

    assertThat(respawned).isNotEqualTo(steady);
    for (Approach approach : SyntheticFrame.WITH_RESPAWNING.approaches()) {
      assertThat(resultOf(SyntheticFrame.WITH_RESPAWNING, approach, frames)).isEqualTo(respawned);
      assertThat(resultOf(SyntheticFrame.WITHOUT_RESPAWNING, approach, frames)).isEqualTo(steady);
    }
  }

  private static Object resultOf(Work work, Approach approach, int passes) {
    try (Workload workload = work.start(approach, ENTITIES)) {
      for (int pass = 0; pass < passes; pass++) {
        workload.prepare();
        workload.run();
      }
      return workload.result();
    }
  }
}

package dev.chunkscope.benchmarks.game;

import dev.chunkscope.benchmarks.harness.Approach;
import dev.chunkscope.benchmarks.harness.Work;
import dev.chunkscope.benchmarks.harness.Workload;
import java.util.List;

/** The whole game as work, of which a pass is a frame. */
public enum Game implements Work {
  TOWER_DEFENCE;

  @Override
  public List<Approach> approaches() {
    return List.of(Approach.PLAIN, Approach.ARTEMIS);
  }

  @Override
  public boolean inStep() {
    return true;
  }

  /** Two in five entities are creeps and as many are health bars. Towers and shots are the rest. */
  @Override
  public Workload start(Approach approach, int entities) {
    int creeps = entities * 2 / 5;
    return approach == Approach.ARTEMIS ? new ArtemisGame(creeps) : new ChunkscopeGame(creeps);
  }
}

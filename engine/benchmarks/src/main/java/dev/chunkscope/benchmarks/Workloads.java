package dev.chunkscope.benchmarks;

import dev.chunkscope.benchmarks.contender.Operation;
import dev.chunkscope.benchmarks.contender.Scene;
import dev.chunkscope.benchmarks.contender.SyntheticFrame;
import dev.chunkscope.benchmarks.game.Game;
import dev.chunkscope.benchmarks.harness.Approach;
import dev.chunkscope.benchmarks.harness.Work;
import dev.chunkscope.benchmarks.harness.Worker;
import dev.chunkscope.benchmarks.solo.Call;
import dev.chunkscope.benchmarks.solo.EngineOnly;
import dev.chunkscope.benchmarks.solo.Fragmentation;
import dev.chunkscope.benchmarks.solo.SnapshotFiles;

/**
 * The main class of a contender's JVM. To profile one, give it a number of passes: {@code echo 5000
 * | java Workloads TOWER_DEFENCE PLAIN 10000}.
 */
public final class Workloads {
  private static final Work[][] ALL = {
    Game.values(),
    SyntheticFrame.values(),
    Scene.values(),
    Operation.values(),
    Call.values(),
    EngineOnly.values(),
    Fragmentation.values(),
    SnapshotFiles.values()
  };

  private Workloads() {}

  public static void main(String[] args) {
    Work work = named(args[0]);
    Worker.serve(() -> work.start(Approach.valueOf(args[1]), Integer.parseInt(args[2])));
  }

  /** Uses no stream, whose classes would then be loaded for a cold start. */
  private static Work named(String name) {
    for (Work[] kind : ALL) {
      for (Work work : kind) {
        if (work.name().equals(name)) {
          return work;
        }
      }
    }
    throw new IllegalArgumentException("There is no work named " + name + ".");
  }
}

package dev.chunkscope.benchmarks.contender;

import dev.chunkscope.benchmarks.harness.Approach;
import dev.chunkscope.benchmarks.harness.Work;
import dev.chunkscope.benchmarks.harness.Workload;
import java.util.List;

/**
 * A frame of three loops over all entities. Each steers towards a random other one, moves, and
 * loses a point of health. Those of the first half are the targets, and never die.
 */
public enum SyntheticFrame implements Work {
  /** In every frame one entity in a hundred dies, and a new one takes its place. */
  WITH_RESPAWNING,
  WITHOUT_RESPAWNING;

  /** The health of a new entity, which is the number of frames that it lives. */
  static final int LIFE = 50;

  /** The share of the way to its target that an entity covers in a frame. */
  static final float PULL = 1 / 64f;

  /** The health that the i-th entity starts with. */
  int healthOf(int number, int entities) {
    boolean dies = this == WITH_RESPAWNING && number >= entities / 2;
    return dies ? 1 + number % LIFE : Integer.MAX_VALUE;
  }

  /** For each entity, the number of its target. */
  static int[] targets(int entities) {
    int[] targets = Contender.shuffled(entities, 1);
    for (int i = 0; i < entities; i++) {
      targets[i] /= 2;
    }
    return targets;
  }

  /** The same for two worlds whose entities are alike, in any order, when added up over them. */
  static long hashOf(float x, float y, int health) {
    return (long) Float.floatToIntBits(x) * (health | 1) + Float.floatToIntBits(y);
  }

  @Override
  public List<Approach> approaches() {
    return List.of(Approach.PLAIN, Approach.ARTEMIS);
  }

  @Override
  public boolean inStep() {
    return true;
  }

  @Override
  public Workload start(Approach approach, int entities) {
    Workload frame =
        approach == Approach.ARTEMIS
            ? new ArtemisFrame(this, entities)
            : new ChunkscopeFrame(this, entities);
    System.gc();
    return frame;
  }
}

package dev.chunkscope.benchmarks.contender;

import dev.chunkscope.benchmarks.harness.Workload;

/** Passes of {@code position += velocity * dt}. */
final class Iteration implements Workload {
  private final Mover mover;
  private long passes;

  /** Not a constant, so that the multiplication stays. Floats hold the sums of ones exactly. */
  float dt = 1;

  Iteration(Mover mover) {
    this.mover = mover;
    System.gc(); // The peers' objects end up side by side, which is their best case.
  }

  @Override
  public void run() {
    mover.move(dt);
    passes++;
  }

  /** What a pass adds to the sum of all x. */
  @Override
  public Object result() {
    return mover.sumOfX() / (double) passes;
  }

  @Override
  public void close() {
    mover.close();
  }
}

package dev.chunkscope.benchmarks;

import dev.chunkscope.benchmarks.contender.Mover;
import dev.chunkscope.benchmarks.contender.Scene;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.TearDown;

/** One pass of {@code position += velocity * dt}. */
public class Iteration extends Sized {
  @Param public Scene scene;

  @Param({"records", "spans", "plainSpans", "artemis", "dominion", "arrays"})
  public String contender;

  private Mover mover;
  private long passes;

  /** Not a constant, so that the multiplication stays. Floats hold the sums of ones exactly. */
  public float dt = 1;

  @Setup
  public void build() {
    mover = Mover.of(contender, scene, entities);
    System.gc(); // The peers' objects end up side by side, which is their best case.
  }

  @Benchmark
  public void move() {
    mover.move(dt);
    passes++;
  }

  @TearDown
  public void check() {
    expect(mover.sumOfX(), (double) passes * scene.gainPerPass(entities));
    mover.close();
  }
}

package dev.chunkscope.benchmarks;

import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;

/** What all benchmarks share: the size of the world, and the way to check a result. */
@State(Scope.Thread)
public abstract class Sized {
  @Param({"100000", "1000000"})
  public int entities;

  static void expect(double actual, double expected) {
    if (actual != expected) {
      throw new AssertionError("The benchmark's result is " + actual + ", not " + expected + ".");
    }
  }
}

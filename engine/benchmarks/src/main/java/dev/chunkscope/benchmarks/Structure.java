package dev.chunkscope.benchmarks;

import dev.chunkscope.benchmarks.contender.Contender;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.TearDown;

/** Structural work and random reads, over all entities. Memory is warm: each world is reused. */
public class Structure {
  /** A world of one contender. */
  public abstract static class Contest extends Sized {
    @Param({"single", "batch", "artemis", "dominion"})
    public String contender;

    Contender world;

    @Setup
    public void open() {
      world = Contender.of(contender, entities);
    }
  }

  /** Is empty before each call. */
  public static class Emptied extends Contest {
    @TearDown(Level.Invocation)
    public void empty() {
      expect(world.count(false), entities);
      world.destroyAll();
    }
  }

  /** Is filled before each call. */
  public static class Refilled extends Contest {
    @Setup(Level.Invocation)
    public void fill() {
      expect(world.count(false), 0);
      world.createAll();
    }
  }

  /** Stays full. */
  public static class Full extends Contest {
    int[] order = new int[0];

    @Setup(Level.Iteration)
    public void fill() {
      if (order.length == 0) {
        order = Contender.shuffled(entities, 1);
        world.createAll();
        System.gc();
      }
    }

    @TearDown
    public void check() {
      expect(world.count(true), 0);
      world.addToAll();
      expect(world.count(true), entities);
    }
  }

  @Benchmark
  public void create(Emptied state) {
    state.world.createAll();
  }

  @Benchmark
  public void destroy(Refilled state) {
    state.world.destroyAll();
  }

  @Benchmark
  public void addAndRemove(Full state) {
    state.world.addToAll();
    state.world.removeFromAll();
  }

  @Benchmark
  public void randomGet(Full state) {
    Sized.expect(state.world.get(state.order), state.entities);
  }
}

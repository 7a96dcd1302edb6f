package dev.chunkscope.benchmarks.contender;

import static dev.chunkscope.benchmarks.harness.Approach.ARTEMIS;
import static dev.chunkscope.benchmarks.harness.Approach.BATCH;
import static dev.chunkscope.benchmarks.harness.Approach.DEFERRED;
import static dev.chunkscope.benchmarks.harness.Approach.DOMINION;
import static dev.chunkscope.benchmarks.harness.Approach.FLEKS;
import static dev.chunkscope.benchmarks.harness.Approach.GATHERED;
import static dev.chunkscope.benchmarks.harness.Approach.HANDLES;
import static dev.chunkscope.benchmarks.harness.Approach.PLAIN;

import dev.chunkscope.benchmarks.contender.Contender.Contents;
import dev.chunkscope.benchmarks.harness.Approach;
import dev.chunkscope.benchmarks.harness.Work;
import dev.chunkscope.benchmarks.harness.Workload;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Structural work and random access, over all entities. Memory is warm: each world is reused. */
public enum Operation implements Work {
  CREATE,
  ADD_AND_REMOVE,
  ADD_AND_REMOVE_SHUFFLED,
  DESTROY,
  RANDOM_GET,
  RANDOM_SET;

  @Override
  public List<Approach> approaches() {
    Stream<Approach> ours =
        switch (this) {
          case CREATE -> Stream.of(PLAIN, HANDLES, DEFERRED, BATCH);
          case ADD_AND_REMOVE, DESTROY -> Stream.of(PLAIN, DEFERRED, BATCH);
          case ADD_AND_REMOVE_SHUFFLED -> Stream.of(PLAIN);
          case RANDOM_GET -> Stream.of(PLAIN, HANDLES, GATHERED);
          case RANDOM_SET -> Stream.of(PLAIN, HANDLES);
        };
    return Stream.concat(ours, Stream.of(ARTEMIS, DOMINION, FLEKS)).toList();
  }

  @Override
  public Workload start(Approach approach, int entities) {
    Contender world = Contender.of(approach, entities);
    world.createAll();
    System.gc(); // The peers' objects end up side by side, which is their best case.
    return switch (this) {
      case CREATE -> new Create(world);
      case DESTROY -> new Destroy(world);
      case ADD_AND_REMOVE -> new AddAndRemove(world, IntStream.range(0, entities).toArray());
      case ADD_AND_REMOVE_SHUFFLED -> new AddAndRemove(world, Contender.shuffled(entities, 1));
      case RANDOM_GET -> new Get(world, Contender.shuffled(entities, 1));
      case RANDOM_SET -> new Set(world, Contender.shuffled(entities, 1));
    };
  }

  /** Work on a world that starts full. */
  private abstract static class OnWorld implements Workload {
    final Contender world;

    OnWorld(Contender world) {
      this.world = world;
    }

    @Override
    public Object result() {
      return world.contents();
    }

    @Override
    public void close() {
      world.close();
    }
  }

  private static final class Create extends OnWorld {
    Create(Contender world) {
      super(world);
    }

    @Override
    public void prepare() {
      world.destroyAll();
    }

    @Override
    public void run() {
      world.createAll();
    }
  }

  private static final class Destroy extends OnWorld {
    Destroy(Contender world) {
      super(world);
      world.destroyAll();
    }

    @Override
    public void prepare() {
      world.createAll();
    }

    @Override
    public void run() {
      world.destroyAll();
    }
  }

  private static final class AddAndRemove extends OnWorld {
    private final int[] order;

    AddAndRemove(Contender world, int[] order) {
      super(world);
      this.order = order;
    }

    @Override
    public void run() {
      world.addHealth(order);
      world.removeHealth(order);
    }

    @Override
    public Object result() {
      Contents without = world.contents();
      world.addHealth(order);
      return List.of(without, world.contents());
    }
  }

  private static final class Get extends OnWorld {
    private final int[] order;
    private double sumOfX;

    Get(Contender world, int[] order) {
      super(world);
      this.order = order;
      world.set(order, 0);
    }

    @Override
    public void run() {
      sumOfX = world.get(order);
    }

    @Override
    public Object result() {
      return sumOfX;
    }
  }

  private static final class Set extends OnWorld {
    private final int[] order;
    private int passes;

    Set(Contender world, int[] order) {
      super(world);
      this.order = order;
    }

    @Override
    public void run() {
      world.set(order, ++passes);
    }

    @Override
    public Object result() {
      return world.contents().sumOfX() - (double) passes * order.length;
    }
  }
}

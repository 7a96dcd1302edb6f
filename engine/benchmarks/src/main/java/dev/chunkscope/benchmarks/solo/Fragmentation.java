package dev.chunkscope.benchmarks.solo;

import dev.chunkscope.benchmarks.contender.Records;
import dev.chunkscope.benchmarks.contender.Records.Position;
import dev.chunkscope.benchmarks.contender.Records.Velocity;
import dev.chunkscope.benchmarks.harness.Approach;
import dev.chunkscope.benchmarks.harness.Work;
import dev.chunkscope.benchmarks.harness.Workload;
import dev.chunkscope.component.Shared;
import dev.chunkscope.world.Query;
import dev.chunkscope.world.World;
import java.util.List;

/** What fragmentation costs in time: the same entities, split by a shared value. */
public enum Fragmentation implements Work {
  FULL_CHUNKS(128),
  FIVE_A_CHUNK(5),
  ONE_A_CHUNK(1);

  @Shared
  record Group(int id) {}

  private final int perChunk;

  Fragmentation(int perChunk) {
    this.perChunk = perChunk;
  }

  public int perChunk() {
    return perChunk;
  }

  @Override
  public Workload start(Approach approach, int entities) {
    World world = Records.seasonedWorld();
    for (int i = 0; i < entities; i++) {
      world.create(new Position(0, 0, 0), new Velocity(1, 2, 3), new Group(i / perChunk));
    }
    System.gc();
    return new Move(world);
  }

  private static final class Move implements Workload {
    private final World world;
    private final Query movers;
    private int passes;

    Move(World world) {
      this.world = world;
      movers = world.query(Position.class, Velocity.class);
    }

    @Override
    public void run() {
      movers.update(
          Position.class,
          Velocity.class,
          (p, v) -> new Position(p.x() + v.x(), p.y() + v.y(), p.z() + v.z()));
      passes++;
    }

    /** The chunks, and what a pass adds to the sum of all x. */
    @Override
    public Object result() {
      double sumOfX =
          movers.entities().stream().mapToDouble(e -> world.get(e, Position.class).x()).sum();
      return List.of(world.census().totals().chunks(), sumOfX / passes);
    }

    @Override
    public void close() {
      world.close();
    }
  }
}

package dev.chunkscope.benchmarks;

import dev.chunkscope.benchmarks.contender.Records;
import dev.chunkscope.benchmarks.contender.Records.Position;
import dev.chunkscope.benchmarks.contender.Records.Velocity;
import dev.chunkscope.component.Shared;
import dev.chunkscope.world.Query;
import dev.chunkscope.world.World;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.TearDown;

/** What fragmentation costs in time: the same entities, split by a shared value. */
public class Fragmentation extends Sized {
  @Shared
  record Group(int id) {}

  @Param({"128", "5", "1"})
  public int perChunk;

  private World world;
  private Query movers;
  private long passes;

  @Setup
  public void build() {
    world = Records.seasonedWorld();
    for (int i = 0; i < entities; i++) {
      world.create(new Position(0, 0, 0), new Velocity(1, 2, 3), new Group(i / perChunk));
    }
    movers = world.query(Position.class, Velocity.class);
    System.gc();
  }

  @Benchmark
  public void move() {
    movers.update(
        Position.class,
        Velocity.class,
        (p, v) -> new Position(p.x() + v.x(), p.y() + v.y(), p.z() + v.z()));
    passes++;
  }

  @TearDown
  public void check() {
    expect((double) world.census().totals().chunks(), Math.ceilDiv(entities, perChunk));
    expect(
        movers.entities().stream().mapToDouble(e -> world.get(e, Position.class).x()).sum(),
        (double) passes * entities);
    world.close();
  }
}

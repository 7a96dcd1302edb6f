package dev.chunkscope.benchmarks;

import dev.chunkscope.benchmarks.contender.Records;
import dev.chunkscope.benchmarks.contender.Records.Position;
import dev.chunkscope.benchmarks.contender.Records.Velocity;
import dev.chunkscope.component.BufferElement;
import dev.chunkscope.component.Entity;
import dev.chunkscope.component.Shared;
import dev.chunkscope.iteration.Column;
import dev.chunkscope.world.ChunkView;
import dev.chunkscope.world.CommandBuffer;
import dev.chunkscope.world.DynamicBuffer;
import dev.chunkscope.world.Query;
import dev.chunkscope.world.World;
import java.util.List;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.TearDown;

/** Work for which the peers have no feature. Each entity has a team and a buffer of one element. */
public class EngineOnly extends Sized {
  private static final int TEAMS = 16;

  @Shared
  record Team(int id) {}

  @BufferElement(inlineCapacity = 4)
  record Hit(int damage) {}

  private World world;
  private List<Entity> all;
  private Query movers;
  private int round;

  @Setup
  public void build() {
    world = Records.seasonedWorld();
    all =
        world.createMany(
            entities, new Position(0, 0, 0), new Velocity(1, 2, 3), new Team(0), Hit.class);
    movers = world.query(Position.class, Velocity.class);
    all.forEach(entity -> world.buffer(entity, Hit.class).add(new Hit(1)));
  }

  @Benchmark
  public void setShared() {
    round++;
    for (int i = 0; i < entities; i++) {
      world.set(all.get(i), new Team((i + round) % TEAMS));
    }
    expect(world.sharedValues(Team.class).size(), TEAMS);
  }

  /** Opens each buffer, empties it and appends one element. */
  @Benchmark
  public void bufferAppend() {
    movers.forEachChunk(
        chunk -> {
          for (int slot = 0; slot < chunk.count(); slot++) {
            DynamicBuffer<Hit> hits = chunk.buffer(slot, Hit.class);
            hits.clear();
            hits.add(new Hit(1));
          }
        });
  }

  /** The worst case: one buffer changed, so its whole archetype is counted again. */
  @Benchmark
  public void censusAfterAChange() {
    world.buffer(all.getFirst(), Hit.class).set(0, new Hit(1));
    censusUnchanged();
  }

  @Benchmark
  public void censusUnchanged() {
    expect((double) world.census().totals().entities(), entities);
  }

  @Benchmark
  public void heavyOneThread() {
    movers.forEachChunk(EngineOnly::orbit);
  }

  @Benchmark
  public void heavyParallel() {
    movers.forEachChunkInParallel(new CommandBuffer(world), (chunk, _) -> orbit(chunk));
  }

  private static void orbit(ChunkView chunk) {
    Column<Position> positions = chunk.write(Position.class);
    for (int slot = 0; slot < chunk.count(); slot++) {
      Position at = positions.get(slot);
      double angle = at.x() + slot;
      for (int i = 0; i < 8; i++) {
        angle = Math.sin(angle) + 1;
      }
      positions.set(slot, new Position((float) angle, at.y() + 1, 0));
    }
  }

  @TearDown
  public void check() {
    expect(all.stream().mapToInt(e -> world.buffer(e, Hit.class).get(0).damage()).sum(), entities);
    expect((double) all.stream().map(e -> world.get(e, Position.class).y()).distinct().count(), 1);
    world.close();
  }
}

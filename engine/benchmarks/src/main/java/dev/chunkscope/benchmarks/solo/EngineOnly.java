package dev.chunkscope.benchmarks.solo;

import dev.chunkscope.benchmarks.contender.Records;
import dev.chunkscope.benchmarks.contender.Records.Position;
import dev.chunkscope.benchmarks.contender.Records.Velocity;
import dev.chunkscope.benchmarks.harness.Approach;
import dev.chunkscope.benchmarks.harness.Work;
import dev.chunkscope.benchmarks.harness.Workload;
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

/** Shared values, buffers, the census and parallel loops. */
public enum EngineOnly implements Work {
  SET_SHARED,
  /** Opens each buffer, empties it and appends one element. */
  BUFFER_APPEND,
  /** The worst case: one buffer changed, so its whole archetype is counted again. */
  CENSUS_AFTER_A_CHANGE,
  HEAVY_ONE_THREAD,
  HEAVY_PARALLEL;

  private static final int TEAMS = 16;

  @Shared
  record Team(int id) {}

  @BufferElement(inlineCapacity = 4)
  record Hit(int damage) {}

  /**
   * What the work has led to.
   *
   * @param counted the entities in the last census
   * @param stepsPerPass how far a pass of heavy work moves an entity
   */
  public record Outcome(int teams, int damage, long counted, double stepsPerPass) {}

  @Override
  public Workload start(Approach approach, int entities) {
    return new Army(this, entities);
  }

  /** Each entity has a team and a buffer of one element. */
  private static final class Army implements Workload {
    private final World world = Records.seasonedWorld();
    private final Query movers = world.query(Position.class, Velocity.class);
    private final EngineOnly work;
    private final List<Entity> all;
    private int passes;
    private long counted;

    Army(EngineOnly work, int entities) {
      this.work = work;
      all = world.createMany(entities, Position.class, Velocity.class, new Team(0), Hit.class);
      all.forEach(entity -> world.buffer(entity, Hit.class).add(new Hit(1)));
    }

    @Override
    public void run() {
      passes++;
      switch (work) {
        case SET_SHARED -> changeTeams();
        case BUFFER_APPEND -> movers.forEachChunk(Army::replaceHits);
        case CENSUS_AFTER_A_CHANGE -> {
          world.buffer(all.getFirst(), Hit.class).set(0, new Hit(1));
          counted = world.census().totals().entities();
        }
        case HEAVY_ONE_THREAD -> movers.forEachChunk(Army::orbit);
        case HEAVY_PARALLEL ->
            movers.forEachChunkInParallel(new CommandBuffer(world), (chunk, _) -> orbit(chunk));
      }
    }

    @Override
    public boolean waits() {
      return work == HEAVY_PARALLEL;
    }

    private void changeTeams() {
      for (int i = 0; i < all.size(); i++) {
        world.set(all.get(i), new Team((i + passes) % TEAMS));
      }
    }

    private static void replaceHits(ChunkView chunk) {
      for (int slot = 0; slot < chunk.count(); slot++) {
        DynamicBuffer<Hit> hits = chunk.buffer(slot, Hit.class);
        hits.clear();
        hits.add(new Hit(2));
      }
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

    @Override
    public Object result() {
      double steps = all.stream().mapToDouble(e -> world.get(e, Position.class).y()).sum();
      return new Outcome(
          world.sharedValues(Team.class).size(),
          all.stream().mapToInt(e -> world.buffer(e, Hit.class).get(0).damage()).sum(),
          counted,
          steps / all.size() / passes);
    }

    @Override
    public void close() {
      world.close();
    }
  }
}

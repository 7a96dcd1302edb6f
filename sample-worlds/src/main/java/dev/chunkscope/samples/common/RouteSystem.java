package dev.chunkscope.samples.common;

import dev.chunkscope.component.Entity;
import dev.chunkscope.iteration.Column;
import dev.chunkscope.system.Frame;
import dev.chunkscope.system.GameSystem;
import dev.chunkscope.world.ChunkView;
import dev.chunkscope.world.DynamicBuffer;
import dev.chunkscope.world.World;
import java.util.function.Function;
import java.util.random.RandomGenerator;

/**
 * Steers entities along the stops in their buffer, last first, and plans a new route at the end.
 *
 * @param <S> the buffer's element
 */
public final class RouteSystem<S extends Record & Stop> implements GameSystem {
  /** The stops of a newly planned route. */
  public static final int STOPS = 12;

  private static final float LEG_METRES = 4;
  private static final float SPEED = 6;

  private final Class<S> stopType;
  private final Function<Position, S> stopAt;

  /** Makes the system for one type of stop. */
  public RouteSystem(Class<S> stopType, Function<Position, S> stopAt) {
    this.stopType = stopType;
    this.stopAt = stopAt;
  }

  /** Gives an entity a buffer with a route of some stops, and returns the buffer. */
  public DynamicBuffer<S> assign(World world, Entity traveller, int stops) {
    DynamicBuffer<S> route = world.addBuffer(traveller, stopType);
    plan(route, world.get(traveller, Position.class), stops, Dice.atStart(-traveller.index()));
    return route;
  }

  @Override
  public void update(Frame frame) {
    frame
        .world()
        .query(Position.class, Velocity.class, stopType)
        .forEachChunk(chunk -> steer(chunk, frame));
  }

  private void steer(ChunkView chunk, Frame frame) {
    Column<Position> positions = chunk.read(Position.class);
    Column<Velocity> velocities = chunk.write(Velocity.class);
    for (int slot = 0; slot < chunk.count(); slot++) {
      Position at = positions.get(slot);
      DynamicBuffer<S> route = chunk.buffer(slot, stopType);
      int last = route.size() - 1;
      Position next = route.get(last).place();
      velocities.set(slot, at.towards(next, SPEED));
      if (at.distanceTo(next) < 1) {
        route.truncate(last);
        if (last == 0) {
          plan(route, at, STOPS, Dice.of(frame, chunk.entity(slot).index()));
        }
      }
    }
  }

  private void plan(DynamicBuffer<S> route, Position around, int stops, RandomGenerator dice) {
    for (int i = 0; i < stops; i++) {
      route.add(stopAt.apply(around.nearby(dice, LEG_METRES)));
    }
  }
}

package dev.chunkscope.samples.faults;

import dev.chunkscope.component.BufferElement;
import dev.chunkscope.component.Entity;
import dev.chunkscope.samples.common.Dice;
import dev.chunkscope.samples.common.MovementSystem;
import dev.chunkscope.samples.common.Position;
import dev.chunkscope.samples.common.RouteSystem;
import dev.chunkscope.samples.common.Scene;
import dev.chunkscope.samples.common.Shapes;
import dev.chunkscope.samples.common.Stop;
import dev.chunkscope.samples.common.Velocity;
import dev.chunkscope.system.Simulation;
import dev.chunkscope.world.DynamicBuffer;
import dev.chunkscope.world.World;
import java.util.random.RandomGenerator;

/**
 * Shows buffers that reserve far more than they use.
 *
 * <p>A scout's route has twelve stops, which fit inline. But the path finder reserves room for 256,
 * just in case, and that spills every buffer for good. No inline capacity would help. The remedy is
 * to trim each route once it is planned.
 */
public final class SpareCapacity implements Scene {
  private static final int SCOUTS = 2000;
  private static final int RESERVED = 256;

  private record Scout() {}

  @BufferElement(inlineCapacity = RouteSystem.STOPS)
  private record Waypoint(Position place) implements Stop {}

  private final RouteSystem<Waypoint> routes = new RouteSystem<>(Waypoint.class, Waypoint::new);
  private final boolean trims;

  private SpareCapacity(boolean trims) {
    this.trims = trims;
  }

  /** The fault. */
  public static Scene reserving() {
    return new SpareCapacity(false);
  }

  /** The remedy. */
  public static Scene trimming() {
    return new SpareCapacity(true);
  }

  @Override
  public void populate(World world) {
    RandomGenerator dice = Dice.atStart(0);
    for (int i = 0; i < SCOUTS; i++) {
      Entity scout = world.create(new Scout(), Shapes.inRing(dice, 70, 110), Velocity.class);
      DynamicBuffer<Waypoint> route = routes.assign(world, scout, RouteSystem.STOPS);
      route.ensureCapacity(RESERVED);
      if (trims) {
        route.trimExcess();
      }
    }
  }

  @Override
  public void addSystems(Simulation simulation) {
    simulation.add(routes).add(new MovementSystem());
  }
}

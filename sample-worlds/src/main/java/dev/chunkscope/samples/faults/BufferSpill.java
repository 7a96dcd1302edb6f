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
import dev.chunkscope.world.World;
import java.util.random.RandomGenerator;

/**
 * Shows buffers that outgrow their inline capacity.
 *
 * <p>A courier's route has twelve stops, and its buffer has room for eight. So it spills to the
 * heap, and its room in the chunk stays empty. When few stops are left it would fit again, but is
 * <em>stranded</em>. The remedy is an inline capacity of twelve.
 */
public final class BufferSpill implements Scene {
  private static final int COURIERS = 6000;
  private static final int TOWNS = 12;

  private record Courier() {}

  private interface Tight {
    @BufferElement(inlineCapacity = 8)
    record Waypoint(Position place) implements Stop {}
  }

  private interface Fitting {
    @BufferElement(inlineCapacity = RouteSystem.STOPS)
    record Waypoint(Position place) implements Stop {}
  }

  private final RouteSystem<?> routes;

  private BufferSpill(RouteSystem<?> routes) {
    this.routes = routes;
  }

  /** The fault. */
  public static Scene withTooLittleRoom() {
    return new BufferSpill(new RouteSystem<>(Tight.Waypoint.class, Tight.Waypoint::new));
  }

  /** The remedy. */
  public static Scene withRoomForARoute() {
    return new BufferSpill(new RouteSystem<>(Fitting.Waypoint.class, Fitting.Waypoint::new));
  }

  @Override
  public void populate(World world) {
    RandomGenerator dice = Dice.atStart(0);
    for (int i = 0; i < COURIERS; i++) {
      Entity courier =
          world.create(new Courier(), Shapes.inClumps(dice, TOWNS, 22), Velocity.class);
      int stopsLeft = 1 + dice.nextInt(RouteSystem.STOPS);
      routes.assign(world, courier, RouteSystem.STOPS).truncate(stopsLeft);
    }
  }

  @Override
  public void addSystems(Simulation simulation) {
    simulation.add(routes).add(new MovementSystem());
  }
}

package dev.chunkscope.samples.sound;

import dev.chunkscope.component.Shared;
import dev.chunkscope.samples.common.Dice;
import dev.chunkscope.samples.common.MovementSystem;
import dev.chunkscope.samples.common.Position;
import dev.chunkscope.samples.common.Scene;
import dev.chunkscope.samples.common.Shapes;
import dev.chunkscope.samples.common.Velocity;
import dev.chunkscope.system.Frame;
import dev.chunkscope.system.Simulation;
import dev.chunkscope.system.SystemGroup;
import dev.chunkscope.world.World;
import java.util.random.RandomGenerator;

/**
 * Shows a world with nothing to fix, and the basics: components, a tag, a shared component, a
 * singleton, queries and systems.
 *
 * <p>Four fleets circle a moving beacon in a field of tumbling asteroids. The entities are small,
 * no system changes their types, and each fleet fills its chunks.
 */
public final class Healthy implements Scene {
  private static final int FLEETS = 4;
  private static final int SHIPS = 8192;
  private static final int ASTEROIDS = 4096;

  private record Ship() {}

  private record Engine(float speed) {}

  private record Spin(float turns, float turnsPerSecond) {}

  private record Beacon(Position place) {}

  @Shared
  private record Fleet(int number) {}

  @Override
  public void populate(World world) {
    RandomGenerator dice = Dice.atStart(0);
    world.setSingleton(new Beacon(Position.MIDDLE));
    for (int i = 0; i < SHIPS; i++) {
      world.create(
          new Ship(),
          new Fleet(i % FLEETS),
          new Engine(12 + 8 * (i % FLEETS) + dice.nextFloat(7)),
          Shapes.inClump(dice, i % FLEETS, FLEETS, 24),
          Velocity.any(dice, 4));
    }
    for (int i = 0; i < ASTEROIDS; i++) {
      world.create(Position.anywhere(dice), Velocity.any(dice, 2), new Spin(0, dice.nextFloat()));
    }
  }

  @Override
  public void addSystems(Simulation simulation) {
    simulation
        .add(new SystemGroup().every(300).add("BeaconSystem", Healthy::moveBeacon))
        .add("ChaseSystem", Healthy::chase)
        .add("SpinSystem", Healthy::spin)
        .add(new MovementSystem());
  }

  private static void moveBeacon(Frame frame) {
    frame.world().setSingleton(new Beacon(Position.MIDDLE.nearby(Dice.of(frame, 0), 40)));
  }

  private static void chase(Frame frame) {
    Position beacon = frame.world().singleton(Beacon.class).place();
    frame
        .world()
        .query(Ship.class, Velocity.class, Position.class, Engine.class)
        .update(
            Velocity.class,
            Position.class,
            Engine.class,
            (_, at, engine) -> {
              // The faster a ship, the wider its orbit.
              Velocity in = at.towards(beacon, engine.speed());
              float pull = Math.clamp(at.distanceTo(beacon) / engine.speed() - 1.8f, -1, 1);
              return new Velocity(in.x() * pull + in.z(), 0, in.z() * pull - in.x());
            });
  }

  private static void spin(Frame frame) {
    float seconds = frame.deltaTime();
    frame
        .world()
        .query(Spin.class)
        .update(
            Spin.class,
            spin -> {
              float turns = spin.turns() + spin.turnsPerSecond() * seconds;
              return new Spin(turns - (int) turns, spin.turnsPerSecond());
            });
  }
}

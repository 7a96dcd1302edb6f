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
import dev.chunkscope.world.World;
import java.util.random.RandomGenerator;

/**
 * Shows a shared component used well: it has few values, each fills many chunks, and a system works
 * on one group at a time.
 *
 * <p>Every animal of a herd moves in every frame, but only a quarter choose a new direction. The
 * filter skips the other chunks whole, without a look at their entities.
 */
public final class TimeSlicing implements Scene {
  private static final int ANIMALS = 16_384;
  private static final int SLICES = 4;
  private static final int PASTURES = 13;

  private record Pasture(Position centre) {}

  @Shared
  private record Slice(int number) {}

  @Override
  public void populate(World world) {
    RandomGenerator dice = Dice.atStart(0);
    for (int i = 0; i < ANIMALS; i++) {
      Position at = Shapes.inClumps(dice, PASTURES, 24);
      world.create(at, Velocity.any(dice, 1), new Pasture(at), new Slice(i % SLICES));
    }
  }

  @Override
  public void addSystems(Simulation simulation) {
    simulation.add("GrazingSystem", TimeSlicing::graze).add(new MovementSystem());
  }

  private static void graze(Frame frame) {
    RandomGenerator dice = Dice.of(frame, 0);
    double grazed = frame.time() / 15;
    frame
        .world()
        .query(Velocity.class, Position.class, Pasture.class, Slice.class)
        .where(new Slice((int) (frame.number() % SLICES)))
        .update(
            Velocity.class,
            Position.class,
            Pasture.class,
            (_, at, pasture) -> at.towards(pasture.centre().around(grazed, 10).nearby(dice, 4), 5));
  }
}

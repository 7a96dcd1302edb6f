package dev.chunkscope.samples.faults;

import dev.chunkscope.component.Shared;
import dev.chunkscope.samples.common.MovementSystem;
import dev.chunkscope.samples.common.Position;
import dev.chunkscope.samples.common.Scene;
import dev.chunkscope.samples.common.TurnSystem;
import dev.chunkscope.samples.common.Velocity;
import dev.chunkscope.system.Simulation;
import dev.chunkscope.world.World;

/**
 * Shows that each value of a shared component needs a chunk of its own.
 *
 * <p>500 balloons on a carousel would fit in four chunks. With a tint each they take 500. The
 * remedy is a palette of ten tints, which takes ten.
 */
public final class UniqueSharedValues implements Scene {
  private static final int BALLOONS = 500;
  private static final int STRINGS = 10;
  private static final float RADIANS_PER_SECOND = 0.25f;

  private record Balloon() {}

  @Shared
  private record Tint(float hue) {}

  private final int tints;

  /** Makes the scene with a palette of this many tints. */
  public UniqueSharedValues(int tints) {
    this.tints = tints;
  }

  @Override
  public void populate(World world) {
    for (int i = 0; i < BALLOONS; i++) {
      Tint tint = new Tint(360f * (i % tints) / tints);
      double out = (double) i / BALLOONS;
      double turns = (double) (i % STRINGS) / STRINGS - out / 3;
      double radius = 14 + 110 * out;
      world.create(
          new Balloon(),
          tint,
          Position.MIDDLE.around(turns, radius),
          Velocity.heading(turns + 0.25, radius * RADIANS_PER_SECOND));
    }
  }

  @Override
  public void addSystems(Simulation simulation) {
    simulation.add(new TurnSystem(RADIANS_PER_SECOND)).add(new MovementSystem());
  }
}

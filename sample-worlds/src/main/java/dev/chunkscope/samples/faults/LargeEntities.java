package dev.chunkscope.samples.faults;

import dev.chunkscope.samples.common.MovementSystem;
import dev.chunkscope.samples.common.Position;
import dev.chunkscope.samples.common.Scene;
import dev.chunkscope.samples.common.Velocity;
import dev.chunkscope.samples.faults.Monsters.Brain;
import dev.chunkscope.samples.faults.Monsters.Pose;
import dev.chunkscope.samples.faults.Monsters.Stats;
import dev.chunkscope.system.Frame;
import dev.chunkscope.system.Simulation;
import dev.chunkscope.system.SystemGroup;
import dev.chunkscope.world.World;

/**
 * Shows full chunks that are still a problem: each holds only ten entities.
 *
 * <p>A monster is one entity with all that any system needs. Movement uses 24 of its 1,540 bytes,
 * and walks 400 chunks to do so. {@link LargeEntitiesFixed} has the remedy.
 */
public final class LargeEntities implements Scene {
  @Override
  public void populate(World world) {
    for (int serial = 0; serial < Monsters.COUNT; serial++) {
      Position at = Monsters.lairOf(serial);
      Stats stats = Stats.of(serial % Monsters.SPECIES);
      world.create(at, Velocity.class, stats, Brain.born(serial, at), Pose.class);
    }
  }

  @Override
  public void addSystems(Simulation simulation) {
    simulation
        .add(
            new SystemGroup().every(Monsters.THINK_FRAMES).add("BrainSystem", LargeEntities::think))
        .add(new MovementSystem())
        .add("AnimationSystem", Monsters::animate);
  }

  private static void think(Frame frame) {
    frame
        .world()
        .query(Brain.class, Stats.class, Position.class, Velocity.class)
        .forEach(
            Brain.class,
            Stats.class,
            Position.class,
            Velocity.class,
            (row, brain, stats, at, _) -> {
              Brain rethought = brain.rethought(frame);
              row.set(rethought);
              row.set(at.towards(rethought.goal(), stats.speed()));
            });
  }
}

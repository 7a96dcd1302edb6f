package dev.chunkscope.samples.faults;

import dev.chunkscope.component.BlobRef;
import dev.chunkscope.component.Entity;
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
import java.util.List;
import java.util.stream.IntStream;

/**
 * Shows the remedy for {@link LargeEntities}: an entity for each system, and a blob for what
 * monsters have in common.
 *
 * <p>Movement now walks 32 chunks of bodies. The price is a look-up from a brain to its body.
 */
public final class LargeEntitiesFixed implements Scene {
  private record Species(BlobRef<Stats> stats) {}

  private record Body(Entity entity) {}

  @Override
  public void populate(World world) {
    List<Species> species =
        IntStream.range(0, Monsters.SPECIES)
            .mapToObj(number -> new Species(world.blobs().create(Stats.of(number))))
            .toList();
    for (int serial = 0; serial < Monsters.COUNT; serial++) {
      Position at = Monsters.lairOf(serial);
      Body body = new Body(world.create(at, Velocity.class));
      world.create(body, Brain.born(serial, at), species.get(serial % Monsters.SPECIES));
      world.create(body, Pose.class);
    }
  }

  @Override
  public void addSystems(Simulation simulation) {
    simulation
        .add(
            new SystemGroup()
                .every(Monsters.THINK_FRAMES)
                .add("BrainSystem", LargeEntitiesFixed::think))
        .add(new MovementSystem())
        .add("AnimationSystem", Monsters::animate);
  }

  private static void think(Frame frame) {
    World world = frame.world();
    world
        .query(Brain.class, Species.class, Body.class)
        .forEach(
            Brain.class,
            Species.class,
            Body.class,
            (row, brain, species, body) -> {
              Brain rethought = brain.rethought(frame);
              row.set(rethought);
              Stats stats = world.blobs().read(species.stats(), Stats.class);
              Position at = world.get(body.entity(), Position.class);
              world.set(body.entity(), at.towards(rethought.goal(), stats.speed()));
            });
  }
}

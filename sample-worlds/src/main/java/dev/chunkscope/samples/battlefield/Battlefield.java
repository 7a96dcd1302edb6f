package dev.chunkscope.samples.battlefield;

import dev.chunkscope.component.Entity;
import dev.chunkscope.samples.battlefield.Components.Cover;
import dev.chunkscope.samples.battlefield.Components.Truck;
import dev.chunkscope.samples.battlefield.Components.Waypoint;
import dev.chunkscope.samples.common.Dice;
import dev.chunkscope.samples.common.ExpirySystem;
import dev.chunkscope.samples.common.MovementSystem;
import dev.chunkscope.samples.common.RouteSystem;
import dev.chunkscope.samples.common.Scene;
import dev.chunkscope.samples.common.Shapes;
import dev.chunkscope.samples.common.Velocity;
import dev.chunkscope.system.Simulation;
import dev.chunkscope.system.SystemGroup;
import dev.chunkscope.world.World;
import java.util.random.RandomGenerator;

/**
 * Shows faults as they come in a real game: several at once, and growing as it runs.
 *
 * <p>Two armies march in wedges under shellfire, while trucks bring supplies along the roads.
 *
 * <ul>
 *   <li>{@link ImpactSystem} gives each crater its own shared value, and so its own chunk.
 *   <li>It also marks injuries with tags, which spread the soldiers over 64 archetypes.
 *   <li>Each truck's second route is too long for its buffer.
 * </ul>
 *
 * <p>Craters fade, the injured recover and the fallen are replaced, so the world levels off.
 */
public final class Battlefield implements Scene {
  private static final int TRUCKS = 4000;
  private static final int ROADS = 2;
  private static final int COVER = 4000;
  private static final int WOODS = 17;
  private static final int FIRST_CRATERS = 300;

  private final RouteSystem<Waypoint> routes = new RouteSystem<>(Waypoint.class, Waypoint::new);

  @Override
  public void populate(World world) {
    RandomGenerator dice = Dice.atStart(0);
    ReinforcementSystem.loadPrefabs(world);
    ReinforcementSystem.reinforce(world, 0, dice);
    for (int i = 0; i < TRUCKS; i++) {
      Entity truck = world.create(new Truck(), Shapes.onRoads(dice, ROADS, 1), Velocity.class);
      routes.assign(world, truck, dice.nextInt(1, 9));
    }
    for (int i = 0; i < COVER; i++) {
      world.create(new Cover(dice.nextFloat(0.5f, 2)), Shapes.inClumps(dice, WOODS, 9));
    }
    for (int age = 0; age < FIRST_CRATERS; age++) {
      world.create(ImpactSystem.crater(Shapes.inClumps(dice, 3, 40), -age, dice));
    }
    ArtillerySystem.openFire(world);
  }

  @Override
  public void addSystems(Simulation simulation) {
    simulation
        .add(new SystemGroup().every(60).add(new ReinforcementSystem()))
        .add(new SystemGroup().every(8).add(routes))
        .add(new ArtillerySystem())
        .add(new MovementSystem())
        .add(new ImpactSystem())
        .add(new MedicSystem())
        .add(new SystemGroup().every(10).add(new ExpirySystem()));
  }
}

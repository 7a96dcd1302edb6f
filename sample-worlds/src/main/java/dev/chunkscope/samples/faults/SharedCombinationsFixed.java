package dev.chunkscope.samples.faults;

import dev.chunkscope.component.ChunkComponent;
import dev.chunkscope.iteration.Column;
import dev.chunkscope.samples.common.MovementSystem;
import dev.chunkscope.samples.common.Position;
import dev.chunkscope.samples.common.Scene;
import dev.chunkscope.samples.faults.Tanks.Tank;
import dev.chunkscope.samples.faults.Tanks.Turret;
import dev.chunkscope.system.Frame;
import dev.chunkscope.system.Simulation;
import dev.chunkscope.world.World;

/**
 * Shows the remedy for {@link SharedCombinations}: only the team stays shared.
 *
 * <p>The target changes often, so it is plain data, and setting it moves nothing. The level of
 * detail need only be about right, so it is a chunk component, set by the chunk's nearest tank.
 */
public final class SharedCombinationsFixed implements Scene {
  private record Target(int beacon) {}

  @ChunkComponent
  private record Detail(int level) {}

  @Override
  public void populate(World world) {
    for (int serial = 0; serial < Tanks.COUNT; serial++) {
      Tank tank = new Tank(serial);
      Tanks.create(world, tank, new Target(tank.firstBeacon()), _ -> Detail.class);
    }
  }

  @Override
  public void addSystems(Simulation simulation) {
    simulation
        .add("TargetingSystem", SharedCombinationsFixed::retarget)
        .add("DetailSystem", SharedCombinationsFixed::chooseDetail)
        .add("TurretSystem", SharedCombinationsFixed::aim)
        .add(new MovementSystem());
  }

  private static void retarget(Frame frame) {
    frame
        .world()
        .query(Target.class, Tank.class)
        .update(
            Target.class,
            Tank.class,
            (target, tank) ->
                tank.retargetsIn(frame) ? new Target(tank.nextBeacon(frame)) : target);
  }

  private static void chooseDetail(Frame frame) {
    frame
        .world()
        .query(Position.class, Detail.class)
        .forEachChunk(
            chunk -> {
              int finest = Integer.MAX_VALUE;
              Column<Position> positions = chunk.read(Position.class);
              for (int slot = 0; slot < chunk.count(); slot++) {
                finest = Math.min(finest, Tanks.detailAt(positions.get(slot)));
              }
              chunk.set(new Detail(finest));
            });
  }

  private static void aim(Frame frame) {
    frame
        .world()
        .query(Turret.class, Position.class, Target.class, Detail.class)
        .forEachChunk(
            chunk -> {
              if (Tanks.turnsIn(frame, chunk.get(Detail.class).level())) {
                Column<Target> targets = chunk.read(Target.class);
                Column<Position> positions = chunk.read(Position.class);
                Column<Turret> turrets = chunk.write(Turret.class);
                for (int slot = 0; slot < chunk.count(); slot++) {
                  turrets.set(slot, Turret.aimed(positions.get(slot), targets.get(slot).beacon()));
                }
              }
            });
  }
}

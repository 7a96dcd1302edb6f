package dev.chunkscope.samples.faults;

import dev.chunkscope.component.Shared;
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
 * Shows that shared types multiply: a chunk holds one <em>combination</em> of their values.
 *
 * <p>Four teams, four levels of detail and 32 targets each look harmless, and together split 6,144
 * tanks into hundreds of groups. Each new target also moves its tank to another chunk. {@link
 * SharedCombinationsFixed} has the remedy.
 */
public final class SharedCombinations implements Scene {
  @Shared
  private record Target(int beacon) {}

  @Shared
  private record Detail(int level) {}

  @Override
  public void populate(World world) {
    for (int serial = 0; serial < Tanks.COUNT; serial++) {
      Tank tank = new Tank(serial);
      Tanks.create(
          world, tank, new Target(tank.firstBeacon()), at -> new Detail(Tanks.detailAt(at)));
    }
  }

  @Override
  public void addSystems(Simulation simulation) {
    simulation
        .add("TargetingSystem", SharedCombinations::retarget)
        .add("DetailSystem", SharedCombinations::chooseDetail)
        .add("TurretSystem", SharedCombinations::aim)
        .add(new MovementSystem());
  }

  private static void retarget(Frame frame) {
    frame
        .world()
        .query(Tank.class, Target.class)
        .forEach(
            Tank.class,
            (row, tank) -> {
              if (tank.retargetsIn(frame)) {
                frame.commands().set(row.entity(), new Target(tank.nextBeacon(frame)));
              }
            });
  }

  private static void chooseDetail(Frame frame) {
    frame
        .world()
        .query(Position.class, Detail.class)
        .forEachChunk(
            chunk -> {
              int current = chunk.get(Detail.class).level();
              Column<Position> positions = chunk.read(Position.class);
              for (int slot = 0; slot < chunk.count(); slot++) {
                int wanted = Tanks.detailAt(positions.get(slot));
                if (wanted != current) {
                  frame.commands().set(chunk.entity(slot), new Detail(wanted));
                }
              }
            });
  }

  private static void aim(Frame frame) {
    frame
        .world()
        .query(Turret.class, Position.class, Target.class, Detail.class)
        .forEachChunk(
            chunk -> {
              if (Tanks.turnsIn(frame, chunk.get(Detail.class).level())) {
                int beacon = chunk.get(Target.class).beacon();
                Column<Position> positions = chunk.read(Position.class);
                Column<Turret> turrets = chunk.write(Turret.class);
                for (int slot = 0; slot < chunk.count(); slot++) {
                  turrets.set(slot, Turret.aimed(positions.get(slot), beacon));
                }
              }
            });
  }
}

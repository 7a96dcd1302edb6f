package dev.chunkscope.samples.battlefield;

import dev.chunkscope.component.Entity;
import dev.chunkscope.component.Prefab;
import dev.chunkscope.samples.battlefield.Components.Army;
import dev.chunkscope.samples.battlefield.Components.Health;
import dev.chunkscope.samples.battlefield.Components.Soldier;
import dev.chunkscope.samples.common.Dice;
import dev.chunkscope.samples.common.Position;
import dev.chunkscope.samples.common.Velocity;
import dev.chunkscope.system.Frame;
import dev.chunkscope.system.GameSystem;
import dev.chunkscope.world.World;
import java.util.random.RandomGenerator;

/** Brings each army back to full strength, with copies of its prefab. */
final class ReinforcementSystem implements GameSystem {
  private static final int STRENGTH = 18_000;

  @Override
  public void update(Frame frame) {
    reinforce(frame.world(), Dice.of(frame, 1));
  }

  static void loadPrefabs(World world) {
    for (Army army : Army.BOTH) {
      Velocity march = new Velocity(1.5f * army.forward(), 0, 0);
      world.create(Prefab.class, Soldier.class, army, Health.FULL, Position.class, march);
    }
  }

  static void reinforce(World world, RandomGenerator dice) {
    for (Army army : Army.BOTH) {
      Entity prefab = world.query(Prefab.class, Soldier.class, Army.class).where(army).single();
      int missing = STRENGTH - world.query(Soldier.class, Army.class).where(army).count();
      for (Entity recruit : world.instantiate(prefab, missing)) {
        world.set(recruit, Position.anywhere(dice));
      }
    }
  }
}

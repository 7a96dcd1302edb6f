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
  private static final float SPEED = 4;

  /** An army marches in two lines of four wedges. */
  private static final int WEDGES = 8;

  private static final int IN_A_LINE = 4;
  private static final float WEDGE_LENGTH = 34;
  private static final float WEDGE_WIDTH = 42;

  @Override
  public void update(Frame frame) {
    reinforce(frame.world(), frame.time(), Dice.of(frame, 1));
  }

  static void loadPrefabs(World world) {
    for (Army army : Army.BOTH) {
      Velocity march = new Velocity(SPEED * army.forward(), 0, 0);
      world.create(Prefab.class, Soldier.class, army, Health.FULL, Position.class, march);
    }
  }

  static void reinforce(World world, double seconds, RandomGenerator dice) {
    for (Army army : Army.BOTH) {
      Entity prefab = world.query(Prefab.class, Soldier.class, Army.class).where(army).single();
      int missing = STRENGTH - world.query(Soldier.class, Army.class).where(army).count();
      for (Entity recruit : world.instantiate(prefab, missing)) {
        world.set(recruit, inRanks(army, seconds, dice));
      }
    }
  }

  /** A place in one of an army's wedges, as far as they have marched by now. */
  private static Position inRanks(Army army, double seconds, RandomGenerator dice) {
    float roll = dice.nextFloat() * WEDGES;
    int wedge = (int) roll;
    int line = wedge / IN_A_LINE;
    float behindTip = (float) Math.sqrt(roll - wedge);
    double marched = (96 - 48 * line - WEDGE_LENGTH * behindTip + SPEED * seconds) % Position.FIELD;
    float lane = (wedge % IN_A_LINE + 0.5f) * Position.FIELD / IN_A_LINE;
    float x = (float) (army.forward() > 0 ? marched : Position.FIELD - marched);
    return new Position(x, 0, lane + WEDGE_WIDTH * behindTip * (dice.nextFloat() - 0.5f));
  }
}

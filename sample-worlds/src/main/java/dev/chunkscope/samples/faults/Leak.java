package dev.chunkscope.samples.faults;

import dev.chunkscope.component.Entity;
import dev.chunkscope.component.NativeListRef;
import dev.chunkscope.samples.common.Dice;
import dev.chunkscope.samples.common.MovementSystem;
import dev.chunkscope.samples.common.Position;
import dev.chunkscope.samples.common.Scene;
import dev.chunkscope.samples.common.Velocity;
import dev.chunkscope.system.Simulation;
import dev.chunkscope.world.DynamicBuffer;
import dev.chunkscope.world.World;
import java.util.random.RandomGenerator;

/**
 * Shows native lists that nobody closes.
 *
 * <p>Each rocket keeps its trail of smoke in a native list. Destroying a rocket does not close the
 * list, so the world grows in every frame while its chunks stay the same. The remedy is to close
 * the list with its rocket.
 */
public final class Leak implements Scene {
  private static final int ROCKETS_A_FRAME = 10;
  private static final int PADS = 5;
  private static final int LIFE_FRAMES = 60;
  private static final int PUFFS = 16;

  /** The frames that the show has run when the sample starts. */
  private static final int FRAMES_BEFORE = 300;

  private record Rocket(long bursts, NativeListRef<Position> trail) {}

  private final boolean closes;

  private Leak(boolean closes) {
    this.closes = closes;
  }

  /** The fault. */
  public static Scene leavingListsOpen() {
    return new Leak(false);
  }

  /** The remedy. */
  public static Scene closingThem() {
    return new Leak(true);
  }

  @Override
  public void populate(World world) {
    for (int frame = -FRAMES_BEFORE; frame < 0; frame++) {
      launch(world, frame, Dice.atStart(frame));
      burst(world, frame);
    }
  }

  @Override
  public void addSystems(Simulation simulation) {
    simulation
        .add("LaunchSystem", frame -> launch(frame.world(), frame.number(), Dice.of(frame, 0)))
        .add(new MovementSystem())
        .add("BurstSystem", frame -> burst(frame.world(), frame.number()));
  }

  private static void launch(World world, long frame, RandomGenerator dice) {
    for (int i = 0; i < ROCKETS_A_FRAME; i++) {
      // Each pad fires a fan, which sways. Those from before the start have flown a while.
      Position pad = new Position((i % PADS + 0.5f) * Position.FIELD / PADS, 0, 0);
      double aim =
          0.25 + 0.02 * StrictMath.sin(frame / 15.0 + i % PADS) + dice.nextFloat(-0.004f, 0.004f);
      Velocity climb = Velocity.heading(aim, dice.nextFloat(150, 170));
      Position at = pad.after(climb, Math.clamp(-frame, 0, LIFE_FRAMES) / 60f);
      NativeListRef<Position> trail = world.nativeLists().create(Position.class);
      DynamicBuffer<Position> puffs = world.nativeLists().open(trail, Position.class);
      for (int puff = 0; puff < PUFFS; puff++) {
        puffs.add(at.nearby(dice, 1));
      }
      world.create(new Rocket(frame + LIFE_FRAMES, trail), at, climb);
    }
  }

  private void burst(World world, long frame) {
    for (Entity entity : world.query(Rocket.class).entities()) {
      Rocket rocket = world.get(entity, Rocket.class);
      if (rocket.bursts() <= frame) {
        if (closes) {
          world.nativeLists().close(rocket.trail());
        }
        world.destroy(entity);
      }
    }
  }
}

package dev.chunkscope.samples.faults;

import dev.chunkscope.component.BufferElement;
import dev.chunkscope.component.Entity;
import dev.chunkscope.samples.common.Dice;
import dev.chunkscope.samples.common.Expiry;
import dev.chunkscope.samples.common.ExpirySystem;
import dev.chunkscope.samples.common.MovementSystem;
import dev.chunkscope.samples.common.Position;
import dev.chunkscope.samples.common.Scene;
import dev.chunkscope.samples.common.Velocity;
import dev.chunkscope.system.Simulation;
import dev.chunkscope.world.DynamicBuffer;
import dev.chunkscope.world.World;
import java.util.function.IntFunction;
import java.util.random.RandomGenerator;

/**
 * Shows short-lived entities that each allocate memory.
 *
 * <p>A turret fires 100 bullets a frame, which live for 20. Each lists the two targets that it may
 * hit, in a buffer with no inline room, so each takes a block outside its chunk and frees it again.
 * The remedy is an inline capacity of two.
 *
 * @param <T> the buffer's element
 */
public final class BufferChurn<T extends Record> implements Scene {
  private static final int BULLETS_A_FRAME = 100;
  private static final int LIFE_FRAMES = 20;
  private static final int TARGETS = 2;
  private static final int BARRELS = 5;
  private static final int SWEEP_FRAMES = 90;

  private record Bullet() {}

  private interface Outside {
    @BufferElement(inlineCapacity = 0)
    record Target(int number) {}
  }

  private interface Inline {
    @BufferElement(inlineCapacity = TARGETS)
    record Target(int number) {}
  }

  private final Class<T> targetType;
  private final IntFunction<T> target;

  private BufferChurn(Class<T> targetType, IntFunction<T> target) {
    this.targetType = targetType;
    this.target = target;
  }

  /** The fault. */
  public static Scene withNoInlineRoom() {
    return new BufferChurn<>(Outside.Target.class, Outside.Target::new);
  }

  /** The remedy. */
  public static Scene withRoomForTheTargets() {
    return new BufferChurn<>(Inline.Target.class, Inline.Target::new);
  }

  /** Starts with the bullets that are in the air already. */
  @Override
  public void populate(World world) {
    for (int fired = -LIFE_FRAMES; fired < 0; fired++) {
      fire(world, fired, -fired / 60f, Dice.atStart(fired));
    }
  }

  @Override
  public void addSystems(Simulation simulation) {
    simulation
        .add("TurretSystem", frame -> fire(frame.world(), frame.number(), 0, Dice.of(frame, 0)))
        .add(new MovementSystem())
        .add(new ExpirySystem());
  }

  private void fire(World world, long frame, float secondsAgo, RandomGenerator dice) {
    for (int i = 0; i < BULLETS_A_FRAME; i++) {
      double aim = (double) frame / SWEEP_FRAMES + (double) (i % BARRELS) / BARRELS;
      Velocity velocity = Velocity.heading(aim + dice.nextFloat(0.03f), dice.nextFloat(320, 360));
      Entity bullet =
          world.create(
              new Bullet(),
              Position.MIDDLE.after(velocity, secondsAgo),
              velocity,
              new Expiry(frame + LIFE_FRAMES),
              targetType);
      DynamicBuffer<T> targets = world.buffer(bullet, targetType);
      dice.ints(TARGETS, 0, 1000).mapToObj(target).forEach(targets::add);
    }
  }
}

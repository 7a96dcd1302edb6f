package dev.chunkscope.samples.faults;

import dev.chunkscope.component.Entity;
import dev.chunkscope.component.Shared;
import dev.chunkscope.samples.common.Dice;
import dev.chunkscope.samples.common.Expiry;
import dev.chunkscope.samples.common.ExpirySystem;
import dev.chunkscope.samples.common.MovementSystem;
import dev.chunkscope.samples.common.Position;
import dev.chunkscope.samples.common.Scene;
import dev.chunkscope.samples.common.Velocity;
import dev.chunkscope.system.GameSystem;
import dev.chunkscope.system.Simulation;
import dev.chunkscope.system.SystemGroup;
import dev.chunkscope.world.World;
import java.util.random.RandomGenerator;

/**
 * Shows the holes that destroyed entities leave: a chunk is freed only when its last entity goes.
 *
 * <p>A wave of invaders lands every two seconds. Nine in ten fall within a second, and the rest
 * hold out for ten, a few in each of the wave's chunks. Later waves have chunks of their own, and
 * fill no holes. The remedy is to compact the world after the deaths.
 */
public final class WaveHoles implements Scene {
  private static final int INVADERS = 8192;
  private static final int WAVE_FRAMES = 120;
  private static final int ASSAULT_FRAMES = 60;
  private static final int SURVIVOR_FRAMES = 600;

  private record Invader() {}

  @Shared
  private record Wave(long number) {}

  private final boolean compacts;

  private WaveHoles(boolean compacts) {
    this.compacts = compacts;
  }

  /** The fault. */
  public static Scene leavingHoles() {
    return new WaveHoles(false);
  }

  /** The remedy. */
  public static Scene compacting() {
    return new WaveHoles(true);
  }

  /** Starts in the middle of the invasion, with the survivors of the earlier waves. */
  @Override
  public void populate(World world) {
    for (int landed = -SURVIVOR_FRAMES + WAVE_FRAMES; landed < 0; landed += WAVE_FRAMES) {
      land(world, landed, Dice.atStart(landed));
    }
    for (Entity invader : world.query(Invader.class).entities()) {
      if (world.get(invader, Expiry.class).frame() < 0) {
        world.destroy(invader);
      }
    }
    if (compacts) {
      world.compact();
    }
  }

  @Override
  public void addSystems(Simulation simulation) {
    GameSystem landing = frame -> land(frame.world(), frame.number(), Dice.of(frame, 0));
    simulation
        .add(new SystemGroup().every(WAVE_FRAMES).add("LandingSystem", landing))
        .add(new MovementSystem())
        .add(new ExpirySystem());
    if (compacts) {
      simulation.add("CompactionSystem", frame -> frame.world().compact());
    }
  }

  private static void land(World world, long frame, RandomGenerator dice) {
    Wave wave = new Wave((frame + SURVIVOR_FRAMES) / WAVE_FRAMES);
    for (int i = 0; i < INVADERS; i++) {
      int life = dice.nextInt(10) == 0 ? SURVIVOR_FRAMES : dice.nextInt(ASSAULT_FRAMES);
      Expiry expiry = new Expiry(frame + life);
      // A wave lands in a ring and closes in. Those from before the start have come some way.
      Position landing = Position.MIDDLE.around(dice.nextFloat(), 120 + 4 * dice.nextFloat());
      Velocity march = landing.towards(Position.MIDDLE, dice.nextFloat(10, 10.5f));
      Position at = landing.after(march, Math.max(0, -frame) / 60f).around(dice.nextFloat(), 1);
      world.create(new Invader(), wave, expiry, at, march);
    }
  }
}

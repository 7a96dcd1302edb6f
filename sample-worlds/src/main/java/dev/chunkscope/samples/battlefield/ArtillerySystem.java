package dev.chunkscope.samples.battlefield;

import dev.chunkscope.samples.battlefield.Components.Army;
import dev.chunkscope.samples.battlefield.Components.Shell;
import dev.chunkscope.samples.battlefield.Components.Soldier;
import dev.chunkscope.samples.common.Dice;
import dev.chunkscope.samples.common.Position;
import dev.chunkscope.samples.common.Velocity;
import dev.chunkscope.system.Frame;
import dev.chunkscope.system.GameSystem;
import dev.chunkscope.world.CommandBuffer;
import dev.chunkscope.world.World;
import java.util.random.RandomGenerator;

/** Fires shells at soldiers who are picked at random. */
final class ArtillerySystem implements GameSystem {
  private static final int FLIGHT_FRAMES = 120;
  private static final float FLIGHT_SECONDS = 2;
  private static final float SHELL_SPEED = 40;

  /** A soldier is fired at once in this many frames, on average. */
  private static final int FRAMES_BETWEEN_SHOTS = 750;

  @Override
  public void update(Frame frame) {
    fire(frame.world(), frame.commands(), frame.number(), Dice.of(frame, 2));
  }

  /** Fills the air with the shells of the frames before the first. */
  static void openFire(World world) {
    CommandBuffer commands = new CommandBuffer(world);
    for (int frame = -FLIGHT_FRAMES; frame < 0; frame++) {
      fire(world, commands, frame, Dice.atStart(frame));
    }
    commands.playBack();
  }

  private static void fire(World world, CommandBuffer commands, long frame, RandomGenerator dice) {
    long landingFrame = frame + FLIGHT_FRAMES;
    float secondsToGo = FLIGHT_SECONDS * Math.min(landingFrame, FLIGHT_FRAMES) / FLIGHT_FRAMES;
    world
        .query(Soldier.class, Army.class, Position.class)
        .forEachChunk(
            chunk -> {
              // One roll for a whole chunk: it names a slot, or misses them all.
              int slot = dice.nextInt(FRAMES_BETWEEN_SHOTS);
              if (slot < chunk.count()) {
                Velocity flight =
                    new Velocity(-SHELL_SPEED * chunk.get(Army.class).forward(), 0, 0);
                Position from = chunk.get(slot, Position.class).after(flight, -secondsToGo);
                commands.create(new Shell(chunk.entity(slot), landingFrame), from, flight);
              }
            });
  }
}

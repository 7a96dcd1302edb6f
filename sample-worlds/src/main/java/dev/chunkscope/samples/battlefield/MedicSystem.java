package dev.chunkscope.samples.battlefield;

import dev.chunkscope.samples.battlefield.Components.Health;
import dev.chunkscope.samples.common.Dice;
import dev.chunkscope.system.Frame;
import dev.chunkscope.system.GameSystem;
import java.util.random.RandomGenerator;

/** Treats injured soldiers who are picked at random. */
final class MedicSystem implements GameSystem {
  /** An injured soldier waits this many frames, on average. */
  private static final int WAITING_FRAMES = 600;

  @Override
  public void update(Frame frame) {
    RandomGenerator dice = Dice.of(frame, 4);
    Object[] injuries = Components.INJURIES.toArray();
    frame
        .world()
        .query()
        .with(Health.class)
        .withAny(injuries)
        .build()
        .forEachChunk(
            chunk -> {
              int slot = dice.nextInt(WAITING_FRAMES);
              if (slot < chunk.count()) {
                chunk.write(Health.class).set(slot, Health.FULL);
                frame.commands().remove(chunk.entity(slot), injuries);
              }
            });
  }
}

package dev.chunkscope.samples.common;

import dev.chunkscope.system.Frame;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;

/**
 * Random numbers without a memory. A generator that lived across frames would be state outside the
 * world, which a snapshot would miss. These are seeded by who rolls, and when.
 */
public final class Dice {
  private Dice() {}

  /** The dice of one roller, such as an entity or a system, in one frame. */
  public static RandomGenerator of(Frame frame, int roller) {
    return new SplittableRandom(((frame.number() + 1) << 32) + roller);
  }

  /** The dice of one roller while the world is being built. */
  public static RandomGenerator atStart(int roller) {
    return new SplittableRandom(roller);
  }
}

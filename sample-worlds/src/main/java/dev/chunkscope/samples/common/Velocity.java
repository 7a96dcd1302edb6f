package dev.chunkscope.samples.common;

import java.util.random.RandomGenerator;

/** Metres per second. */
public record Velocity(float x, float y, float z) {
  /** A random velocity over the ground, of up to {@code speed} along each axis. */
  public static Velocity any(RandomGenerator dice, float speed) {
    return new Velocity(dice.nextFloat(-speed, speed), 0, dice.nextFloat(-speed, speed));
  }
}

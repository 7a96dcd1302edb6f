package dev.chunkscope.samples.common;

import java.util.random.RandomGenerator;

/** Metres per second. */
public record Velocity(float x, float y, float z) {
  /** A velocity over the ground, in a direction that is counted in turns from east. */
  public static Velocity heading(double turns, double speed) {
    double angle = 2 * Math.PI * turns;
    return new Velocity(
        (float) (speed * StrictMath.cos(angle)), 0, (float) (speed * StrictMath.sin(angle)));
  }

  /** A random velocity over the ground, of up to {@code speed} along each axis. */
  public static Velocity any(RandomGenerator dice, float speed) {
    return new Velocity(dice.nextFloat(-speed, speed), 0, dice.nextFloat(-speed, speed));
  }
}

package dev.chunkscope.samples.common;

import java.util.random.RandomGenerator;

/** A place on a square field, in metres. What leaves the field at one edge enters at the other. */
public record Position(float x, float y, float z) {
  /** The length of the field's sides. */
  public static final float FIELD = 256;

  /** The middle of the field. */
  public static final Position MIDDLE = new Position(FIELD / 2, 0, FIELD / 2);

  /** A random place on the ground. */
  public static Position anywhere(RandomGenerator dice) {
    return new Position(dice.nextFloat(FIELD), 0, dice.nextFloat(FIELD));
  }

  /** A random place within {@code reach} of this one along both axes, and never over an edge. */
  public Position nearby(RandomGenerator dice, float reach) {
    return new Position(
        Math.clamp(x + dice.nextFloat(-reach, reach), 0, FIELD),
        y,
        Math.clamp(z + dice.nextFloat(-reach, reach), 0, FIELD));
  }

  /** The place at a distance from this one, in a direction that is counted in turns from east. */
  public Position around(double turns, double metres) {
    return after(Velocity.heading(turns, metres), 1);
  }

  /** Where a velocity leads from here. */
  public Position after(Velocity velocity, float seconds) {
    return new Position(
        wrap(x + velocity.x() * seconds),
        y + velocity.y() * seconds,
        wrap(z + velocity.z() * seconds));
  }

  /** The distance to another place, over the ground. */
  public float distanceTo(Position other) {
    float east = other.x - x;
    float north = other.z - z;
    return (float) Math.sqrt(east * east + north * north);
  }

  /** The velocity that heads from here to a goal. It slows down in the last metre. */
  public Velocity towards(Position goal, float speed) {
    float scale = speed / Math.max(1, distanceTo(goal));
    return new Velocity((goal.x - x) * scale, 0, (goal.z - z) * scale);
  }

  private static float wrap(float metres) {
    return metres < 0 ? metres + FIELD : metres > FIELD ? metres - FIELD : metres;
  }
}

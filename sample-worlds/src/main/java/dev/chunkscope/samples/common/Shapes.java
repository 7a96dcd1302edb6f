package dev.chunkscope.samples.common;

import java.util.random.RandomGenerator;

/** Random places that make a shape on the field, so that a sample looks like a scene. */
public final class Shapes {
  /** The turns between one seed of a sunflower and the next, which spread anything evenly. */
  public static final double GOLDEN_TURN = 0.381966;

  private Shapes() {}

  /** A place in one of some round clumps, which are thickest in the middle. */
  public static Position inClumps(RandomGenerator dice, int clumps, float radius) {
    float roll = dice.nextFloat() * clumps;
    int clump = (int) roll;
    return centreOf(clump, clumps, radius).around(dice.nextFloat(), radius * (roll - clump));
  }

  /** A place in the nth of those clumps. */
  public static Position inClump(RandomGenerator dice, int nth, int clumps, float radius) {
    return centreOf(nth, clumps, radius).around(dice.nextFloat(), radius * dice.nextFloat());
  }

  /** A place in a ring about the middle of the field. */
  public static Position inRing(RandomGenerator dice, float inner, float outer) {
    return Position.MIDDLE.around(dice.nextFloat(), dice.nextFloat(inner, outer));
  }

  /** A place on one of some winding roads, which cross the field from west to east. */
  public static Position onRoads(RandomGenerator dice, int roads, float width) {
    float x = dice.nextFloat(Position.FIELD);
    float roll = dice.nextFloat() * roads;
    int road = (int) roll;
    float bend = 5 * (float) StrictMath.sin(4 * Math.PI * x / Position.FIELD + 2 * road);
    return new Position(
        x, 0, (road + 0.5f) * Position.FIELD / roads + bend + (roll - road - 0.5f) * width);
  }

  private static Position centreOf(int nth, int clumps, float radius) {
    double reach = (Position.FIELD / 2 - radius) * StrictMath.sqrt((nth + 0.5) / clumps);
    return Position.MIDDLE.around(nth * GOLDEN_TURN, reach);
  }
}

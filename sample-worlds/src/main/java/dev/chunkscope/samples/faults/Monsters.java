package dev.chunkscope.samples.faults;

import dev.chunkscope.component.LocalToWorld;
import dev.chunkscope.samples.common.Dice;
import dev.chunkscope.samples.common.Position;
import dev.chunkscope.samples.common.Shapes;
import dev.chunkscope.system.Frame;

/** The game behind both large-entities samples: monsters that roam and swing their limbs. */
final class Monsters {
  static final int COUNT = 4000;
  static final int SPECIES = 3;
  private static final int PACK = 250;

  /** Monsters choose where to go once in this many frames. */
  static final int THINK_FRAMES = 30;

  /** A number at each of eight levels: 32 bytes. */
  record Curve(float l1, float l2, float l3, float l4, float l5, float l6, float l7, float l8) {
    static Curve from(float base) {
      return new Curve(
          base, base + 1, base + 2, base + 3, base + 5, base + 8, base + 13, base + 21);
    }
  }

  /** 128 bytes. */
  record Ability(Curve power, Curve range, Curve cost, Curve cooldown) {
    static Ability of(float power) {
      return new Ability(Curve.from(power), Curve.from(10), Curve.from(2), Curve.from(1));
    }
  }

  /** 1,024 bytes that never change, and are the same for a whole species. */
  record Stats(
      Ability run,
      Ability leap,
      Ability bite,
      Ability claw,
      Ability spit,
      Ability roar,
      Ability dodge,
      Ability heal) {
    static Stats of(int species) {
      Ability fast = Ability.of(3f + species);
      Ability strong = Ability.of(9f - species);
      return new Stats(fast, fast, strong, strong, strong, strong, fast, fast);
    }

    float speed() {
      return run.power().l1();
    }
  }

  /** Where a monster is going, and the seven goals before that: 100 bytes. */
  record Brain(
      int serial,
      Position goal,
      Position past1,
      Position past2,
      Position past3,
      Position past4,
      Position past5,
      Position past6,
      Position past7) {
    static Brain born(int serial, Position at) {
      return new Brain(serial, at, at, at, at, at, at, at, at);
    }

    Brain rethought(Frame frame) {
      Position next = goal.nearby(Dice.of(frame, serial), 10);
      return new Brain(serial, next, goal, past1, past2, past3, past4, past5, past6);
    }
  }

  /** A matrix for each of six bones: 384 bytes. */
  record Pose(
      LocalToWorld head,
      LocalToWorld tail,
      LocalToWorld frontLeft,
      LocalToWorld frontRight,
      LocalToWorld hindLeft,
      LocalToWorld hindRight) {
    static Pose in(Frame frame) {
      float swing = (float) StrictMath.sin(frame.time() * 6) / 2;
      return new Pose(
          LocalToWorld.at(0, 1, 1),
          LocalToWorld.at(swing, 1, -1),
          LocalToWorld.at(-1, 0, 1 + swing),
          LocalToWorld.at(1, 0, 1 - swing),
          LocalToWorld.at(-1, 0, -1 - swing),
          LocalToWorld.at(1, 0, -1 + swing));
    }
  }

  private Monsters() {}

  /** Where a monster starts, among others of its pack. */
  static Position lairOf(int serial) {
    return Shapes.inClump(Dice.atStart(serial), serial / PACK, COUNT / PACK, 16);
  }

  static void animate(Frame frame) {
    frame.world().query(Pose.class).set(Pose.in(frame));
  }
}

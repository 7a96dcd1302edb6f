package dev.chunkscope.samples.faults;

import dev.chunkscope.component.Shared;
import dev.chunkscope.samples.common.Dice;
import dev.chunkscope.samples.common.Position;
import dev.chunkscope.samples.common.Velocity;
import dev.chunkscope.system.Frame;
import dev.chunkscope.world.World;
import java.util.function.Function;
import java.util.random.RandomGenerator;

/** The game behind both shared-combinations samples: platoons of tanks that aim at beacons. */
final class Tanks {
  static final int COUNT = 6144;
  private static final int PLATOON = 128;
  private static final int TEAMS = 4;
  private static final int BEACONS = 32;
  private static final int RETARGET_FRAMES = 30;
  private static final Position CAMERA = new Position(0, 0, 0);

  @Shared
  record Team(int number) {}

  record Tank(int serial) {
    boolean retargetsIn(Frame frame) {
      return (frame.number() + serial) % RETARGET_FRAMES == 0;
    }

    int firstBeacon() {
      return Dice.atStart(serial).nextInt(BEACONS);
    }

    int nextBeacon(Frame frame) {
      return Dice.of(frame, serial).nextInt(BEACONS);
    }
  }

  /** The way that a gun points. */
  record Turret(float east, float north) {
    static Turret aimed(Position from, int beacon) {
      Position goal = new Position(beacon * Position.FIELD / BEACONS, 0, Position.FIELD / 2);
      Velocity direction = from.towards(goal, 1);
      return new Turret(direction.x(), direction.z());
    }
  }

  private Tanks() {}

  /** Creates a tank in its platoon, which drives as one, and gives it some more components. */
  static void create(World world, Tank tank, Object target, Function<Position, Object> detail) {
    int platoon = tank.serial() / PLATOON;
    RandomGenerator platoonDice = Dice.atStart(-1 - platoon);
    Position at = Position.anywhere(platoonDice).nearby(Dice.atStart(tank.serial()), 6);
    Velocity velocity = Velocity.any(platoonDice, 5);
    world.create(
        tank, new Team(platoon % TEAMS), at, velocity, Turret.class, target, detail.apply(at));
  }

  /** The level of detail at a place: 0 at the camera, and 3 far from it. */
  static int detailAt(Position place) {
    return Math.min(3, (int) (place.distanceTo(CAMERA) / 80));
  }

  /** Whether turrets at a level of detail turn in a frame. Far ones do so less often. */
  static boolean turnsIn(Frame frame, int detail) {
    return frame.number() % (1L << detail) == 0;
  }
}

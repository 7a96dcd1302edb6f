package dev.chunkscope.samples.faults;

import dev.chunkscope.samples.common.Dice;
import dev.chunkscope.samples.common.Position;
import dev.chunkscope.samples.common.Velocity;
import dev.chunkscope.system.Frame;
import dev.chunkscope.world.World;
import java.util.List;
import java.util.function.Function;
import java.util.random.RandomGenerator;

/** The game behind both status-tags samples: heroes on the march, on whom spells come and go. */
final class Heroes {
  static final int COUNT = 5000;
  private static final int COLUMNS = 6;
  private static final int SPELL_FRAMES = 50;

  /** The first four change how a hero moves, and the others wear down or restore health. */
  enum Status {
    STUNNED,
    HASTED,
    SLOWED,
    FLEEING,
    BURNING,
    POISONED,
    BLEEDING,
    MENDING;

    boolean changesPace() {
      return paceFactor() != 1;
    }

    float paceFactor() {
      return switch (this) {
        case STUNNED -> 0;
        case HASTED -> 2;
        case SLOWED -> 0.5f;
        case FLEEING -> -1;
        case BURNING, POISONED, BLEEDING, MENDING -> 1;
      };
    }

    int damage() {
      return switch (this) {
        case BURNING -> 3;
        case POISONED -> 2;
        case BLEEDING -> 1;
        case MENDING -> -6;
        case STUNNED, HASTED, SLOWED, FLEEING -> 0;
      };
    }
  }

  static final List<Status> STATUSES = List.of(Status.values());

  record Hero(int serial, Velocity stride) {
    static Hero numbered(int serial) {
      return new Hero(
          serial,
          new Velocity(
              (serial % COLUMNS % 2 == 0 ? 1 : -1) * Dice.atStart(serial).nextFloat(12, 16), 0, 0));
    }

    Position start() {
      RandomGenerator dice = Dice.atStart(-1 - serial);
      float lane = (serial % COLUMNS + 0.5f) * Position.FIELD / COLUMNS;
      return new Position(Position.FIELD / 2, 0, lane).around(dice.nextFloat(), dice.nextFloat(18));
    }

    List<Status> firstStatuses() {
      RandomGenerator dice = Dice.atStart(COUNT + serial);
      return STATUSES.stream().filter(_ -> dice.nextBoolean()).toList();
    }

    boolean isSpellboundIn(Frame frame) {
      return (frame.number() + serial) % SPELL_FRAMES == 0;
    }

    /** The status that the spell gives, or takes if the hero has it. */
    Status spellIn(Frame frame) {
      return STATUSES.get(Dice.of(frame, serial).nextInt(STATUSES.size()));
    }

    int armour() {
      return serial % 5 == 0 ? 2 : 0;
    }

    int vigour() {
      return serial % 7 == 0 ? 1 : 0;
    }
  }

  record Health(int points) {
    static final Health FULL = new Health(1000);

    Health after(int damage, int armour, int vigour) {
      int taken = damage > 0 ? Math.max(0, damage - armour) : damage;
      return new Health(Math.clamp((long) points - taken + vigour, 0, FULL.points));
    }
  }

  private Heroes() {}

  /** Sets each hero's velocity, from whichever components stand for the statuses. */
  static void pace(World world, Function<Status, Class<?>> typeOf) {
    world
        .query(Velocity.class, Hero.class)
        .update(Velocity.class, Hero.class, (_, hero) -> hero.stride());
    for (Status status : STATUSES) {
      if (status.changesPace()) {
        float factor = status.paceFactor();
        world
            .query(Velocity.class, typeOf.apply(status))
            .update(Velocity.class, v -> new Velocity(v.x() * factor, 0, v.z() * factor));
      }
    }
  }
}

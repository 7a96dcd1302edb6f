package dev.chunkscope.samples.battlefield;

import dev.chunkscope.component.Entity;
import dev.chunkscope.samples.battlefield.Components.Crater;
import dev.chunkscope.samples.battlefield.Components.Health;
import dev.chunkscope.samples.battlefield.Components.Scorch;
import dev.chunkscope.samples.battlefield.Components.Shell;
import dev.chunkscope.samples.common.Dice;
import dev.chunkscope.samples.common.Expiry;
import dev.chunkscope.samples.common.Position;
import dev.chunkscope.system.Frame;
import dev.chunkscope.system.GameSystem;
import dev.chunkscope.world.World;
import java.util.ArrayList;
import java.util.List;
import java.util.random.RandomGenerator;

/** Bursts the shells that land. They injure or kill their targets, and some leave a crater. */
final class ImpactSystem implements GameSystem {
  private static final int SHELLS_PER_CRATER = 10;
  private static final int CRATER_FRAMES = 480;

  @Override
  public void update(Frame frame) {
    World world = frame.world();
    RandomGenerator dice = Dice.of(frame, 3);
    List<Entity> hit = new ArrayList<>();
    world
        .query(Shell.class, Position.class)
        .forEach(
            Shell.class,
            Position.class,
            (row, shell, at) -> {
              if (shell.landingFrame() <= frame.number()) {
                hit.add(shell.target());
                frame.commands().destroy(row.entity());
                if (dice.nextInt(SHELLS_PER_CRATER) == 0) {
                  frame.commands().create(crater(at, frame.number(), dice));
                }
              }
            });
    // The query is over, so these changes can be made directly.
    for (Entity soldier : hit) {
      if (world.isAlive(soldier)) {
        injure(world, soldier, dice);
      }
    }
  }

  /** The components of a crater. The fault is here: hardly two are scorched exactly alike. */
  static Object[] crater(Position at, long frame, RandomGenerator dice) {
    return new Object[] {
      new Crater(dice.nextFloat(1, 3)),
      new Scorch(dice.nextFloat(0.5f, 1)),
      at,
      new Expiry(frame + CRATER_FRAMES)
    };
  }

  private static void injure(World world, Entity soldier, RandomGenerator dice) {
    int left = world.get(soldier, Health.class).points() - dice.nextInt(5, 40);
    if (left <= 0) {
      world.destroy(soldier);
    } else {
      Class<?> injury = Components.INJURIES.get(dice.nextInt(Components.INJURIES.size()));
      world.add(soldier, new Health(left), injury);
    }
  }
}

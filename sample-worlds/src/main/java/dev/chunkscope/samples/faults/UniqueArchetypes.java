package dev.chunkscope.samples.faults;

import dev.chunkscope.component.ComponentKind;
import dev.chunkscope.component.ComponentType;
import dev.chunkscope.samples.common.Dice;
import dev.chunkscope.samples.common.MovementSystem;
import dev.chunkscope.samples.common.Scene;
import dev.chunkscope.samples.common.Shapes;
import dev.chunkscope.samples.common.Velocity;
import dev.chunkscope.system.Simulation;
import dev.chunkscope.world.World;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;

/**
 * Shows the worst case, and types that are described at run time.
 *
 * <p>Each of 100,000 creatures has its own set of 17 traits as tags, so each has its own archetype
 * and chunk: 1.53 GiB, for 3.1 MiB of data.
 */
public final class UniqueArchetypes implements Scene {
  private static final int CREATURES = 100_000;
  private static final int HERDS = 21;

  private static final List<ComponentType> TRAITS =
      Stream.of(
              "Winged",
              "Horned",
              "Scaled",
              "Furry",
              "Venomous",
              "Nocturnal",
              "Aquatic",
              "Burrowing",
              "Giant",
              "Swift",
              "Spotted",
              "Striped",
              "Fanged",
              "Shelled",
              "Glowing",
              "Tame",
              "Ancient")
          .map(name -> ComponentType.described(name, ComponentKind.TAG))
          .toList();

  @Override
  public void populate(World world) {
    RandomGenerator dice = Dice.atStart(0);
    for (long genes = 0; genes < CREATURES; genes++) {
      List<Object> components = new ArrayList<>();
      int herd = (int) (genes % HERDS);
      Collections.addAll(
          components,
          Shapes.inClump(dice, herd, HERDS, 24),
          Velocity.heading(herd * Shapes.GOLDEN_TURN + 0.25, dice.nextFloat(6, 8)));
      BitSet.valueOf(new long[] {genes}).stream().mapToObj(TRAITS::get).forEach(components::add);
      world.create(components.toArray());
    }
  }

  @Override
  public void addSystems(Simulation simulation) {
    simulation.add(new MovementSystem());
  }
}

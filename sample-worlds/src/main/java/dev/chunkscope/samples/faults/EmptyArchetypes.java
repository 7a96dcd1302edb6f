package dev.chunkscope.samples.faults;

import dev.chunkscope.component.ComponentKind;
import dev.chunkscope.component.ComponentType;
import dev.chunkscope.samples.common.Dice;
import dev.chunkscope.samples.common.MovementSystem;
import dev.chunkscope.samples.common.Position;
import dev.chunkscope.samples.common.Scene;
import dev.chunkscope.samples.common.Shapes;
import dev.chunkscope.samples.common.TurnSystem;
import dev.chunkscope.samples.common.Velocity;
import dev.chunkscope.system.Simulation;
import dev.chunkscope.world.World;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;

/**
 * Shows archetypes that outlive their entities. They take no chunks, so no byte figure shows them.
 *
 * <p>The last level had props in all 4,096 combinations of twelve tags. They are gone, and each
 * query for what moves still visits all their archetypes to find the fireflies' one. The remedy is
 * to trim the world between levels.
 */
public final class EmptyArchetypes implements Scene {
  private static final int FIREFLIES = 2000;
  private static final int SWARMS = 7;

  private static final List<ComponentType> PROP_TAGS =
      Stream.of(
              "Wooden",
              "Mossy",
              "Burnt",
              "Tall",
              "Hollow",
              "Painted",
              "Broken",
              "Wet",
              "Climbable",
              "Heavy",
              "Haunted",
              "Locked")
          .map(name -> ComponentType.described(name, ComponentKind.TAG))
          .toList();

  private record Firefly() {}

  private final boolean trims;

  private EmptyArchetypes(boolean trims) {
    this.trims = trims;
  }

  /** The fault. */
  public static Scene keepingThem() {
    return new EmptyArchetypes(false);
  }

  /** The remedy. */
  public static Scene trimming() {
    return new EmptyArchetypes(true);
  }

  @Override
  public void populate(World world) {
    for (long tags = 0; tags < 1 << PROP_TAGS.size(); tags++) {
      List<Object> prop = new ArrayList<>(List.of(Position.class, Velocity.class));
      BitSet.valueOf(new long[] {tags}).stream().mapToObj(PROP_TAGS::get).forEach(prop::add);
      world.destroy(world.create(prop.toArray()));
    }
    if (trims) {
      world.trim();
    }
    RandomGenerator dice = Dice.atStart(0);
    for (int i = 0; i < FIREFLIES; i++) {
      world.create(new Firefly(), Shapes.inClumps(dice, SWARMS, 20), Velocity.any(dice, 8));
    }
  }

  @Override
  public void addSystems(Simulation simulation) {
    simulation.add(new TurnSystem(1.5f)).add(new MovementSystem());
  }
}

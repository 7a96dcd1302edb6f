package dev.chunkscope.samples.faults;

import dev.chunkscope.component.Entity;
import dev.chunkscope.component.Prefab;
import dev.chunkscope.samples.common.Dice;
import dev.chunkscope.samples.common.MovementSystem;
import dev.chunkscope.samples.common.Position;
import dev.chunkscope.samples.common.Scene;
import dev.chunkscope.samples.common.Velocity;
import dev.chunkscope.system.Frame;
import dev.chunkscope.system.Simulation;
import dev.chunkscope.world.World;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;

/**
 * Shows what prefabs cost while nothing uses them: each archetype takes a whole chunk.
 *
 * <p>A river carries six kinds of flotsam, out of a catalogue of 400 props that are put together
 * from nine parts. The remedy is to load only the prefabs that the level uses.
 */
public final class PrefabLibrary implements Scene {
  private static final int CATALOGUE = 400;
  private static final List<Integer> IN_USE = List.of(3, 21, 70, 137, 260, 392);
  private static final int COPIES = 512;

  private record Prop(int number) {}

  private record Breakable(int hits) {}

  private record Loot(int coins) {}

  private record Glow(float radius) {}

  private record Sound(int clip) {}

  private record Fuel(float seconds) {}

  private record Lock(int key) {}

  private record Trap(int damage) {}

  private record Weight(float kilograms) {}

  private record Shadow(float radius) {}

  private static final List<Record> PARTS =
      List.of(
          new Breakable(3),
          new Loot(10),
          new Glow(2),
          new Sound(1),
          new Fuel(30),
          new Lock(7),
          new Trap(25),
          new Weight(12),
          new Shadow(1));

  private final List<Integer> loaded;

  private PrefabLibrary(List<Integer> loaded) {
    this.loaded = loaded;
  }

  /** The fault. */
  public static Scene loadingAll() {
    return new PrefabLibrary(IntStream.range(0, CATALOGUE).boxed().toList());
  }

  /** The remedy. */
  public static Scene loadingThoseInUse() {
    return new PrefabLibrary(IN_USE);
  }

  @Override
  public void populate(World world) {
    for (int number : loaded) {
      Entity prefab = load(world, number);
      if (IN_USE.contains(number)) {
        RandomGenerator dice = Dice.atStart(number);
        for (Entity copy : world.instantiate(prefab, COPIES)) {
          float x = dice.nextFloat(Position.FIELD);
          float offCentre = 11 * (IN_USE.indexOf(number) - 3 + dice.nextFloat());
          world.set(copy, new Position(x, 0, middleAt(x) + offCentre));
        }
      }
    }
  }

  @Override
  public void addSystems(Simulation simulation) {
    simulation.add("CurrentSystem", PrefabLibrary::drift).add(new MovementSystem());
  }

  /** The bits of a prop's number say which parts it has. */
  private static Entity load(World world, int number) {
    List<Object> components = new ArrayList<>();
    Collections.addAll(components, Prefab.class, new Prop(number), Position.class, Velocity.class);
    BitSet.valueOf(new long[] {number}).stream().mapToObj(PARTS::get).forEach(components::add);
    return world.create(components.toArray());
  }

  /** The river is fastest in its middle. Like any query, this one leaves the prefabs alone. */
  private static void drift(Frame frame) {
    frame
        .world()
        .query(Velocity.class, Position.class, Prop.class)
        .update(
            Velocity.class,
            Position.class,
            (_, at) -> {
              float speed = 24 - Math.abs(at.z() - middleAt(at.x())) / 2;
              float slope = middleAt(at.x() + 0.5f) - middleAt(at.x() - 0.5f);
              return new Velocity(speed, 0, speed * slope);
            });
  }

  /** How far north the middle of the river is. */
  private static float middleAt(float x) {
    return Position.FIELD / 2 + 50 * (float) StrictMath.sin(2 * Math.PI * x / Position.FIELD);
  }
}

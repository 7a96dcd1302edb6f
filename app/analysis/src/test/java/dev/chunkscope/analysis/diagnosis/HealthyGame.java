package dev.chunkscope.analysis.diagnosis;

import dev.chunkscope.analysis.diagnosis.Game.Expiry;
import dev.chunkscope.analysis.diagnosis.Game.Position;
import dev.chunkscope.component.BlobRef;
import dev.chunkscope.component.BufferElement;
import dev.chunkscope.component.ComponentKind;
import dev.chunkscope.component.ComponentType;
import dev.chunkscope.component.Entity;
import dev.chunkscope.component.NativeListRef;
import dev.chunkscope.component.Prefab;
import dev.chunkscope.component.Shared;
import dev.chunkscope.component.Struct;
import dev.chunkscope.world.World;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;

/** A random game with nothing to fix, though it has a little of everything that can go wrong. */
final class HealthyGame {
  @Shared
  record Team(int number) {}

  @BufferElement(inlineCapacity = 6)
  record Order(int target, int what) {}

  record Hurt() {}

  record Species(BlobRef<Position> size, NativeListRef<Position> marks) {}

  private HealthyGame() {}

  static ComponentType data(String name, int bytes) {
    return ComponentType.described(name, ComponentKind.DATA, Struct.ofSize(bytes));
  }

  static ComponentType tag(String name) {
    return ComponentType.described(name, ComponentKind.TAG);
  }

  /** The types of a kind of entity: its tag, a position, and up to four small components. */
  static List<Object> kind(String name, Random random) {
    List<Object> types = new ArrayList<>(List.of(tag(name), Position.class));
    for (int part = random.nextInt(5); part > 0; part--) {
      types.add(data(name + "Part" + part, 4 * random.nextInt(1, 12)));
    }
    return types;
  }

  static Object[] with(List<Object> types, Object... more) {
    return Stream.concat(types.stream(), Stream.of(more)).toArray();
  }

  static Game of(Random random) {
    Game game = new Game();
    World world = game.world;
    List<Entity> all = new ArrayList<>();
    for (int number = random.nextInt(2, 6); number > 0; number--) {
      all.addAll(populate(world, kind("Kind" + number, random), random));
    }
    for (int number = random.nextInt(30); number > 0; number--) {
      world.create(data("Setting" + number, 4 * random.nextInt(1, 500)));
    }
    for (int number = random.nextInt(12); number > 0; number--) {
      world.create(with(kind("Spare" + number, random), Prefab.class));
    }
    for (int number = random.nextInt(20); number > 0; number--) {
      Species species =
          new Species(
              world.blobs().create(new Position(1, 2, 3)),
              world.nativeLists().create(Position.class));
      if (random.nextBoolean()) {
        world.create(species);
      }
    }
    List<Object> shot = kind("Shot", random);
    int shots = random.nextInt(40);
    int hurt = all.size() / random.nextInt(500, 2000);
    Deque<Entity> healing = new ArrayDeque<>();
    return game.system("MovementSystem", _ -> world.query(Position.class).forEachChunk(_ -> {}))
        .system(
            "GunSystem",
            frame ->
                world.createMany(
                    shots, with(shot, new Expiry(frame.number() + random.nextInt(5, 15)))))
        .system(
            "HurtSystem",
            _ -> {
              random
                  .ints(hurt, 0, all.size())
                  .mapToObj(all::get)
                  .peek(healing::add)
                  .forEach(it -> world.add(it, Hurt.class));
              while (healing.size() > 5 * hurt) {
                world.remove(healing.remove(), Hurt.class);
              }
            })
        .expiring();
  }

  private static List<Entity> populate(World world, List<Object> kind, Random random) {
    int count = random.nextInt(50, 4000);
    int teams = count > 1500 && random.nextBoolean() ? random.nextInt(1, 4) : 0;
    boolean orders = random.nextBoolean();
    List<Entity> alive = new ArrayList<>();
    List<Entity> dead = new ArrayList<>();
    for (int i = 0; i < count; i++) {
      List<Object> types = new ArrayList<>(kind);
      if (teams > 0) {
        types.add(new Team(i % teams));
      }
      Entity entity = world.create(orders ? with(types, Order.class) : with(types));
      for (int length = orders ? random.nextInt(3, random.nextInt(50) == 0 ? 12 : 7) : 0;
          length > 0;
          length--) {
        world.buffer(entity, Order.class).add(new Order(i, length));
      }
      (random.nextInt(20) == 0 ? dead : alive).add(entity);
    }
    dead.forEach(world::destroy);
    return alive;
  }
}

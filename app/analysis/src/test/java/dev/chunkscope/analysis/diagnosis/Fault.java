package dev.chunkscope.analysis.diagnosis;

import static dev.chunkscope.analysis.diagnosis.HealthyGame.data;
import static dev.chunkscope.analysis.diagnosis.HealthyGame.kind;
import static dev.chunkscope.analysis.diagnosis.HealthyGame.tag;
import static dev.chunkscope.analysis.diagnosis.HealthyGame.with;

import dev.chunkscope.analysis.diagnosis.Game.Expiry;
import dev.chunkscope.analysis.diagnosis.Game.Position;
import dev.chunkscope.component.BufferElement;
import dev.chunkscope.component.Cleanup;
import dev.chunkscope.component.Entity;
import dev.chunkscope.component.NativeListRef;
import dev.chunkscope.component.Shared;
import dev.chunkscope.world.World;
import java.util.List;
import java.util.Random;
import java.util.function.IntSupplier;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Faults to plant in a healthy game, each of a random size, with the verdict that it must get. */
enum Fault {
  UNIQUE_VALUES("shared-fragmentation unshare"),
  FILTERED_VALUES("shared-fragmentation fewer-values"),
  COMBINING_TAGS("too-many-archetypes enableable"),
  EXCLUSIVE_TAGS("too-many-archetypes one-value"),
  EMPTY_ARCHETYPES("empty-archetypes release"),
  DEATHS("holes compact"),
  RELABELLING("holes add-at-spawn"),
  ONE_CALL_EACH("churn add-at-spawn"),
  TOGGLED_TAG("churn enableable"),
  SPILLING_BULLETS("buffer-churn inline"),
  TOO_LITTLE_ROOM("buffer-spill inline"),
  TOO_MUCH_ROOM("buffer-oversized inline"),
  RESERVED_ROOM("spare-capacity trim"),
  LARGE_COMPONENT("large-entities split"),
  SAME_CONTENTS("repeated-data blob"),
  OPEN_LISTS("leak close"),
  NO_CLEANUP("leak destroy");

  @Shared
  record Tint(int number) {}

  record Burning() {}

  @BufferElement(inlineCapacity = 0)
  record Hit(int target) {}

  @BufferElement(inlineCapacity = 4)
  record Step(float x, float y, float z) {}

  @BufferElement(inlineCapacity = 32)
  record Item(long id, long count) {}

  record Trail(NativeListRef<Position> points) {}

  @Cleanup
  record Voice(long handle) {}

  final String verdict;

  Fault(String verdict) {
    this.verdict = verdict;
  }

  void plantIn(Game game, Random random) {
    World world = game.world;
    List<Object> kind = kind("Planted", random);
    int many = random.nextInt(3000, 8000);
    switch (this) {
      case UNIQUE_VALUES, FILTERED_VALUES -> {
        int values = random.nextInt(100, 600);
        IntStream.range(0, values * random.nextInt(1, 20))
            .forEach(i -> world.create(with(kind, new Tint(i % values))));
        if (this == FILTERED_VALUES) {
          game.system(
              "Planted",
              frame ->
                  world
                      .query(Tint.class)
                      .where(new Tint((int) frame.number()))
                      .forEachChunk(_ -> {}));
        }
      }
      case COMBINING_TAGS -> {
        List<Object> tags = tags(random.nextInt(6, 10));
        for (int i = random.nextInt(300, 2000); i > 0; i--) {
          world.create(with(kind, tags.stream().filter(_ -> random.nextInt(5) < 2).toArray()));
        }
      }
      case EXCLUSIVE_TAGS ->
          tags(random.nextInt(30, 200))
              .forEach(tag -> world.createMany(random.nextInt(1, 20), with(kind, tag)));
      case EMPTY_ARCHETYPES ->
          tags(random.nextInt(300, 1500))
              .forEach(tag -> world.destroy(world.create(with(kind, tag))));
      case DEATHS -> {
        int oneIn = random.nextInt(3, 20);
        world.createMany(many + 2000, with(kind)).stream()
            .filter(_ -> random.nextInt(oneIn) > 0)
            .forEach(world::destroy);
      }
      case RELABELLING -> {
        int aFrame = random.nextInt(1, 10);
        game.system("Spawner", _ -> world.createMany(aFrame, with(kind)))
            .system(
                "Planted",
                _ ->
                    world
                        .query()
                        .with(kind.getFirst())
                        .without(Burning.class)
                        .build()
                        .add(Burning.class));
      }
      case ONE_CALL_EACH -> {
        List<Object> parts =
            IntStream.range(0, random.nextInt(6, 16))
                .<Object>mapToObj(i -> data("Late" + i, 4))
                .toList();
        int aFrame = random.nextInt(170, 250);
        game.system(
                "Spawner",
                frame -> world.createMany(aFrame, with(kind, new Expiry(frame.number() + 8))))
            .system(
                "Planted",
                _ ->
                    world
                        .query()
                        .with(kind.getFirst())
                        .without(parts.getFirst())
                        .build()
                        .entities()
                        .forEach(entity -> parts.forEach(part -> world.add(entity, part))));
      }
      case TOGGLED_TAG -> {
        List<Entity> crowd = world.createMany(many, with(kind));
        int aFrame = random.nextInt(400, 1200);
        game.system(
            "Planted",
            _ ->
                random
                    .ints(aFrame, 0, many / 2)
                    .mapToObj(crowd::get)
                    .filter(it -> !world.remove(it, Burning.class))
                    .forEach(it -> world.add(it, Burning.class)));
      }
      case SPILLING_BULLETS -> {
        int aFrame = random.nextInt(40, 200);
        game.system(
            "Planted",
            frame ->
                fill(
                    world,
                    world.createMany(aFrame, with(kind, new Expiry(frame.number() + 8), Hit.class)),
                    Hit.class,
                    () -> random.nextInt(1, 5),
                    () -> new Hit(random.nextInt())));
      }
      case TOO_LITTLE_ROOM -> {
        int longest = random.nextInt(6, 14);
        fill(
            world,
            world.createMany(many, with(kind, Step.class)),
            Step.class,
            () -> longest - random.nextInt(2),
            () -> new Step(random.nextFloat(), 0, 0));
      }
      case TOO_MUCH_ROOM ->
          fill(
              world,
              world.createMany(many, with(kind, Item.class)),
              Item.class,
              () -> random.nextInt(1, 4),
              () -> new Item(random.nextLong(), 1));
      case RESERVED_ROOM -> {
        List<Entity> crowd = world.createMany(many / 4, with(kind, Step.class));
        int room = random.nextInt(100, 400);
        crowd.forEach(entity -> world.buffer(entity, Step.class).ensureCapacity(room));
        fill(
            world,
            crowd,
            Step.class,
            () -> random.nextInt(1, 20),
            () -> new Step(random.nextFloat(), 0, 0));
      }
      case LARGE_COMPONENT ->
          world.createMany(many / 4, with(kind, data("Brain", random.nextInt(900, 4000))));
      case SAME_CONTENTS -> {
        int length = random.nextInt(26, 33);
        fill(
            world,
            world.createMany(many / 2, with(kind, Item.class)),
            Item.class,
            () -> length,
            () -> new Item(7, 1));
      }
      case OPEN_LISTS -> {
        int aFrame = random.nextInt(50, 200);
        game.system(
            "Planted",
            frame ->
                IntStream.range(0, aFrame)
                    .forEach(
                        _ ->
                            world.create(
                                with(
                                    kind,
                                    new Expiry(frame.number() + 4),
                                    new Trail(world.nativeLists().create(Position.class))))));
      }
      case NO_CLEANUP -> {
        int aFrame = random.nextInt(20, 200);
        game.system(
            "Planted",
            frame ->
                world.createMany(aFrame, with(kind, new Expiry(frame.number() + 4), Voice.class)));
      }
    }
  }

  private static List<Object> tags(int count) {
    return IntStream.range(0, count).<Object>mapToObj(i -> tag("Tag" + i)).toList();
  }

  private static <T extends Record> void fill(
      World world, List<Entity> entities, Class<T> type, IntSupplier length, Supplier<T> element) {
    entities.forEach(
        entity ->
            Stream.generate(element)
                .limit(length.getAsInt())
                .forEach(world.buffer(entity, type)::add));
  }
}

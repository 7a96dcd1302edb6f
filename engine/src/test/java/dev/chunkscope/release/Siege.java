package dev.chunkscope.release;

import dev.chunkscope.component.BlobRef;
import dev.chunkscope.component.BufferElement;
import dev.chunkscope.component.ChunkComponent;
import dev.chunkscope.component.Enableable;
import dev.chunkscope.component.Entity;
import dev.chunkscope.component.LinkedEntity;
import dev.chunkscope.component.Prefab;
import dev.chunkscope.component.Shared;
import dev.chunkscope.snapshot.SnapshotOptions;
import dev.chunkscope.snapshot.Snapshots;
import dev.chunkscope.snapshot.ValueCodec;
import dev.chunkscope.system.Frame;
import dev.chunkscope.system.Simulation;
import dev.chunkscope.system.SystemGroup;
import dev.chunkscope.world.World;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;

/** A game that was written against release 1.0.0, and run on it. Never change it. */
final class Siege {
  record Position(float x) {}

  record Health(int points) {}

  record Species(BlobRef<Stats> stats) {}

  record Stats(String name, List<Integer> speeds) {}

  record RidesOn(Entity mount) {}

  record Score(int kills) {}

  /** A later release has a built-in tag of this name. */
  record Destroyed() {}

  @Enableable
  record Slowed() {}

  @BufferElement(inlineCapacity = 2)
  record Wound(int frame) {}

  @Shared
  record Lane(int number) {}

  @Shared
  record Skin(String path) {}

  @ChunkComponent
  record Front(float x) {}

  interface Gate {
    @Enableable
    record Open(short by) {}
  }

  interface Chest {
    @Enableable
    record Open(long coins) {}
  }

  @Shared
  enum Side {
    OURS {
      @Override
      public String toString() {
        return "ours";
      }
    },
    THEIRS
  }

  private static final SnapshotOptions SAVING =
      SnapshotOptions.defaults()
          .withTypes(Health.class, Position.class)
          .withCodec(
              Skin.class,
              new ValueCodec<>() {
                @Override
                public byte[] encode(Skin skin) {
                  return skin.path().getBytes(StandardCharsets.UTF_8);
                }

                @Override
                public Skin decode(byte[] bytes) {
                  return new Skin(new String(bytes, StandardCharsets.UTF_8));
                }
              });

  private Siege() {}

  /** Prints what a game comes to that is saved half way, to the file that is named. */
  public static void main(String[] args) throws IOException {
    start(Path.of(args[0]));
    System.out.print(resume(Path.of(args[0])));
  }

  static void start(Path save) throws IOException {
    try (World world = new World("Siege")) {
      Species wolf = new Species(world.blobs().create(new Stats("Wolf", List.of(1, 2, 3))));
      Entity mount = world.create(Prefab.class, wolf, Position.class, Front.class, Wound.class);
      world.add(mount, new Health(9), Slowed.class, new Lane(0), new Skin("wolf.png"));
      Entity rider = world.create(Prefab.class, new RidesOn(mount));
      world.addBuffer(mount, LinkedEntity.class).add(new LinkedEntity(rider));
      Entity keep = world.create(new Gate.Open((short) 3), new Chest.Open(500), Destroyed.class);
      world.setEnabled(keep, Gate.Open.class, false);
      world.create(Side.OURS);
      world.create(Side.THEIRS);
      world.setSingleton(new Score(0));
      play(world, 40);
      Snapshots.save(world, save, SAVING);
    }
  }

  static String resume(Path save) throws IOException {
    try (World world = Snapshots.load(save, SAVING)) {
      play(world, 40);
      Entity keep = world.query(Destroyed.class).single();
      String creeps =
          world.query(Health.class).entities().stream()
              .map(it -> describe(world, it))
              .sorted()
              .collect(Collectors.joining("\n"));
      return "%s\n%s, %s riders, frame %s\n%s %s, %s %s\n"
          .formatted(
              creeps,
              world.singleton(Score.class),
              world.query(RidesOn.class).count(),
              world.census().frame(),
              world.get(keep, Gate.Open.class),
              world.isEnabled(keep, Gate.Open.class),
              world.get(keep, Chest.Open.class),
              world.isEnabled(keep, Chest.Open.class));
    }
  }

  private static String describe(World world, Entity creep) {
    return List.of(
            world.get(creep, Lane.class),
            world.get(creep, Position.class),
            world.get(creep, Health.class),
            world.get(creep, Skin.class),
            world.isEnabled(creep, Slowed.class),
            world.buffer(creep, Wound.class).toList())
        .toString();
  }

  private static void play(World world, int frames) {
    Simulation game =
        new Simulation(world)
            .add(new SystemGroup().every(3).add("Spawn", Siege::spawn))
            .add("Walk", Siege::walk)
            .add(new SystemGroup().every(5).add("Shoot", Siege::shoot));
    for (int frame = 0; frame < frames; frame++) {
      game.update(0.5f);
    }
  }

  private static void spawn(Frame frame) {
    World world = frame.world();
    Entity creep = world.instantiate(world.query(Prefab.class, Health.class).single());
    world.set(creep, new Lane((int) frame.number() % 2));
    world.setEnabled(creep, Slowed.class, false);
  }

  private static void walk(Frame frame) {
    World world = frame.world();
    world
        .query()
        .with(Position.class, Species.class)
        .without(Slowed.class)
        .build()
        .update(
            Position.class,
            Species.class,
            (at, species) -> {
              int speed = world.blobs().read(species.stats(), Stats.class).speeds().getLast();
              return new Position(at.x() + speed * frame.deltaTime());
            });
  }

  private static void shoot(Frame frame) {
    World world = frame.world();
    world
        .query(Health.class, Position.class, Lane.class)
        .where(new Lane(1))
        .forEach(
            Health.class,
            Position.class,
            (row, health, at) -> {
              row.set(new Health(health.points() - 2));
              world.buffer(row.entity(), Wound.class).add(new Wound((int) frame.number()));
              world.setEnabled(row.entity(), Slowed.class, at.x() > 6);
              if (health.points() <= 2) {
                frame.commands().destroy(row.entity());
                world.setSingleton(new Score(world.singleton(Score.class).kills() + 1));
              }
            });
  }
}

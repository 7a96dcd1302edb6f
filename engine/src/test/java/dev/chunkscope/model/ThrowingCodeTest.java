package dev.chunkscope.model;

import static org.assertj.core.api.Assertions.assertThat;

import dev.chunkscope.Components.Enemy;
import dev.chunkscope.Components.Friend;
import dev.chunkscope.Components.Team;
import dev.chunkscope.Invariants;
import dev.chunkscope.WorldFixture;
import dev.chunkscope.companion.Companions;
import dev.chunkscope.component.CompanionLink;
import dev.chunkscope.component.Disabled;
import dev.chunkscope.component.Entity;
import dev.chunkscope.component.LinkedEntity;
import dev.chunkscope.layout.BufferPolicy;
import dev.chunkscope.model.Fuse.Extent;
import dev.chunkscope.model.Fuse.Lod;
import dev.chunkscope.model.Fuse.Nest;
import dev.chunkscope.model.Fuse.Node;
import dev.chunkscope.model.Fuse.Pair;
import dev.chunkscope.model.Fuse.Skin;
import dev.chunkscope.model.Fuse.Step;
import dev.chunkscope.snapshot.Snapshots;
import dev.chunkscope.world.CommandBuffer;
import dev.chunkscope.world.Query;
import dev.chunkscope.world.World;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * The game's constructors, accessors, hashCode, equals, toString, lambdas and companions throw at
 * random. A call that fails must have done nothing, and the world must still save and load.
 */
class ThrowingCodeTest extends WorldFixture {
  private static final List<Class<?>> TYPES =
      List.of(Pair.class, Nest.class, Lod.class, Skin.class, Team.class, Step.class, Friend.class);

  @TempDir Path folder;
  private final NaiveWorld naive = new NaiveWorld(BufferPolicy.DOUBLING);
  private Random random;
  private int failures;

  static IntStream seeds() {
    return IntStream.range(0, Integer.getInteger("chunkscope.seeds", 6));
  }

  @ParameterizedTest
  @MethodSource("seeds")
  void aCallThatFailsHasDoneNothing(int seed) throws IOException {
    random = new Random(seed);
    for (int step = 1; step <= 250; step++) {
      operate();
      Comparison.check(world, naive, TYPES);
      if (step % 50 == 0) {
        checkSave();
      }
    }
    assertThat(failures).isGreaterThan(30);
  }

  @ParameterizedTest
  @MethodSource("seeds")
  void eachCompanionIsClosedOnceWhateverThrows(int seed) {
    random = new Random(seed);
    List<Node> open = new ArrayList<>();
    Query owners = world.query().with(CompanionLink.class).includeDisabled().build();
    for (int step = 0; step < 200; step++) {
      List<Entity> all = owners.entities();
      Entity entity = all.isEmpty() ? Entity.NONE : pick(all);
      Runnable action =
          switch (all.size() < 3 ? 0 : random.nextInt(6)) {
            case 0 -> () -> Companions.create(world, new Node(open), Set.of(), Enemy.class);
            case 1 -> () -> world.instantiate(entity, 2);
            case 2 -> () -> world.destroy(entity);
            case 3 -> () -> owners.add(Disabled.class);
            case 4 -> () -> owners.remove(Disabled.class);
            default ->
                () -> world.addBuffer(entity, LinkedEntity.class).add(new LinkedEntity(pick(all)));
          };
      attempt(action, () -> {});
      Invariants.check(world);
      assertThat(open).hasSize(owners.count());
    }
    attempt(world::close, () -> {});
    assertThat(open).isEmpty();
    assertThat(failures).isGreaterThan(10);
  }

  private void operate() {
    Object[] components = components();
    Entity entity = naive.entities.isEmpty() ? null : pick(List.copyOf(naive.entities.keySet()));
    switch (entity == null ? 0 : random.nextInt(9)) {
      case 0 -> {
        List<Entity> made = new ArrayList<>();
        attempt(() -> made.add(world.create(components)), () -> {});
        attempt(() -> made.addAll(world.createMany(3, components)), () -> {});
        made.forEach(next -> naive.create(next, components));
      }
      case 1, 2 ->
          attempt(() -> world.add(entity, components), () -> naive.add(entity, components));
      case 3 -> {
        for (Object value : components) {
          if (naive.entities.get(entity).shows(value.getClass())) {
            attempt(() -> world.set(entity, value), () -> naive.add(entity, value));
          }
        }
      }
      case 4 -> append(entity);
      case 5 -> addByQuery(components);
      case 6 -> update();
      case 7 -> playBack(entity, components);
      default -> {
        world.destroy(entity);
        naive.destroy(List.of(entity));
        assertThat(Fuse.survives(random.nextInt(3), world::census)).isTrue();
      }
    }
  }

  private void append(Entity entity) {
    world.add(entity, Step.class);
    naive.add(entity, Step.class);
    for (int i = 0; i < 3; i++) {
      Step step = new Step(pair());
      attempt(() -> world.buffer(entity, Step.class).add(step), () -> naive.append(entity, step));
    }
  }

  private void addByQuery(Object[] components) {
    Class<?> type = pick(TYPES);
    List<Entity> matches = naive.matching(List.of(type), List.of(), List.of(), null);
    attempt(
        () -> world.query(type).add(components),
        () -> matches.forEach(entity -> naive.add(entity, components)));
  }

  /** The entities before the failure have their whole new value, and the others their old one. */
  private void update() {
    List<Entity> order = world.query(Nest.class).entities();
    Nest next = new Nest(random.nextLong(), pair());
    attempt(() -> world.query(Nest.class).update(Nest.class, _ -> Fuse.burn(next)), () -> {});
    order.stream()
        .takeWhile(entity -> world.get(entity, Nest.class).equals(next))
        .forEach(entity -> naive.add(entity, next));
  }

  /** The commands before the one that fails stay done, and those after it are dropped. */
  private void playBack(Entity entity, Object[] components) {
    CommandBuffer commands = new CommandBuffer(world);
    commands.add(entity, Friend.class);
    commands.add(entity, components);
    commands.remove(entity, Team.class);
    naive.add(entity, Friend.class);
    attempt(
        commands::playBack,
        () -> {
          naive.add(entity, components);
          naive.remove(entity, Team.class);
        });
    assertThat(commands.isEmpty()).isTrue();
  }

  private void checkSave() throws IOException {
    Path file = folder.resolve("game.world");
    Runnable save =
        () -> {
          try {
            Snapshots.save(world, file);
          } catch (IOException e) {
            throw new UncheckedIOException(e);
          }
        };
    attempt(save, () -> {});
    save.run();
    try (World loaded = Snapshots.load(file)) {
      Invariants.check(loaded);
      assertThat(Invariants.placement(loaded)).isEqualTo(Invariants.placement(world));
    }
  }

  private void attempt(Runnable action, Runnable ifDone) {
    if (Fuse.survives(random.nextInt(12), action)) {
      ifDone.run();
    } else {
      failures++;
    }
  }

  private Object[] components() {
    List<Object> all =
        new ArrayList<>(
            List.of(
                pair(),
                new Nest(random.nextLong(), pair()),
                new Lod(new Pair(random.nextInt(4), 0)),
                new Skin("skin " + random.nextInt(50)),
                new Team(random.nextInt(50)),
                new Extent(pair()),
                Step.class,
                Friend.class));
    Collections.shuffle(all, random);
    return all.subList(0, 1 + random.nextInt(4)).toArray();
  }

  private Pair pair() {
    return new Pair(random.nextInt(), random.nextInt());
  }

  private <T> T pick(List<T> choices) {
    return choices.get(random.nextInt(choices.size()));
  }
}

package dev.chunkscope.world;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatNullPointerException;

import dev.chunkscope.Components.Enemy;
import dev.chunkscope.Components.Health;
import dev.chunkscope.Components.Label;
import dev.chunkscope.Components.Mind;
import dev.chunkscope.Components.Mood;
import dev.chunkscope.Components.Position;
import dev.chunkscope.Components.Target;
import dev.chunkscope.Components.Team;
import dev.chunkscope.Components.Waypoint;
import dev.chunkscope.WorldFixture;
import dev.chunkscope.component.Entity;
import dev.chunkscope.snapshot.Snapshots;
import dev.chunkscope.system.Simulation;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** A factory and a lookup do what the world's own calls do. */
class HandlesTest extends WorldFixture {
  private static Mind mind(int n) {
    return new Mind(n % 2 == 0, n / 3.0, Mood.ANGRY, new Health(-n), (byte) n);
  }

  static Stream<List<Object>> others() {
    return Stream.of(
        List.of(),
        List.of(Enemy.class),
        List.of(Waypoint.class, new Team(3)),
        List.of(new Label("orc")));
  }

  @ParameterizedTest
  @MethodSource("others")
  void aFactoryFillsTheSlotsThatCreateWould(List<Object> others) {
    var factory =
        EntityFactory.of(world, Position.class, Mind.class, Health.class, Target.class)
            .with(others.toArray());
    try (World plain = new World("Plain")) {
      Random random = new Random(5);
      List<Entity> alive = new ArrayList<>();
      for (int n = 0; n < 1500; n++) {
        Position at = new Position((float) n, 1, 2);
        Target target = new Target(new Entity(n, 9));
        List<Object> all = new ArrayList<>(List.of(at, mind(n), new Health(n), target));
        all.addAll(others);
        alive.add(factory.create(at, mind(n), new Health(n), target));
        assertThat(alive.getLast()).isEqualTo(plain.create(all.toArray()));
        if (random.nextInt(3) == 0) {
          Entity gone = alive.remove(random.nextInt(alive.size()));
          world.destroy(gone);
          plain.destroy(gone);
        }
      }

      assertThat(world.query().build().entities()).isEqualTo(plain.query().build().entities());
      assertThat(world.census().archetypes().getLast().id())
          .isEqualTo(plain.census().archetypes().getLast().id());
      for (Entity entity : alive) {
        for (Class<?> type : List.of(Position.class, Mind.class, Health.class, Target.class)) {
          assertThat((Object) world.get(entity, type)).isEqualTo(plain.get(entity, type));
        }
      }
    }
  }

  @Test
  void aFactoryOutlivesItsArchetype() {
    EntityFactory.Of1<Health> factory = EntityFactory.of(world, Health.class);
    for (int round = 0; round < 3; round++) {
      factory.create(new Health(1));
      Entity second = factory.create(new Health(round));

      assertThat(world.query(Health.class).count()).isEqualTo(2);
      assertThat(world.get(second, Health.class)).isEqualTo(new Health(round));
      world.query(Health.class).destroy();
      world.trim();
    }
  }

  @Test
  void aFactoryThatIsMisusedCreatesNothing() {
    var factory = EntityFactory.of(world, Health.class, Target.class);
    Target nobody = new Target(Entity.NONE);
    factory.create(new Health(1), nobody);
    Entity placeholder = new CommandBuffer(world).create();

    assertThatNullPointerException()
        .isThrownBy(() -> factory.create(new Health(1), new Target(null)))
        .withMessageContaining("Target.entity is null");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> factory.create(new Health(1), new Target(placeholder)))
        .withMessageContaining("placeholder");
    assertThatIllegalStateException()
        .isThrownBy(
            () ->
                world
                    .query(Health.class)
                    .forEach(Health.class, (_, health) -> factory.create(health, nobody)))
        .withMessageContaining("CommandBuffer");
    assertThat(thrownOnAnotherThread(() -> factory.create(new Health(1), nobody)))
        .hasMessageContaining("belongs to thread");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> factory.with(Health.class).create(new Health(1), nobody))
        .withMessageContaining("each component type once");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> EntityFactory.of(world, Team.class))
        .withMessageContaining("Team is a shared component");
    assertThat(world.entityCount()).isEqualTo(1);

    world.close();
    assertThatIllegalStateException()
        .isThrownBy(() -> factory.create(new Health(1), nobody))
        .withMessageContaining("closed");
  }

  @Test
  void aLookupFollowsEntitiesAsTheyMove() {
    ComponentLookup<Mind> minds = ComponentLookup.of(world, Mind.class);
    List<Entity> entities = world.createMany(300, Mind.class);
    for (int n = 0; n < entities.size(); n++) {
      minds.set(entities.get(n), mind(n));
      if (n % 3 == 0) {
        world.add(entities.get(n), new Health(n), new Team(n % 7));
      }
    }
    world.compact();
    world.trim();

    for (int n = 0; n < entities.size(); n++) {
      assertThat(minds.has(entities.get(n))).isTrue();
      assertThat(minds.get(entities.get(n))).isEqualTo(mind(n));
      assertThat(world.get(entities.get(n), Mind.class)).isEqualTo(mind(n));
    }
  }

  @Test
  void gatheredValuesAreCopiesInTheOrderAskedFor() {
    List<Entity> entities =
        IntStream.range(0, 700)
            .mapToObj(
                n -> n % 2 == 0 ? world.create(mind(n)) : world.create(mind(n), Position.class))
            .toList();
    List<Integer> order = new ArrayList<>(IntStream.range(0, 700).boxed().toList());
    Collections.shuffle(order, new Random(1));
    ComponentLookup<Mind> minds = ComponentLookup.of(world, Mind.class);

    @SuppressWarnings("JdkObsolete") // A list without random access is the point.
    List<Mind> gathered =
        minds.gather(new LinkedList<>(order.stream().map(entities::get).toList()));
    world.query(Mind.class).destroy();

    assertThat(gathered).isEqualTo(order.stream().map(HandlesTest::mind).toList());
    assertThat(minds.gather(List.of())).isEmpty();
    assertThatIllegalStateException()
        .isThrownBy(gathered::getFirst)
        .withMessageContaining("gathered again");
  }

  @Test
  void aLookupThatIsMisusedThrowsAsTheWorldDoes() {
    ComponentLookup<Health> healths = ComponentLookup.of(world, Health.class);
    Entity healthy = world.create(new Health(1));
    Entity without = world.create(Position.class);
    Entity dead = world.create(new Health(2));
    world.destroy(dead);

    assertThat(healths.has(without)).isFalse();
    for (int again = 0; again < 2; again++) {
      assertThatIllegalArgumentException()
          .isThrownBy(() -> healths.get(without))
          .withMessageContaining("has no Health");
      assertThatIllegalArgumentException()
          .isThrownBy(() -> healths.gather(List.of(healthy, without)))
          .withMessageContaining("has no Health");
    }
    assertThatIllegalArgumentException()
        .isThrownBy(() -> healths.set(dead, new Health(1)))
        .withMessageContaining("destroyed");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> healths.gather(List.of(dead)))
        .withMessageContaining("destroyed");
    assertThat(thrownOnAnotherThread(() -> healths.get(healthy)))
        .hasMessageContaining("belongs to thread");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> ComponentLookup.of(world, Waypoint.class))
        .withMessageContaining("buffer");
  }

  @Test
  void writingThroughALookupCountsAsAChange() {
    Entity orc = world.create(new Health(1));
    List<Integer> changed = new ArrayList<>();
    Simulation game =
        new Simulation(world)
            .add(
                "Watch",
                _ -> changed.add(world.query(Health.class).whereChanged(Health.class).count()));
    game.update(1);
    game.update(1);
    ComponentLookup.of(world, Health.class).set(orc, new Health(2));
    game.update(1);

    assertThat(changed).containsExactly(1, 0, 1);
  }

  @Test
  void handlesWorkInALoadedWorld(@TempDir Path folder) throws IOException {
    Entity orc = world.create(mind(4), new Health(1));
    Snapshots.save(world, folder.resolve("orc.world"));

    try (World loaded = Snapshots.load(folder.resolve("orc.world"))) {
      Entity twin =
          EntityFactory.of(loaded, Mind.class, Health.class).create(mind(5), new Health(2));

      assertThat(ComponentLookup.of(loaded, Mind.class).gather(List.of(twin, orc)))
          .containsExactly(mind(5), mind(4));
      assertThat(loaded.census().totals().chunks()).isEqualTo(1);
    }
  }
}

package dev.chunkscope.world;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.sun.management.ThreadMXBean;
import dev.chunkscope.Components.Burning;
import dev.chunkscope.Components.Enemy;
import dev.chunkscope.Components.Health;
import dev.chunkscope.Components.Mind;
import dev.chunkscope.Components.Mood;
import dev.chunkscope.Components.Position;
import dev.chunkscope.Components.Target;
import dev.chunkscope.Components.Team;
import dev.chunkscope.Components.Velocity;
import dev.chunkscope.Components.Waypoint;
import dev.chunkscope.WorldFixture;
import dev.chunkscope.component.Entity;
import dev.chunkscope.component.NativeListRef;
import dev.chunkscope.iteration.Visit;
import dev.chunkscope.system.Simulation;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** A class that is looked up often takes another way, which must come to the same. */
class HotTypesTest extends WorldFixture {
  record Tiny(byte value) {}

  record Odd(short a, byte b, short c) {}

  record Ten(Odd a, Tiny b, short c) {}

  record Wide(Mind a, Mind b, Mind c, Mind d, Mind e) {}

  private void heat(Entity entity, Class<?> type) {
    while (HotType.idOf(type) == HotType.COLD.id()) {
      world.has(entity, type);
    }
  }

  private static Mind mind(int n) {
    return new Mind(n % 2 == 0, n / 3.0, Mood.ANGRY, new Health(-n), (byte) n);
  }

  static Stream<IntFunction<Record>> values() {
    return Stream.of(
        n -> new Tiny((byte) n),
        Health::new,
        n -> new Odd((short) n, (byte) 1, (short) -n),
        n -> new Target(new Entity(n, 7)),
        n -> new Ten(new Odd((short) 1, (byte) n, (short) 2), new Tiny((byte) 3), (short) n),
        n -> new Position(n, -n, 0.5f),
        HotTypesTest::mind,
        n -> new Wide(mind(n), mind(1), mind(2), mind(3), mind(-n)),
        Team::new);
  }

  @ParameterizedTest
  @MethodSource("values")
  void aValueOfAnySizeIsWrittenAndReadWithoutTouchingItsNeighbours(IntFunction<Record> value) {
    Class<? extends Record> type = value.apply(0).getClass();
    List<Entity> entities = new ArrayList<>(world.createMany(200, type));
    entities.addAll(world.createMany(200, type, Burning.class));
    heat(entities.getFirst(), type);

    for (int n = entities.size() - 1; n >= 0; n--) {
      world.set(entities.get(n), value.apply(n));
    }
    world.trim();

    for (int n = 0; n < entities.size(); n++) {
      assertThat(world.get(entities.get(n), type)).isEqualTo(value.apply(n));
    }
    world
        .query(type)
        .forEach(
            row ->
                assertThat(row.get(type)).isEqualTo(value.apply(entities.indexOf(row.entity()))));
  }

  @Test
  void misuseStillThrows() {
    Entity alive = world.create(Target.class, Waypoint.class);
    Entity dead = world.create(Target.class);
    Entity other = world.create(Enemy.class);
    heat(alive, Target.class);
    heat(alive, Waypoint.class);
    List.of(alive, dead, other).forEach(entity -> world.has(entity, Target.class));
    world.destroy(dead);
    Entity placeholder = new CommandBuffer(world).create();

    assertThatThrownBy(() -> world.get(dead, Target.class)).hasMessageContaining("destroyed");
    assertThatThrownBy(() -> world.get(other, Target.class)).hasMessageContaining("has no Target");
    assertThatThrownBy(() -> world.set(alive, new Target(placeholder)))
        .hasMessageContaining("placeholder");
    assertThatThrownBy(() -> world.set(alive, new Target(null))).hasMessageContaining("is null");
    assertThatThrownBy(() -> world.get(alive, Waypoint.class)).hasMessageContaining("buffer(");
    assertThatThrownBy(() -> world.buffer(alive, Target.class))
        .hasMessageContaining("@BufferElement");
    assertThat(thrownOnAnotherThread(() -> world.set(alive, new Target(alive))))
        .hasMessageContaining("belongs to thread");
    world.close();
    assertThatThrownBy(() -> world.get(alive, Target.class)).hasMessageContaining("closed");
  }

  @Test
  void aWriteByARowOfALambdaThatLooksUpIsSeenAtOnceAndCountsAsAChange() {
    List<Entity> entities = world.createMany(1000, new Health(1), Position.class);
    Query hurt = world.query(Health.class).whereChanged(Health.class);
    List<Integer> seen = new ArrayList<>();
    Simulation simulation =
        new Simulation(world)
            .add(
                "Heal",
                _ ->
                    world
                        .query(Health.class)
                        .forEach(
                            Health.class,
                            (row, health) -> {
                              row.set(new Health(health.points() + row.entity().index()));
                              int now = world.get(row.entity(), Health.class).points();
                              row.set(new Position(now, 0, 0));
                            }))
            .add("Watch", _ -> seen.add(hurt.count()));
    simulation.update(1);
    simulation.update(1);

    assertThat(seen).containsExactly(1000, 1000);
    assertThat(entities).allMatch(e -> world.get(e, Position.class).x() == 1 + 2 * e.index());
  }

  @Test
  @Tag("garbage")
  void lookUpsInsideALoopMakeNoGarbage() {
    int entities = 20_000;
    Entity leader =
        world.create(new Velocity(1, 2, 3), new Health(1), Burning.class, Waypoint.class);
    world.buffer(leader, Waypoint.class).add(new Waypoint(1, 0, 0)).add(new Waypoint(2, 0, 0));
    NativeListRef<Health> list = world.nativeLists().create(Health.class);
    world.nativeLists().open(list, Health.class).add(new Health(2));
    world.createMany(entities, new Target(leader), Position.class);
    List<Visit.Of1<Target>> visits =
        List.of(
            (row, t) -> row.set(new Target(world.get(row.entity(), Target.class).entity())),
            (row, t) ->
                world.set(
                    row.entity(), new Position(world.get(t.entity(), Velocity.class).x(), 0, 0)),
            (_, t) ->
                world.setEnabled(
                    t.entity(),
                    Burning.class,
                    world.isAlive(t.entity())
                        && world.has(t.entity(), Burning.class)
                        && !world.isEnabled(t.entity(), Burning.class)),
            (_, t) -> {
              DynamicBuffer<Waypoint> route = world.buffer(t.entity(), Waypoint.class);
              route.set(0, new Waypoint(route.get(route.size() - 1).x(), 0, 0));
            },
            (row, t) -> {
              float length = 0;
              for (Waypoint waypoint : world.buffer(t.entity(), Waypoint.class)) {
                length += waypoint.x();
              }
              world.set(row.entity(), new Position(length, 0, 0));
            },
            (_, t) -> world.set(t.entity(), new Health((int) world.singleton(Velocity.class).y())),
            (_, t) ->
                world.set(
                    t.entity(), new Health(world.query(Velocity.class, Health.class).count())),
            (_, t) -> world.set(t.entity(), world.nativeLists().open(list, Health.class).get(0)));
    ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    List<Long> bytesPerEntity = new ArrayList<>();
    for (Visit.Of1<Target> visit : visits) {
      long allocated = Long.MAX_VALUE;
      for (int round = 0; round < 200 && allocated >= entities; round++) {
        long before = threads.getCurrentThreadAllocatedBytes();
        world.query(Target.class).forEach(Target.class, visit);
        allocated = threads.getCurrentThreadAllocatedBytes() - before;
      }
      bytesPerEntity.add(allocated / entities);
    }
    assertThat(bytesPerEntity).containsOnly(0L);
  }
}

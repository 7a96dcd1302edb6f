package dev.chunkscope.world;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.chunkscope.Components.Burning;
import dev.chunkscope.Components.Friend;
import dev.chunkscope.Components.Health;
import dev.chunkscope.Components.Sound;
import dev.chunkscope.Components.Target;
import dev.chunkscope.Components.Team;
import dev.chunkscope.WorldFixture;
import dev.chunkscope.component.ComponentType;
import dev.chunkscope.component.Destroyed;
import dev.chunkscope.component.Disabled;
import dev.chunkscope.component.Entity;
import dev.chunkscope.component.Managed;
import dev.chunkscope.component.Prefab;
import dev.chunkscope.component.RuntimeValue;
import dev.chunkscope.component.Shared;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.logging.Handler;
import java.util.logging.LogRecord;
import java.util.logging.Logger;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Arguments that a game passes by mistake, or that are unusual and right. */
class ArgumentsTest extends WorldFixture {
  @Managed
  record Order(String name, List<Target> targets) {}

  @Shared
  record Squad(String name, Entity leader) {}

  @Shared
  record Owner(Entity entity) {}

  @Shared
  record Lod(int level) {
    Lod {
      if (level == 0) {
        throw new IllegalArgumentException("No level 0");
      }
    }
  }

  static final class Memo {
    final Map<String, Entity> seen;

    Memo(Entity entity) {
      seen = Map.of("last", entity);
    }
  }

  record Quad(long a, long b, long c, long d) {}

  record Tile(Quad a, Quad b, Quad c, Quad d, byte flags) {}

  record Board(Tile a, Tile b, Tile c, Tile d) {}

  record Widest(
      long f0,
      long f1,
      long f2,
      long f3,
      long f4,
      long f5,
      long f6,
      long f7,
      long f8,
      long f9,
      long f10,
      long f11,
      long f12,
      long f13,
      long f14,
      long f15,
      long f16,
      long f17,
      long f18,
      long f19,
      long f20,
      long f21,
      long f22,
      long f23,
      long f24,
      long f25,
      long f26,
      long f27,
      long f28,
      long f29,
      long f30,
      long f31,
      long f32,
      long f33,
      long f34,
      long f35,
      long f36,
      long f37,
      long f38,
      long f39,
      long f40,
      long f41,
      long f42,
      long f43,
      long f44,
      long f45,
      long f46,
      long f47,
      long f48,
      long f49,
      long f50,
      long f51,
      long f52,
      long f53,
      long f54,
      long f55,
      long f56,
      long f57,
      long f58,
      long f59,
      long f60,
      long f61,
      long f62,
      long f63,
      long f64,
      long f65,
      long f66,
      long f67,
      long f68,
      long f69,
      long f70,
      long f71,
      long f72,
      long f73,
      long f74,
      long f75,
      long f76,
      long f77,
      long f78,
      long f79,
      long f80,
      long f81,
      long f82,
      long f83,
      long f84,
      long f85,
      long f86,
      long f87,
      long f88,
      long f89,
      long f90,
      long f91,
      long f92,
      long f93,
      long f94,
      long f95,
      long f96,
      long f97,
      long f98,
      long f99,
      long f100,
      long f101,
      long f102,
      long f103,
      long f104,
      long f105,
      long f106,
      long f107,
      long f108,
      long f109,
      long f110,
      long f111,
      long f112,
      long f113,
      long f114,
      long f115,
      long f116,
      long f117,
      long f118,
      long f119,
      long f120,
      long f121,
      long f122,
      long f123,
      long f124,
      long f125,
      long f126) {}

  static Stream<BiConsumer<World, Entity>> stores() {
    return Stream.of(
        (world, it) ->
            world.query(Target.class).forEach(Target.class, (row, _) -> row.set(new Target(it))),
        (world, it) -> world.query(Target.class).update(Target.class, _ -> new Target(it)),
        (world, it) ->
            world
                .query(Target.class)
                .forEachChunk(c -> c.write(Target.class).set(0, new Target(it))),
        (world, it) ->
            world.query(Friend.class).forEach(r -> r.buffer(Friend.class).add(new Friend(it))),
        (world, it) -> world.setSingleton(new Target(it)),
        (world, it) ->
            world.create(RuntimeValue.zero(ComponentType.of(Target.class)).with("entity", it)),
        (world, it) -> world.create(new Owner(it)),
        (world, it) -> world.create(new Squad("red", it)),
        (world, it) -> world.create(new Order("attack", List.of(new Target(it)))),
        (world, it) -> world.create(new Memo(it)));
  }

  @ParameterizedTest
  @MethodSource("stores")
  void aPlaceholderIsNeverStored(BiConsumer<World, Entity> store) {
    Entity holder = world.create(Target.class, Friend.class);
    Entity placeholder = new CommandBuffer(world).create(Health.class);

    assertThatThrownBy(() -> store.accept(world, placeholder)).hasMessageContaining("placeholder");

    assertThat(world.get(holder, Target.class)).isEqualTo(new Target(Entity.NONE));
    assertThat(world.buffer(holder, Friend.class)).isEmpty();
    assertThat(world.entityCount()).isOne();
    store.accept(world, holder);
  }

  @Test
  void playbackReplacesAPlaceholderInPlainDataAndRefusesOneInAnObject() {
    CommandBuffer commands = new CommandBuffer(world);
    Entity leader = commands.create(new Health(7));
    commands.create(new Owner(leader));
    commands.create(new Squad("red", leader));

    assertThatThrownBy(commands::playBack).hasMessageContainingAll("Command 3 of 3", "Squad");
    assertThat(world.get(world.singleton(Owner.class).entity(), Health.class).points())
        .isEqualTo(7);
  }

  @Test
  void aRefusedSharedValueLeavesNoOtherBehind() {
    assertThatThrownBy(() -> world.create(new Team(5), Lod.class)).hasMessage("No level 0");
    assertThat(world.sharedValues(Team.class)).isEmpty();
  }

  @Test
  void aSingletonThatQueriesDoNotSeeIsStillTheOneThatIsSet() {
    world.create(new Burning(0), Prefab.class);
    world.setSingleton(new Burning(1));
    Entity holder = world.query(Burning.class).single();
    world.setEnabled(holder, Burning.class, false);
    world.setSingleton(new Burning(2));
    assertThat(world.get(holder, Burning.class)).isEqualTo(new Burning(2));
    assertThat(world.isEnabled(holder, Burning.class)).isFalse();

    world.add(holder, Disabled.class);
    world.setSingleton(new Burning(3));
    assertThat(world.get(holder, Burning.class)).isEqualTo(new Burning(3));
    assertThat(world.entityCount()).isEqualTo(2);
  }

  @Test
  void onlyTheWorldMarksAnEntityAsDestroyed() {
    Entity entity = world.create(new Sound(1));
    assertThatThrownBy(() -> world.add(entity, Destroyed.class))
        .hasMessageContaining("Only the world");
    world.destroy(entity);
    assertThatThrownBy(() -> world.remove(entity, Destroyed.class))
        .hasMessageContaining("Only the world");
  }

  @Test
  void aCountOrAListAsAComponentWorksAndWarnsOnce() {
    List<String> warnings = new ArrayList<>();
    Logger logger = Logger.getLogger("dev.chunkscope");
    Handler handler =
        new Handler() {
          @Override
          public void publish(LogRecord record) {
            warnings.add(record.getMessage());
          }

          @Override
          public void flush() {}

          @Override
          public void close() {}
        };
    logger.addHandler(handler);
    try {
      world.create(1000, new Health(1));
      world.create(2000);
      world.create(List.of(new Health(1)));
      world.create("a name", new Health(1));
    } finally {
      logger.removeHandler(handler);
    }
    assertThat(world.entityCount()).isEqualTo(4);
    assertThat(warnings)
        .satisfiesExactly(
            first -> assertThat(first).contains("java.lang.Integer", "createMany"),
            second -> assertThat(second).contains("several components"));
  }

  @Test
  void theWidestRecordThatJavaAllowsIsAComponentAndABlob() {
    ComponentType type = ComponentType.of(Widest.class);
    Entity first = world.create(RuntimeValue.zero(type).with("f0", 1L).with("f126", 2L));
    Widest widest = world.get(first, Widest.class);
    assertThat(List.of(widest.f0(), widest.f63(), widest.f126())).containsExactly(1L, 0L, 2L);

    Entity second = world.create(widest);
    world.query(Widest.class).update(Widest.class, same -> same);

    assertThat(world.get(second, type)).isEqualTo(world.get(first, type));
    assertThat(world.blobs().read(world.blobs().create(widest), Widest.class).f126()).isEqualTo(2);
  }

  @Test
  void aLargeNestedRecordIsWrittenWholeOrNotAtAll() {
    Quad quad = new Quad(1, 2, 3, 4);
    Tile tile = new Tile(quad, quad, quad, new Quad(5, 6, 7, 8), (byte) 9);
    Tile blank = new Tile(quad, quad, quad, quad, (byte) 0);
    Entity entity = world.create(new Board(tile, blank, tile, blank));

    assertThatThrownBy(() -> world.set(entity, new Board(blank, blank, blank, null)))
        .hasMessageContaining("Board.d is null");

    assertThat(world.get(entity, Board.class)).isEqualTo(new Board(tile, blank, tile, blank));
  }
}

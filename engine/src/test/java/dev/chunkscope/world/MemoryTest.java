package dev.chunkscope.world;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.chunkscope.Components.Bounds;
import dev.chunkscope.Components.Enemy;
import dev.chunkscope.Components.Health;
import dev.chunkscope.Components.Position;
import dev.chunkscope.Components.Team;
import dev.chunkscope.Invariants;
import dev.chunkscope.WorldFixture;
import dev.chunkscope.component.BufferElement;
import dev.chunkscope.component.ComponentKind;
import dev.chunkscope.component.ComponentType;
import dev.chunkscope.component.Entity;
import dev.chunkscope.component.MemoryBudgetException;
import dev.chunkscope.internal.store.Bridge;
import dev.chunkscope.internal.store.Memory;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

/** What a world no longer needs is reused or returned. */
class MemoryTest extends WorldFixture {
  private static final int MIB = 1 << 20;

  @BufferElement(inlineCapacity = 0)
  record Sample(long value) {}

  private static Memory memoryOf(World world) {
    return Bridge.storeOf(world).memory;
  }

  @Test
  void wavesOfEverLargerBuffersFitTheRoomOfOne() {
    try (World small = new World("Small", WorldOptions.defaults().withMemoryBudget(20 * MIB))) {
      for (int elements = 100; elements < 2_000_000; elements *= 3) {
        for (Entity entity : small.createMany(16 * MIB / 8 / elements, Sample.class)) {
          small.buffer(entity, Sample.class).ensureCapacity(elements);
        }
        assertThat(memoryOf(small).held()).isLessThan(28 * MIB);
        small.query(Sample.class).destroy();
      }
      small.trim();
      assertThat(memoryOf(small).held()).isZero();
      assertThat(memoryOf(small).charged()).isZero();
    }
  }

  @Test
  void aBufferCostsItsCapacityAndNoPowerOfTwo() {
    world.buffer(world.create(Sample.class), Sample.class).ensureCapacity(1030);
    assertThat(memoryOf(world).charged()).isEqualTo(16_384 + 1030 * 8);
  }

  @Test
  void buffersGetTheRoomOfPooledChunks() {
    try (World small = new World("Small", WorldOptions.defaults().withMemoryBudget(16 * MIB))) {
      Entity owner = small.create(Sample.class);
      small.createMany(1000 * 128, Health.class);
      small.query(Health.class).destroy();
      small.buffer(owner, Sample.class).ensureCapacity(MIB);
      assertThat(small.census().totals().heapBufferBytes()).isEqualTo(8 * MIB);
      Invariants.check(small);
    }
  }

  @Test
  void blocksOfRandomSizesNeverOverlap() {
    Random random = new Random(1);
    Map<Entity, List<Sample>> expected = new HashMap<>();
    List<Entity> owners = world.createMany(60, Sample.class);
    for (int step = 0; step < 3000; step++) {
      Entity owner = owners.get(random.nextInt(owners.size()));
      DynamicBuffer<Sample> buffer = world.buffer(owner, Sample.class);
      assertThat(buffer.toList()).isEqualTo(expected.getOrDefault(owner, List.of()));
      buffer.clear();
      buffer.trimExcess();
      List<Sample> values =
          random.longs(random.nextInt(1 << random.nextInt(12))).mapToObj(Sample::new).toList();
      values.forEach(buffer::add);
      expected.put(owner, values);
    }
    assertThat(memoryOf(world).held()).isLessThan(4 * MIB);
  }

  @Test
  void trimReturnsPooledChunksThoughTheyLieBetweenLiveOnes() {
    List<Entity> all = world.createMany(150_000, Position.class);
    List<Entity> kept = new ArrayList<>();
    for (int i = 0; i < all.size(); i++) {
      if (i % (128 * 100) == 0) {
        world.set(all.get(i), new Position(i, 0, 0));
        kept.add(all.get(i));
      } else {
        world.destroy(all.get(i));
      }
    }
    List<String> before = Invariants.placement(world);

    world.trim();

    assertThat(world.census().outside().pooledChunks()).isZero();
    assertThat(memoryOf(world).held()).isEqualTo(12 * 16_384);
    assertThat(Invariants.placement(world)).isEqualTo(before);
    assertThat(kept).allMatch(entity -> world.get(entity, Position.class).x() == entity.index());
    assertThat(world.createMany(5000, Position.class)).allMatch(world::isAlive);
  }

  @Test
  void queriesAndChangesWorkAcrossATrimThatDropsTheirArchetypes() {
    Query healthy = world.query(Health.class);
    Entity entity = world.create(new Health(1), new Bounds(2));
    world.add(entity, Enemy.class);
    world.add(entity, new Team(1));
    assertThat(healthy.count()).isOne();

    world.trim();

    assertThat(world.census().archetypes()).hasSize(2); // The entity's, and its meta entity's.
    world.remove(entity, Team.class);
    assertThat(healthy.entities()).containsExactly(entity);
    assertThat(healthy.entities()).doesNotContain(world.create(Position.class));
  }

  @Test
  void whereFindsTheChunksOfARareValueInStorageOrder() {
    Random random = new Random(2);
    for (int i = 0; i < 3000; i++) {
      Entity entity = world.create(new Team(random.nextInt(40)));
      world.add(entity, random.nextBoolean() ? Enemy.class : Health.class);
      if (i % 3 == 0) {
        world.destroy(world.query(Team.class).entities().get(random.nextInt(world.entityCount())));
      }
    }
    Query all = world.query().with(Team.class).without(Position.class).build();
    world.create(new Team(7), Position.class);
    for (Team team : IntStream.rangeClosed(0, 40).mapToObj(Team::new).toList()) {
      assertThat(all.where(team).entities())
          .isEqualTo(
              all.entities().stream().filter(e -> world.get(e, Team.class).equals(team)).toList());
    }
  }

  @Test
  void aWorldThatMakesArchetypesWithoutEndIsRefusedBeforeTheHeapIsFull() throws Exception {
    assertThat(runInASmallHeap("combinations"))
        .contains("Cannot make another archetype", "World.trim()", "goes on");
  }

  @Test
  void oneEntityTakesThousandsOfTagsOneAtATimeInASmallHeap() throws Exception {
    assertThat(runInASmallHeap("chain")).isEqualTo("goes on");
  }

  @Test
  void anErrorNamesOnlyTheFirstOfThousandsOfTypes() {
    Entity entity = world.create(Endless.tags(5000).toArray());
    assertThatThrownBy(() -> world.get(entity, Health.class))
        .hasMessageContaining("and 4970 more")
        .message()
        .hasSizeLessThan(500);
  }

  private static String runInASmallHeap(String game) throws IOException, InterruptedException {
    Process process =
        new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-Xmx64m",
                "-cp",
                System.getProperty("java.class.path"),
                Endless.class.getName(),
                game)
            .redirectErrorStream(true)
            .start();
    String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
    assertThat(process.waitFor()).as(output).isZero();
    return output.strip();
  }

  /** Two games that make far too many archetypes. */
  static final class Endless {
    static List<ComponentType> tags(int count) {
      return IntStream.range(0, count)
          .mapToObj(n -> ComponentType.described("Tag" + n, ComponentKind.TAG))
          .toList();
    }

    public static void main(String[] args) {
      try (World world = new World("Endless")) {
        Entity entity = world.create(Health.class);
        if (args[0].equals("chain")) {
          tags(2000).forEach(tag -> world.add(entity, tag));
        } else {
          toggleUntilRefused(world, entity);
        }
        world.trim();
        world.add(entity, Enemy.class);
        System.out.println("goes on");
      }
    }

    private static void toggleUntilRefused(World world, Entity entity) {
      List<ComponentType> tags = tags(40);
      try {
        LongStream.iterate(1, n -> n + 1)
            .mapToObj(n -> tags.get(Long.numberOfTrailingZeros(n)))
            .filter(tag -> !world.remove(entity, tag))
            .forEach(tag -> world.add(entity, tag));
      } catch (MemoryBudgetException refused) {
        System.out.println(refused.getMessage());
      }
    }
  }
}

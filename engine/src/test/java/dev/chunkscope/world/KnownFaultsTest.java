package dev.chunkscope.world;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.chunkscope.Components.Bounds;
import dev.chunkscope.Components.Burning;
import dev.chunkscope.Components.Enemy;
import dev.chunkscope.Components.Friend;
import dev.chunkscope.Components.Health;
import dev.chunkscope.Components.Target;
import dev.chunkscope.Components.Team;
import dev.chunkscope.Components.Tint;
import dev.chunkscope.Components.Velocity;
import dev.chunkscope.Components.Waypoint;
import dev.chunkscope.WorldFixture;
import dev.chunkscope.census.ArchetypeInfo;
import dev.chunkscope.census.SharedValue;
import dev.chunkscope.census.build.ArchetypeBuilder;
import dev.chunkscope.census.build.TypeData;
import dev.chunkscope.component.ComponentKind;
import dev.chunkscope.component.ComponentType;
import dev.chunkscope.component.Entity;
import dev.chunkscope.component.LinkedEntity;
import dev.chunkscope.component.Prefab;
import dev.chunkscope.component.Shared;
import dev.chunkscope.layout.ChunkRules;
import dev.chunkscope.snapshot.Snapshots;
import dev.chunkscope.system.Simulation;
import dev.chunkscope.tooling.EntityDetails;
import dev.chunkscope.tooling.WorldAccess;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Faults that other ECS engines have shipped, and the ones that Java adds. */
class KnownFaultsTest extends WorldFixture {
  @TempDir Path folder;

  @Test
  void aBulkDestroyKillsHandlesForGood() {
    List<Entity> old = world.createMany(300, new Health(1));
    world.query(Health.class).destroy();
    List<Entity> fresh = world.createMany(300, new Health(2));
    assertThat(fresh).allMatch(entity -> entity.index() < 300);
    assertThat(old).noneMatch(world::isAlive);
  }

  @Test
  void destroyingTwiceFreesAnIdOnce() {
    Entity entity = world.create();
    world.destroy(entity);
    assertThatThrownBy(() -> world.destroy(entity)).hasMessageContaining("destroyed");
    assertThat(world.create().index()).isNotEqualTo(world.create().index());
  }

  @Test
  void changesDeferredFromAnIterationSkipNobodyInAnyRound() {
    world.createMany(500, new Health(0));
    for (int round = 0; round < 20; round++) {
      CommandBuffer commands = new CommandBuffer(world);
      world
          .query(Health.class)
          .forEach(
              Health.class,
              (row, health) -> {
                row.set(new Health(health.points() + 1));
                commands.add(row.entity(), new Team((row.entity().index() + health.points()) % 7));
              });
      commands.playBack();
    }
    assertThat(world.query(Health.class).entities())
        .hasSize(500)
        .allMatch(entity -> world.get(entity, Health.class).points() == 20);
  }

  @Test
  void playbackKeepsTheOrderOfCommands() {
    Entity entity = world.create(new Health(1), new Enemy());
    CommandBuffer commands = new CommandBuffer(world);
    commands.add(entity, new Burning(1));
    commands.remove(entity, Enemy.class);
    commands.remove(entity, Health.class);
    commands.add(entity, new Health(2));
    commands.playBack();
    assertThat(world.has(entity, Enemy.class)).isFalse();
    assertThat(world.get(entity, Burning.class)).isEqualTo(new Burning(1));
    assertThat(world.get(entity, Health.class)).isEqualTo(new Health(2));
  }

  @Test
  void aCommandOnADeadEntityNamesItsRecorderAndDoesNothing() {
    Entity doomed = world.create(new Health(1));
    CommandBuffer later = new CommandBuffer(world);
    new Simulation(world)
        .add("Healer", _ -> later.add(doomed, new Health(9), new Team(1)))
        .update(1);
    world.destroy(doomed);
    assertThatThrownBy(later::playBack).hasMessageContainingAll("recorded by Healer", "0:1");
    assertThat(later.isEmpty()).isTrue();
    assertThat(world.census().totals().entities()).isZero();
  }

  @Test
  void aPlaceholderMeansNothingOutsideItsBuffer() {
    Entity placeholder = new CommandBuffer(world).create(new Health(1));
    CommandBuffer other = new CommandBuffer(world);
    other.create(new Target(placeholder));
    assertThatThrownBy(other::playBack).hasMessageContaining("another command buffer");
    assertThatThrownBy(() -> world.destroy(placeholder)).hasMessageContaining("placeholder");
    assertThat(world.entityCount()).isZero();
  }

  @Test
  void stepSaveLoadStepEqualsStepStep() throws IOException {
    Simulation straight = churning(world);
    IntStream.range(0, 15).forEach(_ -> straight.update(0.5f));
    Snapshots.save(world, folder.resolve("middle.world"));
    try (World loaded = Snapshots.load(folder.resolve("middle.world"))) {
      Simulation resumed = churning(loaded);
      for (int frame = 0; frame < 15; frame++) {
        straight.update(0.5f);
        resumed.update(0.5f);
      }
      Snapshots.save(world, folder.resolve("straight.world"));
      Snapshots.save(loaded, folder.resolve("resumed.world"));
    }
    assertThat(folder.resolve("resumed.world"))
        .hasSameBinaryContentAs(folder.resolve("straight.world"));
  }

  private static Simulation churning(World world) {
    return new Simulation(world)
        .add(
            "Age",
            frame ->
                world
                    .query(Health.class)
                    .whereChanged(Health.class)
                    .forEach(
                        Health.class,
                        (row, health) -> {
                          row.set(new Health(health.points() + (int) frame.time()));
                          if ((row.entity().index() + frame.number()) % 3 == 0) {
                            frame.commands().destroy(row.entity());
                          }
                        }))
        .add(
            "Spawn",
            frame -> world.createMany(150, new Health(0), new Team((int) frame.number() % 6)));
  }

  @Test
  void referencesInAGroupPointAtTheCopiesAfterACloneAndALoad() throws IOException {
    Entity outsider = world.create();
    Entity root = world.create(new Prefab(), Target.class, Friend.class);
    Entity child = world.create(new Prefab(), new Target(root), Friend.class);
    world.set(root, new Target(child));
    world.addBuffer(root, LinkedEntity.class).add(new LinkedEntity(child));
    world.buffer(root, Friend.class).add(new Friend(child));
    Stream.of(root, outsider, child)
        .forEach(e -> world.buffer(child, Friend.class).add(new Friend(e)));
    List<Entity> copies = world.instantiate(root, 2);
    Snapshots.save(world, folder.resolve("group.world"));
    try (World loaded = Snapshots.load(folder.resolve("group.world"))) {
      for (Entity copy : copies) {
        Entity childCopy = loaded.get(copy, Target.class).entity();
        assertThat(childCopy).isNotIn(child, copy);
        assertThat(loaded.get(childCopy, Target.class).entity()).isEqualTo(copy);
        assertThat(loaded.buffer(copy, Friend.class)).containsExactly(new Friend(childCopy));
        assertThat(loaded.buffer(childCopy, Friend.class).isSpilled()).isTrue();
        assertThat(loaded.buffer(childCopy, Friend.class))
            .extracting(Friend::entity)
            .containsExactly(copy, outsider, childCopy);
        loaded.destroy(copy);
        assertThat(loaded.isAlive(childCopy)).isFalse();
      }
    }
  }

  @Test
  void settingOneSharedValueLeavesTheOthers() {
    Entity entity = world.create(new Team(1), new Tint(1));
    world.set(entity, new Tint(2));
    world.set(entity, new Team(2));
    assertThat(world.get(entity, Tint.class)).isEqualTo(new Tint(2));
    assertThat(world.census().sharedValues()).extracting(SharedValue::id).containsExactly(1, 2);
  }

  @Test
  void anotherThreadSeesNothing() {
    Entity entity = world.create(new Health(1));
    assertThat(thrownOnAnotherThread(() -> world.get(entity, Health.class)))
        .hasMessageContainingAll("belongs to thread", "intruder", "handOver");
  }

  @Test
  void tenThousandTypesStayApart() {
    List<ComponentType> types =
        IntStream.range(0, 10_000)
            .mapToObj(i -> ComponentType.described("T" + i, ComponentKind.TAG))
            .toList();
    Entity entity = world.create();
    assertThat(types).noneMatch(type -> world.has(entity, type));
    List<ComponentType> added = Stream.of(0, 64, 257, 9_999).map(types::get).toList();
    added.forEach(type -> world.add(entity, type));
    assertThat(types.stream().filter(type -> world.has(entity, type))).isEqualTo(added);
  }

  @Test
  void lookingChangesNothing() throws IOException {
    Entity entity = world.create(new Health(1), new Team(1), Waypoint.class, Bounds.class);
    AtomicInteger changed = new AtomicInteger();
    Simulation simulation =
        new Simulation(world)
            .add(
                "Watch",
                _ -> changed.set(world.query(Health.class).whereChanged(Health.class).count()));
    simulation.update(1);
    assertThat(changed).hasValue(1);
    Snapshots.save(world, folder.resolve("before.world"));
    ArchetypeInfo seen = world.census().archetypes().getLast();
    assertThat(WorldAccess.entitiesIn(world, seen.id(), 0)).containsExactly(entity);
    assertThat(WorldAccess.describe(world, entity).orElseThrow().components())
        .extracting(EntityDetails.Component::text)
        .containsExactly("Health[points=1]", "0 of 8, inline", "Team[id=1]", "Bounds[radius=0.0]");
    Snapshots.save(world, folder.resolve("after.world"));
    assertThat(folder.resolve("after.world"))
        .hasSameBinaryContentAs(folder.resolve("before.world"));
    simulation.update(1);
    assertThat(changed).hasValue(0);
    assertThat(world.census().archetypes().getLast()).isSameAs(seen);
  }

  @Test
  void nanEqualsNanAndZeroHasTwoSigns() {
    Stream.of(Float.NaN, Float.intBitsToFloat(0x7fc00001), 0f, -0f)
        .forEach(h -> world.create(new Tint(h)));
    assertThat(world.sharedValues(Tint.class))
        .containsExactly(new Tint(Float.NaN), new Tint(0f), new Tint(-0f));
  }

  @Test
  void byteCountsPassTwoGibibytes() {
    ArchetypeBuilder big =
        new ArchetypeBuilder(
            ChunkRules.STANDARD, List.of(TypeData.of("Big", ComponentKind.DATA, 16_000)));
    IntStream.range(0, 200_000).forEach(_ -> big.chunk(1, 0, List.of()));
    assertThat(big.build().totals().allocatedBytes()).isEqualTo(3_276_800_000L);
    assertThat(big.build().totals().usedBytes()).hasValue(3_201_600_000L);
  }

  @Test
  void idsAndColumnsDoNotDependOnTheOrderOfArguments() {
    world.create(new Velocity(0, 0, 0), new Team(1), new Health(1));
    try (World other = new World("Other")) {
      other.create(new Team(1), new Health(1), new Velocity(0, 0, 0));
      ArchetypeInfo theirs = other.census().archetypes().getFirst();
      assertThat(world.census().archetype(theirs.id()).orElseThrow().types())
          .isEqualTo(theirs.types());
    }
  }

  @Test
  void aMutatedSharedValueIsReportedAndDoesNoDamage() {
    @Shared
    record Palette(List<String> colours) {}
    Palette palette = new Palette(new ArrayList<>(List.of("red")));
    Entity entity = world.create(palette);
    assertThat(world.census().sharedValues().getFirst().mutated()).isFalse();
    palette.colours().add("blue");
    Entity second = world.create(palette);
    assertThat(world.query(Palette.class).where(palette).entities())
        .containsExactly(entity, second);
    assertThat(world.census().sharedValues())
        .singleElement()
        .matches(value -> value.mutated() && value.text().contains("blue"));
    world.query(Palette.class).destroy();
    assertThat(world.census().sharedValues()).isEmpty();
  }
}

package dev.chunkscope.snapshot;

import static org.assertj.core.api.Assertions.assertThat;

import dev.chunkscope.Invariants;
import dev.chunkscope.WorldFixture;
import dev.chunkscope.census.ArchetypeInfo;
import dev.chunkscope.census.TypeInfo;
import dev.chunkscope.component.BufferElement;
import dev.chunkscope.component.ComponentKind;
import dev.chunkscope.component.ComponentType;
import dev.chunkscope.component.Entity;
import dev.chunkscope.component.RuntimeValue;
import dev.chunkscope.component.Shared;
import dev.chunkscope.world.World;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A type is its class, whatever else has its name. */
class NamesakesTest extends WorldFixture {
  interface Door {
    record Open(int by) {}
  }

  interface Chest {
    record Open(int by) {}
  }

  interface Own {
    record Disabled() {}

    record Prefab() {}

    @BufferElement(inlineCapacity = 0)
    record LinkedEntity(Entity entity) {}
  }

  @Shared
  enum Side {
    RED {
      @Override
      public String toString() {
        return "ours";
      }
    },
    BLUE
  }

  enum Stance {
    GUARD,
    ROAM
  }

  @TempDir Path folder;

  private World reloaded(World source, Class<?>... listed) throws IOException {
    Snapshots.save(source, folder.resolve("a.world"));
    return Snapshots.load(folder.resolve("a.world"), SnapshotOptions.defaults().withTypes(listed));
  }

  @Test
  void aGamesOwnClassTakesNoRoleOfABuiltIn() throws IOException {
    Entity other = world.create();
    Entity entity = world.create(Own.Disabled.class, Own.Prefab.class);
    world.addBuffer(entity, Own.LinkedEntity.class).add(new Own.LinkedEntity(other));
    Entity hidden = world.create(dev.chunkscope.component.Disabled.class);
    try (World loaded = reloaded(world)) {
      for (World each : List.of(world, loaded)) {
        assertThat(each.query().build().entities()).containsExactly(other, entity);
        assertThat(each.has(hidden, Own.Disabled.class)).isFalse();
        assertThat(each.census().types())
            .filteredOn(TypeInfo::isBuiltIn)
            .extracting(TypeInfo::name)
            .containsExactly("Disabled");
        assertThat(each.has(each.instantiate(entity), Own.Prefab.class)).isTrue();
        each.destroy(entity);
        assertThat(each.isAlive(other)).isTrue();
      }
    }
  }

  @Test
  void aDescribedTagIsABuiltInOnlyIfItAlwaysWas() {
    world.create(ComponentType.described("Disabled", ComponentKind.TAG));
    Entity entity = world.create(ComponentType.described("Destroyed", ComponentKind.TAG));
    assertThat(world.query().build().entities()).containsExactly(entity);
    assertThat(world.has(entity, dev.chunkscope.component.Destroyed.class)).isFalse();
  }

  @Test
  void aNamesakeTakesSavedDataOnlyIfItIsListed() throws IOException {
    Entity door = world.create(new Door.Open(1));
    try (World loaded = reloaded(world)) {
      assertThat(loaded.has(door, Chest.Open.class)).isFalse();
      assertThat(loaded.get(door, Door.Open.class)).isEqualTo(new Door.Open(1));
    }
    try (World loaded = reloaded(world, Chest.Open.class, Door.Open.class)) {
      assertThat(loaded.has(door, Chest.Open.class)).isFalse();
    }
    try (World loaded = reloaded(world, Chest.Open.class)) {
      assertThat(loaded.get(door, Chest.Open.class)).isEqualTo(new Chest.Open(1));
    }
  }

  @Test
  void idsDoNotDependOnWhichNamesakeCameFirst() {
    world.create(new Door.Open(1));
    assertThat(world.census().types()).extracting(TypeInfo::name).containsExactly("Open");
    world.create(new Chest.Open(1));
    try (World other = new World("Other")) {
      other.create(new Chest.Open(1));
      other.create(new Door.Open(1));
      assertThat(idsIn(other).reversed()).isEqualTo(idsIn(world)).doesNotHaveDuplicates();
    }
  }

  private static List<String> idsIn(World world) {
    return world.census().archetypes().stream().map(ArchetypeInfo::id).toList();
  }

  @Test
  void aDescriptionOfAClassIsThatClass() {
    ComponentType chest = ComponentType.of(Chest.Open.class);
    world.create(RuntimeValue.zero(ComponentType.of(Door.Open.class)));
    Entity entity = world.create(RuntimeValue.zero(chest).with("by", 2));
    assertThat(world.get(entity, Chest.Open.class)).isEqualTo(new Chest.Open(2));
    assertThat(world.has(entity, Door.Open.class)).isFalse();
  }

  @Test
  void anEnumIsOneTypeAndNeedsNoCodec() throws IOException {
    Entity red = world.create(Side.RED, Stance.ROAM);
    Entity blue = world.create(Side.BLUE, Stance.GUARD);
    try (World inspected = reloaded(world);
        World loaded = reloaded(inspected)) {
      for (World each : List.of(world, loaded)) {
        assertThat(each.query(Side.class).entities()).containsExactly(red, blue);
        assertThat(each.query(Side.class).where(Side.RED).single()).isEqualTo(red);
        assertThat(each.get(red, Stance.class)).isSameAs(Stance.ROAM);
        assertThat(Invariants.placement(each)).isEqualTo(Invariants.placement(world));
      }
      Invariants.check(loaded);
    }
  }
}

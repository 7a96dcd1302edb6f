package dev.chunkscope.guide;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.chunkscope.component.BufferElement;
import dev.chunkscope.component.ChunkComponent;
import dev.chunkscope.component.ComponentKind;
import dev.chunkscope.component.ComponentType;
import dev.chunkscope.component.Enableable;
import dev.chunkscope.component.Entity;
import dev.chunkscope.component.FieldType;
import dev.chunkscope.component.LinkedEntity;
import dev.chunkscope.component.Prefab;
import dev.chunkscope.component.RuntimeValue;
import dev.chunkscope.component.Shared;
import dev.chunkscope.component.Struct;
import dev.chunkscope.iteration.Column;
import dev.chunkscope.world.DynamicBuffer;
import java.util.List;
import org.junit.jupiter.api.Test;

class KindExamplesTest extends GuideExamples {
  @Test
  void shared() {
    @Shared
    record Team(String name) {}

    world.createMany(3, new Health(10), new Team("red"));
    Entity turncoat = world.create(new Health(10), new Team("red"));
    world.set(turncoat, new Team("blue")); // Moves it to another chunk.

    assertEquals(3, world.query(Team.class).where(new Team("red")).count());
    assertEquals(2, world.sharedValues(Team.class).size());
    assertEquals(2, world.census().totals().chunks());
  }

  @Test
  void buffers() {
    @BufferElement(inlineCapacity = 12)
    record Waypoint(float x, float y) {}

    DynamicBuffer<Waypoint> route = world.addBuffer(world.create(Position.class), Waypoint.class);
    for (int i = 0; i < 13; i++) {
      route.add(new Waypoint(i, 0));
    }
    assertEquals(24, route.capacity()); // The thirteenth element spilled it.

    route.truncate(2);
    assertTrue(route.isSpilled()); // Stranded.
    route.trimExcess();
    assertFalse(route.isSpilled());
  }

  @Test
  void enableable() {
    @Enableable
    record Stunned() {}

    List<Entity> guards = world.createMany(10, Position.class, Stunned.class);
    world.query(Position.class).setEnabled(Stunned.class, false);
    world.setEnabled(guards.get(3), Stunned.class, true);

    assertEquals(List.of(guards.get(3)), world.query(Stunned.class).entities());
    assertEquals(1, world.census().totals().chunks());
  }

  @Test
  void chunkComponents() {
    @ChunkComponent
    record Bounds(float right) {}

    Entity tree = world.create(new Position(4, 0), Bounds.class);
    world.create(new Position(9, 0), Bounds.class);

    world
        .query(Position.class, Bounds.class)
        .forEachChunk(
            chunk -> {
              Column<Position> positions = chunk.read(Position.class);
              float right = Float.NEGATIVE_INFINITY;
              for (int slot = 0; slot < chunk.count(); slot++) {
                right = Math.max(right, positions.get(slot).x());
              }
              chunk.set(new Bounds(right));
            });

    assertEquals(new Bounds(9), world.get(tree, Bounds.class));
  }

  @Test
  void prefabs() {
    record MountedOn(Entity hull) {}

    Entity hull = world.create(Prefab.class, new Health(500));
    Entity turret = world.create(Prefab.class, new MountedOn(hull));
    world.addBuffer(hull, LinkedEntity.class).add(new LinkedEntity(turret));

    Entity tank = world.instantiate(hull);
    assertEquals(new MountedOn(tank), world.singleton(MountedOn.class)); // The copy's own turret.

    world.destroy(tank);
    assertEquals(0, world.query(MountedOn.class).count());
  }

  @Test
  void runTimeTypes() {
    Struct fields = Struct.builder().field("points", FieldType.INT).build();
    ComponentType mana = ComponentType.described("Mana", ComponentKind.DATA, fields);

    Entity wizard = world.create(RuntimeValue.zero(mana).with("points", 80));

    assertEquals(80, world.get(wizard, mana).get("points"));
  }
}

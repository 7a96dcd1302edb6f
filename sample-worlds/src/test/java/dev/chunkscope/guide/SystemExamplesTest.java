package dev.chunkscope.guide;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.chunkscope.census.Activity;
import dev.chunkscope.census.ArchetypeInfo;
import dev.chunkscope.census.Census;
import dev.chunkscope.component.Entity;
import dev.chunkscope.component.MemoryBudgetException;
import dev.chunkscope.system.Frame;
import dev.chunkscope.system.GameSystem;
import dev.chunkscope.system.Simulation;
import dev.chunkscope.system.SystemGroup;
import dev.chunkscope.world.Query;
import dev.chunkscope.world.World;
import dev.chunkscope.world.WorldOptions;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.OptionalLong;
import org.junit.jupiter.api.Test;

class SystemExamplesTest extends GuideExamples {
  @Test
  void systems() {
    record Gravity(float pull) {}

    class FallSystem implements GameSystem {
      @Override
      public void update(Frame frame) {
        float gain = frame.world().singleton(Gravity.class).pull() * frame.deltaTime();
        frame
            .world()
            .query(Velocity.class)
            .update(Velocity.class, v -> new Velocity(v.x(), v.y() - gain));
      }
    }

    world.setSingleton(new Gravity(10));
    Entity apple = world.create(new Velocity(0, 0));

    SystemGroup upkeep =
        new SystemGroup().every(600).add("Compaction", frame -> frame.world().compact());
    Simulation simulation = new Simulation(world).add(new FallSystem()).add(upkeep);
    simulation.update(0.5f);

    assertEquals(new Velocity(0, -5), world.get(apple, Velocity.class));
  }

  @Test
  void commands() {
    record Loot(int coins) {}

    record Marker(Entity of) {}

    world.create(new Health(0), new Position(7, 7));

    GameSystem dropLoot =
        frame ->
            world
                .query(Health.class, Position.class)
                .forEach(
                    Health.class,
                    Position.class,
                    (row, health, at) -> {
                      if (health.points() <= 0) {
                        Entity loot = frame.commands().create(new Loot(10), at); // A placeholder.
                        frame.commands().create(new Marker(loot));
                        frame.commands().destroy(row.entity());
                      }
                    });
    new Simulation(world).add("DropLoot", dropLoot).update(1 / 60f);

    Entity dropped = world.singleton(Marker.class).of();
    assertEquals(new Position(7, 7), world.get(dropped, Position.class));
  }

  @Test
  void changeFilters() {
    List<Entity> units = world.createMany(256, new Health(10)); // Two chunks.

    Query hurt = world.query(Health.class).whereChanged(Health.class);
    List<Integer> seen = new ArrayList<>();
    Simulation simulation = new Simulation(world).add("HealthBars", _ -> seen.add(hurt.count()));

    simulation.update(1 / 60f);
    simulation.update(1 / 60f);
    world.set(units.getFirst(), new Health(9));
    simulation.update(1 / 60f);

    assertEquals(List.of(256, 0, 128), seen);
  }

  @Test
  void census() {
    new Simulation(world).add("Spawner", _ -> world.createMany(200, Health.class)).update(1 / 60f);

    Census census = world.census();
    ArchetypeInfo units = census.archetypes().getLast();
    assertEquals(OptionalInt.of(128), units.capacity());
    assertEquals(OptionalLong.of(2 * 128 - 200), units.totals().unusedSlots());
    assertEquals(2 * 16_384, census.totals().allocatedBytes());
    assertEquals(200, census.activity().orElseThrow().total(Activity.Event.CREATED));
  }

  @Test
  void budget() {
    WorldOptions options = WorldOptions.defaults().withMemoryBudget(1 << 20);
    try (World small = new World("Small", options)) {
      assertThrows(MemoryBudgetException.class, () -> small.createMany(1_000_000, Health.class));
      assertTrue(small.isAlive(small.create(Health.class))); // The world is still usable.
    }
  }
}

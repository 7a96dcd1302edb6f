package dev.chunkscope.guide;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import dev.chunkscope.component.Entity;
import dev.chunkscope.iteration.Column;
import dev.chunkscope.world.CommandBuffer;
import dev.chunkscope.world.ComponentLookup;
import dev.chunkscope.world.EntityFactory;
import dev.chunkscope.world.Query;
import dev.chunkscope.world.World;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class QueryExamplesTest extends GuideExamples {
  @Test
  void aFirstWorld() {
    try (World arena = new World("Arena")) {
      Entity ship = arena.create(new Position(0, 0), new Velocity(3, 4));

      arena
          .query(Position.class, Velocity.class)
          .update(
              Position.class, Velocity.class, (p, v) -> new Position(p.x() + v.x(), p.y() + v.y()));

      assertEquals(new Position(3, 4), arena.get(ship, Position.class));
    }
  }

  @Test
  void entities() {
    record Enemy() {}

    Entity orc = world.create(new Position(1, 2), Enemy.class);
    world.add(orc, new Health(30), Velocity.class); // One move, whatever the number of types.
    world.set(orc, new Health(25));
    world.remove(orc, Enemy.class);
    assertEquals(new Velocity(0, 0), world.get(orc, Velocity.class));

    world.destroy(orc);
    List<Entity> horde = world.createMany(1000, new Health(30), Enemy.class);
    assertFalse(world.isAlive(orc)); // Dead for good, though its index is in use again.
    assertEquals(orc.index(), horde.getFirst().index());
  }

  @Test
  void rows() {
    record Frozen() {}

    Entity ball = world.create(new Position(5, -2), new Velocity(1, -3));
    world.create(new Position(5, -2), new Velocity(1, -3), Frozen.class);

    Query movers = world.query().with(Position.class, Velocity.class).without(Frozen.class).build();
    List<Entity> bounced = new ArrayList<>();
    movers.forEach(
        Position.class,
        Velocity.class,
        (row, p, v) -> {
          if (p.y() < 0) {
            row.set(new Position(p.x(), -p.y()));
            row.set(new Velocity(v.x(), -v.y()));
            bounced.add(row.entity());
          }
        });

    assertEquals(List.of(ball), bounced);
    assertEquals(new Velocity(1, 3), world.get(ball, Velocity.class));
  }

  @Test
  void chunks() {
    Entity spark = world.create(new Position(0, 0), new Velocity(2, 4), new Health(9));

    world
        .query(Position.class, Velocity.class, Health.class)
        .forEachChunk(
            chunk -> {
              chunk.writeFloats(Position.class).addScaled(chunk.readFloats(Velocity.class), 0.5f);
              Column<Health> health = chunk.write(Health.class);
              for (int slot = 0; slot < chunk.count(); slot++) {
                health.set(slot, new Health(health.get(slot).points() - 1));
              }
            });

    assertEquals(new Position(1, 2), world.get(spark, Position.class));
    assertEquals(new Health(8), world.get(spark, Health.class));
  }

  @Test
  void parallel() {
    world.createMany(700, new Health(0));
    world.createMany(300, new Health(5));

    CommandBuffer deaths = new CommandBuffer(world);
    world
        .query(Health.class)
        .forEachChunkInParallel(
            deaths,
            (chunk, commands) -> {
              Column<Health> health = chunk.read(Health.class);
              for (int slot = 0; slot < chunk.count(); slot++) {
                if (health.get(slot).points() == 0) {
                  commands.destroy(chunk.entity(slot));
                }
              }
            });
    deaths.playBack();

    assertEquals(300, world.entityCount());
  }

  @Test
  void wholeQueries() {
    record Seen() {}

    List<Entity> crowd = world.createMany(1280, new Health(1));
    for (int i = 0; i < crowd.size(); i++) {
      if (i % 128 != 0) {
        world.destroy(crowd.get(i)); // Leaves one entity in each of ten chunks.
      }
    }

    world.query(Health.class).add(Seen.class); // Relabels the chunks, and merges none.
    assertEquals(10, world.census().totals().chunks());

    world.compact();
    assertEquals(1, world.census().totals().chunks());
  }

  @Test
  void factoriesAndLookups() {
    record Enemy() {}

    EntityFactory.Of2<Position, Health> orcs =
        EntityFactory.of(world, Position.class, Health.class).with(Enemy.class);
    Entity small = orcs.create(new Position(0, 0), new Health(10));
    Entity large = orcs.create(new Position(5, 0), new Health(30));

    ComponentLookup<Health> healths = ComponentLookup.of(world, Health.class);
    healths.set(small, new Health(healths.get(small).points() - 1));
    assertEquals(List.of(new Health(30), new Health(9)), healths.gather(List.of(large, small)));
  }
}

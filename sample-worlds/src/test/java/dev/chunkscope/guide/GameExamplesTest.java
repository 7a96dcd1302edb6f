package dev.chunkscope.guide;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.chunkscope.component.BufferElement;
import dev.chunkscope.component.Cleanup;
import dev.chunkscope.component.Destroyed;
import dev.chunkscope.component.Enableable;
import dev.chunkscope.component.Entity;
import dev.chunkscope.component.LinkedEntity;
import dev.chunkscope.component.OmitLinks;
import dev.chunkscope.component.Prefab;
import dev.chunkscope.iteration.Column;
import dev.chunkscope.system.Simulation;
import dev.chunkscope.system.SystemGroup;
import dev.chunkscope.world.CommandBuffer;
import dev.chunkscope.world.Query;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class GameExamplesTest extends GuideExamples {
  @Test
  void rows() {
    record Armour(int points) {}

    @BufferElement
    record Hit(int damage) {}

    Entity knight = world.create(new Health(30), new Armour(2), Hit.class);
    world.buffer(knight, Hit.class).add(new Hit(5)).add(new Hit(7));

    Query hittable = world.query(Health.class, Hit.class);
    hittable.forEach(
        Health.class,
        (row, health) -> {
          int armour = row.find(Armour.class).map(Armour::points).orElse(0);
          int left = health.points();
          for (Hit hit : row.buffer(Hit.class)) {
            left -= hit.damage() - armour;
          }
          row.buffer(Hit.class).clear();
          row.set(new Health(left));
        });

    assertEquals(new Health(22), world.get(knight, Health.class));
  }

  @Test
  void others() {
    record Chases(Entity prey) {}

    Entity hare = world.create(new Position(3, 4));
    Entity fox = world.create(new Chases(hare), Velocity.class);

    Query hunters = world.query(Chases.class, Velocity.class);
    hunters.forEachChunkInParallel(
        new CommandBuffer(world),
        (chunk, _) -> {
          Column<Chases> chases = chunk.read(Chases.class);
          Column<Velocity> velocities = chunk.write(Velocity.class);
          for (int slot = 0; slot < chunk.count(); slot++) {
            Position prey = chunk.others().get(chases.get(slot).prey(), Position.class);
            velocities.set(slot, new Velocity(prey.x(), prey.y()));
          }
        });

    assertEquals(new Velocity(3, 4), world.get(fox, Velocity.class));
  }

  @Test
  void clocks() {
    List<String> ran = new ArrayList<>();
    SystemGroup physics =
        new SystemGroup().fixedStep(0.02f).add("Physics", step -> ran.add("step " + step.number()));
    Simulation logic = new Simulation(world).add(physics);
    Simulation drawing = new Simulation(world).add("Draw", f -> ran.add("draw " + f.number()));

    for (float elapsed : new float[] {0.05f, 0.005f, 0.01f}) {
      logic.update(elapsed);
      drawing.update(elapsed);
    }

    assertEquals(List.of("step 0", "step 1", "draw 0", "draw 1", "step 2", "draw 2"), ran);
  }

  @Test
  void addEnabled() {
    @Enableable
    record Slowed(float factor) {}

    Entity creep = world.create(Position.class);
    world.addEnabled(creep, new Slowed(0.5f)); // Adds it, which moves the entity.
    world.setEnabled(creep, Slowed.class, false);
    assertFalse(world.hasEnabled(creep, Slowed.class));

    world.addEnabled(creep, new Slowed(0.2f)); // Sets it and switches it on. Nothing moves.
    assertTrue(world.hasEnabled(creep, Slowed.class));
  }

  @Test
  void cleanup() {
    @Cleanup
    record Sound(int channel) {}

    Entity siren = world.create(new Position(0, 0), new Sound(7));
    world.destroy(siren);
    assertFalse(world.has(siren, Position.class)); // Only Sound and Destroyed are left.

    List<Integer> stopped = new ArrayList<>();
    Query orphans = world.query(Sound.class, Destroyed.class);
    orphans.forEach(Sound.class, (_, sound) -> stopped.add(sound.channel()));
    orphans.remove(Sound.class);

    assertEquals(List.of(7), stopped);
    assertFalse(world.isAlive(siren));
  }

  @Test
  void omitLinks() {
    Entity grove = world.create(Prefab.class, OmitLinks.class, Position.class);
    Entity tree = world.create(Prefab.class, Position.class);
    world.addBuffer(grove, LinkedEntity.class).add(new LinkedEntity(tree));

    Entity planted = world.instantiate(grove);
    assertEquals(2, world.query(Position.class).count());
    assertFalse(world.has(planted, LinkedEntity.class));
  }

  @Test
  void trim() {
    world.createMany(150_000, Position.class);
    world.query(Position.class).destroy();
    assertEquals(1172, world.census().outside().pooledChunks());

    world.trim();
    assertEquals(0, world.census().outside().pooledChunks());
    assertEquals(List.of(), world.census().archetypes());
  }
}

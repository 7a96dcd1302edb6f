package dev.chunkscope.guide;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotSame;
import static org.junit.jupiter.api.Assertions.assertSame;

import dev.chunkscope.companion.CompanionTransforms;
import dev.chunkscope.companion.Companions;
import dev.chunkscope.component.BlobRef;
import dev.chunkscope.component.CompanionLink;
import dev.chunkscope.component.Entity;
import dev.chunkscope.component.LocalToWorld;
import dev.chunkscope.component.NativeListRef;
import dev.chunkscope.component.Prefab;
import dev.chunkscope.samples.sound.Light;
import dev.chunkscope.samples.sound.LightNode;
import dev.chunkscope.system.Simulation;
import dev.chunkscope.world.NativeLists;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class OutsideExamplesTest extends GuideExamples {
  @TempDir Path folder;

  @Test
  void componentObjects() {
    Entity lamp = world.create(new Position(0, 0), new Light(1));
    Entity clone = world.instantiate(lamp);

    assertSame(world.get(lamp, Light.class), world.get(clone, Light.class));
  }

  @Test
  void companions() {
    Entity prefab;
    try (LightNode authored = new LightNode(new Light(1))) {
      prefab =
          Companions.create(
              world, authored, Set.of(Light.class), Prefab.class, LocalToWorld.IDENTITY);
    }

    Entity lamp = world.instantiate(prefab);
    assertNotSame(world.get(prefab, Light.class), world.get(lamp, Light.class));

    world.set(lamp, LocalToWorld.at(3, 0, 8));
    new Simulation(world).add(new CompanionTransforms()).update(1 / 60f);
    assertEquals("Node at 3, 8", world.get(lamp, CompanionLink.class).companion().toString());
  }

  @Test
  void blobs() {
    record Stats(String name, List<Integer> damageByLevel) {}

    record Species(BlobRef<Stats> stats) {}

    BlobRef<Stats> wolf = world.blobs().create(new Stats("Wolf", List.of(4, 6, 9)));
    List<Entity> pack = world.createMany(1000, new Species(wolf)); // 8 bytes each.

    Stats stats = world.blobs().read(world.get(pack.getLast(), Species.class).stats(), Stats.class);
    assertEquals(9, stats.damageByLevel().get(2));
  }

  @Test
  void nativeLists() {
    record Trail(NativeListRef<Position> points) {}

    NativeLists lists = world.nativeLists();
    Entity comet = world.create(new Trail(lists.create(Position.class)));

    NativeListRef<Position> points = world.get(comet, Trail.class).points();
    lists.open(points, Position.class).add(new Position(1, 1)).add(new Position(2, 3));
    assertEquals(2, lists.open(points, Position.class).size());
    lists.close(points);
  }
}

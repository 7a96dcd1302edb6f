package dev.chunkscope.guide;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.chunkscope.component.Enableable;
import dev.chunkscope.component.Entity;
import dev.chunkscope.component.Shared;
import dev.chunkscope.snapshot.SnapshotException;
import dev.chunkscope.snapshot.SnapshotOptions;
import dev.chunkscope.snapshot.Snapshots;
import dev.chunkscope.snapshot.ValueCodec;
import dev.chunkscope.world.World;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The examples of docs/saves.md. */
class SaveExamplesTest extends GuideExamples {
  interface Before {
    @Shared
    record Armor(short points) {}

    record Speed(float x, float y) {}

    record Hp(int points) {}

    record Debug(int flags) {}
  }

  private Path file;

  @BeforeEach
  void nameTheFile(@TempDir Path temporary) {
    file = temporary.resolve("arena.world");
  }

  @Test
  void savingAndLoading() throws IOException {
    Entity wall = world.create(new Health(200));
    Snapshots.save(world, file);

    try (World loaded = Snapshots.load(file)) {
      assertEquals(new Health(200), loaded.get(wall, Health.class)); // The same handle.
    }
  }

  @Test
  void codecs() throws IOException {
    @Shared
    record Material(String path) {}

    ValueCodec<Material> asPath =
        new ValueCodec<>() {
          @Override
          public byte[] encode(Material material) {
            return material.path().getBytes(StandardCharsets.UTF_8);
          }

          @Override
          public Material decode(byte[] bytes) {
            return new Material(new String(bytes, StandardCharsets.UTF_8));
          }
        };
    Entity wall = world.create(new Material("stone.png"));

    SnapshotOptions strict = SnapshotOptions.defaults().withCodecsRequired();
    assertThrows(SnapshotException.class, () -> Snapshots.save(world, file, strict));

    SnapshotOptions options = strict.withCodec(Material.class, asPath);
    Snapshots.save(world, file, options);
    try (World loaded = Snapshots.load(file, options)) {
      assertEquals(new Material("stone.png"), loaded.get(wall, Material.class));
    }
  }

  @Test
  void aChangeThatLosesNothing() throws IOException {
    Entity knight = world.create(new Before.Armor((short) 12));
    Snapshots.save(world, file);

    @Enableable
    record Armor(float wear, int points) {}

    try (World loaded = Snapshots.load(file, SnapshotOptions.defaults().withTypes(Armor.class))) {
      assertEquals(new Armor(0, 12), loaded.get(knight, Armor.class));
    }
  }

  @Test
  void migrations() throws IOException {
    Entity orc = world.create(new Before.Speed(3, 4), new Before.Hp(30), new Before.Debug(1));
    Snapshots.save(world, file);

    record Speed(double length) {}

    SnapshotOptions options =
        SnapshotOptions.defaults()
            .withMigration(
                Speed.class,
                old -> new Speed(Math.hypot((float) old.get("x"), (float) old.get("y"))))
            .withRename(Before.Hp.class.getName(), Health.class)
            .withRemoved(Before.Debug.class.getName());

    try (World loaded = Snapshots.load(file, options)) {
      assertEquals(new Speed(5), loaded.get(orc, Speed.class));
      assertEquals(new Health(30), loaded.get(orc, Health.class));
      assertEquals(2, loaded.census().types().size());
    }
  }

  @Test
  void versions() throws IOException {
    Entity orc = world.create(new Health(30));
    Snapshots.save(world, file, SnapshotOptions.defaults().withVersion(1));

    try (World loaded = Snapshots.load(file, SnapshotOptions.defaults().withVersion(2))) {
      if (Snapshots.versionOf(file) < 2) { // Version 2 counts health in tenths.
        loaded.query(Health.class).update(Health.class, it -> new Health(it.points() * 10));
      }
      assertEquals(new Health(300), loaded.get(orc, Health.class));
    }
  }
}

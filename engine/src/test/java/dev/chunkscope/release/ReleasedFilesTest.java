package dev.chunkscope.release;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.chunkscope.Invariants;
import dev.chunkscope.census.Activity;
import dev.chunkscope.census.TypeInfo;
import dev.chunkscope.component.Cleanup;
import dev.chunkscope.component.Destroyed;
import dev.chunkscope.component.Entity;
import dev.chunkscope.component.LinkedEntity;
import dev.chunkscope.component.OmitLinks;
import dev.chunkscope.component.Prefab;
import dev.chunkscope.component.Shared;
import dev.chunkscope.snapshot.SnapshotOptions;
import dev.chunkscope.snapshot.Snapshots;
import dev.chunkscope.system.Simulation;
import dev.chunkscope.world.World;
import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The files that these tests read are never written again. */
class ReleasedFilesTest {
  @Cleanup
  record Sound(int voice) {}

  @Shared
  enum Weather {
    SUN,
    RAIN
  }

  @TempDir Path folder;

  private static Path resource(String name) throws URISyntaxException {
    return Path.of(ReleasedFilesTest.class.getResource(name).toURI());
  }

  @Test
  void aGameForTheFirstReleasePrintsWhatItDidThere() throws Exception {
    Siege.start(folder.resolve("siege.world"));
    assertThat(Siege.resume(folder.resolve("siege.world")))
        .isEqualToNormalizingNewlines(Files.readString(resource("siege-1.0.0.txt")));
  }

  @Test
  void itsSaveFromTheFirstReleaseGoesOnAsItDidThere() throws Exception {
    assertThat(Siege.resume(resource("siege-1.0.0.world")))
        .isEqualToNormalizingNewlines(Files.readString(resource("siege-1.0.0.txt")));
  }

  @Test
  void theConstantsThatItSavedAsTextComeBack() throws Exception {
    try (World loaded = Snapshots.load(resource("siege-1.0.0.world"))) {
      assertThat(loaded.query(Siege.Side.class).entities())
          .extracting(entity -> loaded.get(entity, Siege.Side.class))
          .containsExactlyInAnyOrder(Siege.Side.values());
      Invariants.check(loaded);
    }
  }

  /**
   * Release 1.0.0 kept the value of a create that it had refused, and then refused its own file.
   */
  @Test
  void aSharedValueThatNoChunkHoldsIsLeftOut() throws Exception {
    try (World loaded = Snapshots.load(resource("unheld-value-1.0.0.world"))) {
      Invariants.check(loaded);
      assertThat(loaded.entityCount()).isEqualTo(1);
      assertThat(loaded.census().sharedValues())
          .extracting(it -> it.text())
          .containsExactly("Team[id=1]");
    }
  }

  /** Writes what {@code format-2.world} holds. */
  static void saveWhatFormatTwoAdds(Path file) throws IOException {
    try (World world = new World("Format 2")) {
      Entity root = world.create(Prefab.class, OmitLinks.class, Weather.RAIN);
      Entity member = world.create(Prefab.class);
      world.addBuffer(root, LinkedEntity.class).add(new LinkedEntity(member));
      Entity noisy = world.create(new Sound(4), Weather.SUN);
      Simulation logic = new Simulation(world).add("Logic", _ -> {});
      Simulation drawing =
          new Simulation(world)
              .add(
                  "Drawing",
                  _ -> world.query(Weather.class).where(Weather.SUN).forEachChunk(_ -> {}));
      logic.update(1);
      logic.update(1);
      drawing.update(1);
      new Simulation(world).add("Reaper", _ -> world.destroy(noisy)).update(1);
      logic.update(1);
      logic.update(1);
      Snapshots.save(world, file, SnapshotOptions.defaults().withVersion(12));
    }
  }

  @Test
  void formatTwoOpensWhole() throws Exception {
    saveWhatFormatTwoAdds(folder.resolve("fresh.world"));
    for (Path file : List.of(resource("format-2.world"), folder.resolve("fresh.world"))) {
      assertThat(Snapshots.versionOf(file)).isEqualTo(12);
      try (World loaded = Snapshots.load(file)) {
        Invariants.check(loaded);
        assertThat(loaded.census().types())
            .filteredOn(TypeInfo::isCleanup)
            .extracting(TypeInfo::name)
            .containsExactly("Sound");
        Activity activity = loaded.census().activity().orElseThrow();
        assertThat(activity.filters())
            .extracting(it -> it.system(), it -> it.type())
            .containsExactly(tuple("Drawing", "Weather"));
        assertThat(activity.flows())
            .filteredOn(it -> it.system().equals("Reaper"))
            .extracting(it -> it.entitiesGained() - it.entitiesLost())
            .containsExactlyInAnyOrder(1L, -1L);

        Entity waiting = loaded.query(Destroyed.class).single();
        assertThat(loaded.get(waiting, Sound.class)).isEqualTo(new Sound(4));
        loaded.remove(waiting, Sound.class);
        assertThat(loaded.isAlive(waiting)).isFalse();

        Entity copy = loaded.instantiate(loaded.query(Prefab.class, OmitLinks.class).single());
        assertThat(loaded.has(copy, LinkedEntity.class)).isFalse();
        assertThat(loaded.get(copy, Weather.class)).isSameAs(Weather.RAIN);

        List<Long> frames = new ArrayList<>();
        new Simulation(loaded).add("Drawing", frame -> frames.add(frame.number())).update(1);
        new Simulation(loaded).add("Logic", frame -> frames.add(frame.number())).update(1);
        assertThat(frames).containsExactly(1L, 4L);
      }
    }
  }
}

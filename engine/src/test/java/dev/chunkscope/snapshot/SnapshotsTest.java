package dev.chunkscope.snapshot;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.chunkscope.Components.Bounds;
import dev.chunkscope.Components.Burning;
import dev.chunkscope.Components.Enemy;
import dev.chunkscope.Components.Friend;
import dev.chunkscope.Components.Health;
import dev.chunkscope.Components.Label;
import dev.chunkscope.Components.Material;
import dev.chunkscope.Components.Mind;
import dev.chunkscope.Components.Mood;
import dev.chunkscope.Components.Position;
import dev.chunkscope.Components.Team;
import dev.chunkscope.Components.Waypoint;
import dev.chunkscope.Invariants;
import dev.chunkscope.WorldFixture;
import dev.chunkscope.census.Activity;
import dev.chunkscope.census.Census;
import dev.chunkscope.census.SharedValue;
import dev.chunkscope.component.CompanionLink;
import dev.chunkscope.component.ComponentKind;
import dev.chunkscope.component.ComponentType;
import dev.chunkscope.component.Disabled;
import dev.chunkscope.component.Entity;
import dev.chunkscope.component.FieldType;
import dev.chunkscope.component.LinkedEntity;
import dev.chunkscope.component.Prefab;
import dev.chunkscope.component.Shared;
import dev.chunkscope.component.Struct;
import dev.chunkscope.internal.store.Bridge;
import dev.chunkscope.internal.store.BufferHeader;
import dev.chunkscope.world.World;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SnapshotsTest extends WorldFixture {
  @TempDir Path folder;

  private Path saved(World source) throws IOException {
    Path file = folder.resolve("sauvé ici.world");
    Snapshots.save(source, file);
    return file;
  }

  /** A file of format 1 must open whole in every release. Never write this one again. */
  @Test
  void formatOneOpensWhole() throws Exception {
    Path file = Path.of(SnapshotsTest.class.getResource("format-1.world").toURI());
    try (World loaded = Snapshots.load(file)) {
      Invariants.check(loaded);
      Census census = loaded.census();
      assertThat(List.of(census.name(), census.frame(), loaded.entityCount()))
          .isEqualTo(List.of("Every kind", 1L, 7));
      assertThat(census.types())
          .extracting(type -> type.kind().orElseThrow())
          .contains(ComponentKind.values());
      assertThat(census.totals().holeChunks()).hasValue(1);
      assertThat(census.activity().orElseThrow().total(Activity.Event.DESTROYED)).isEqualTo(1);
      assertThat(census.sharedValues())
          .extracting(SharedValue::text)
          .containsExactly("Team[id=2]", "Material[name=steel]");

      Entity hero = new Entity(0, 1);
      Entity twin = new Entity(1, 1);
      assertThat(loaded.get(hero, Mind.class)).isEqualTo(EveryKind.MIND);
      assertThat(loaded.isEnabled(twin, Burning.class)).isFalse();
      assertThat(loaded.buffer(hero, Friend.class).capacity()).isEqualTo(8);
      assertThat(loaded.buffer(hero, Friend.class))
          .extracting(Friend::entity)
          .containsExactly(twin, twin, hero);
      assertThat(loaded.buffer(twin, Friend.class)).containsExactly(new Friend(hero));
      assertThat(loaded.get(hero, ComponentType.of(Label.class)))
          .hasToString("Label[text=hero]")
          .isSameAs(loaded.get(twin, ComponentType.of(Label.class)));
      EveryKind.Kit kit = loaded.get(twin, EveryKind.Kit.class);
      assertThat(loaded.blobs().read(kit.stats(), EveryKind.Stats.class))
          .isEqualTo(EveryKind.STATS);
      assertThat(loaded.nativeLists().open(kit.wounds(), Health.class))
          .containsExactly(new Health(4));
      assertThat(loaded.query(Enemy.class).entities())
          .hasSize(3)
          .allMatch(enemy -> loaded.get(enemy, Bounds.class).radius() == 1.5f);
      Entity lamp = loaded.query(Prefab.class, CompanionLink.class).single();
      assertThat(loaded.buffer(lamp, LinkedEntity.class))
          .containsExactly(new LinkedEntity(loaded.query(Disabled.class).single()));
      assertThat(loaded.create().version()).isEqualTo(2);
    }
  }

  @Test
  void savingWhatWasLoadedGivesTheSameBytesEvenOverTheFileItself() throws IOException {
    try (World original = EveryKind.build()) {
      byte[] first = Files.readAllBytes(saved(original));
      try (World loaded = Snapshots.load(saved(original))) {
        assertThat(saved(loaded)).hasBinaryContent(first);
      }
    }
    assertThat(folder.toFile().list()).hasSize(1);
  }

  @Test
  void aFileIsSizedByItsDataAndNotByEmptySlots() throws IOException {
    IntStream.range(0, 500).forEach(i -> world.create(new Health(i), new Team(i), Waypoint.class));
    assertThat(Files.size(saved(world))).isLessThan(500 * 100);
  }

  @Test
  void dataCanSpanManyBlocks() throws IOException {
    List<Entity> all = world.createMany(60_000, new Position(1, 2, 3));
    world.set(all.getLast(), new Position(4, 5, 6));
    try (World loaded = Snapshots.load(saved(world))) {
      assertThat(Invariants.placement(loaded)).isEqualTo(Invariants.placement(world));
      assertThat(loaded.get(all.getLast(), Position.class)).isEqualTo(new Position(4, 5, 6));
    }
  }

  @Test
  void aRecordWhoseFieldsChangedIsRefusedByName() throws IOException {
    world.create(
        ComponentType.described(
            "Health", ComponentKind.DATA, Struct.builder().field("hp", FieldType.INT).build()));
    Path file = saved(world);
    assertThatThrownBy(
            () -> Snapshots.load(file, SnapshotOptions.defaults().withTypes(Health.class)))
        .isInstanceOf(SnapshotException.class)
        .hasMessageContainingAll(file.toString(), "Health(int hp)", "Health(int points)");
    try (World loaded = Snapshots.load(file)) {
      assertThatThrownBy(() -> loaded.query(Health.class))
          .hasMessageContaining("Health has changed");
    }
  }

  @Test
  void anObjectWithoutACodecKeepsItsTextAndAsksForOne() throws IOException {
    Entity entity = world.create(new Material("oak"));
    try (World loaded = Snapshots.load(saved(world))) {
      assertThatThrownBy(() -> loaded.get(entity, Material.class))
          .hasMessageContainingAll("oak", "codec");
    }
  }

  @Test
  void aGameCanAskThatASaveFailsWithoutACodec() throws IOException {
    SnapshotOptions strict = SnapshotOptions.defaults().withCodecsRequired();
    Path file = folder.resolve("strict.world");
    world.create(new Team(1), Mood.ANGRY);
    Snapshots.save(world, file, strict);
    byte[] earlier = Files.readAllBytes(file);
    world.create(new Material("oak"), new Label("door"));
    assertThatThrownBy(() -> Snapshots.save(world, file, strict))
        .isInstanceOf(SnapshotException.class)
        .hasMessageContainingAll("Material", "Label", "withCodec");
    assertThat(file).hasBinaryContent(earlier);
  }

  @Test
  void theGamesVersionIsKeptByAToolThatSavesAgainAndRefusedByAnOlderGame() throws IOException {
    assertThat(Snapshots.versionOf(saved(world))).isZero();
    Path file = folder.resolve("seven.world");
    Snapshots.save(world, file, SnapshotOptions.defaults().withVersion(7));
    try (World loaded = Snapshots.load(file)) {
      assertThat(Snapshots.versionOf(saved(loaded))).isEqualTo(7);
    }
    assertThatThrownBy(() -> Snapshots.load(file, SnapshotOptions.defaults().withVersion(6)))
        .hasMessageContainingAll("version 7 of the game", "this is version 6");
  }

  @Test
  void aWorldThatWouldNotLoadIsNotSaved() throws IOException {
    world.create(Waypoint.class);
    Path file = saved(world);
    byte[] earlier = Files.readAllBytes(file);
    BufferHeader buffer =
        Bridge.storeOf(world).archetypes.all.getLast().chunks.getFirst().buffer(0, 0);
    buffer.setLength(1000);
    assertThatThrownBy(() -> saved(world))
        .isInstanceOf(SnapshotException.class)
        .hasMessageContainingAll("not saved", "a buffer is longer than its capacity");
    assertThat(file).hasBinaryContent(earlier);
    buffer.setLength(0);
  }

  @Test
  void aSharedValueWhoseCodeThrowsIsSavedAndLoaded() throws IOException {
    @Shared
    record Touchy(AtomicBoolean broken) {
      @Override
      public boolean equals(Object other) {
        return other instanceof Touchy it && it.broken.equals(broken);
      }

      @Override
      public int hashCode() {
        return 1 / (broken.get() ? 0 : 1);
      }

      @Override
      public String toString() {
        return "Touchy " + hashCode();
      }
    }
    Touchy touchy = new Touchy(new AtomicBoolean());
    Entity entity = world.create(touchy);
    touchy.broken().set(true);
    SnapshotOptions options =
        SnapshotOptions.defaults()
            .withCodec(
                Touchy.class,
                new ValueCodec<>() {
                  @Override
                  public byte[] encode(Touchy value) {
                    return new byte[0];
                  }

                  @Override
                  public Touchy decode(byte[] bytes) {
                    return touchy;
                  }
                });
    Snapshots.save(world, folder.resolve("touchy.world"), options);
    try (World loaded = Snapshots.load(folder.resolve("touchy.world"), options)) {
      assertThat(loaded.get(entity, Touchy.class)).isSameAs(touchy);
    }
  }

  @Test
  void aWorldPastTheBudgetIsRefused() throws IOException {
    world.createMany(1000, new Health(1));
    Path file = saved(world);
    assertThatThrownBy(
            () -> Snapshots.load(file, SnapshotOptions.defaults().withMemoryBudget(65_536)))
        .isInstanceOf(SnapshotException.class)
        .hasMessageContaining("memory budget of 64.0 KiB");
  }

  @Test
  void aFailedSaveLeavesTheEarlierFileAndNoOther() throws IOException {
    Path file = saved(world);
    byte[] earlier = Files.readAllBytes(file);
    world.create(new Object());
    ValueCodec<Object> failing =
        new ValueCodec<>() {
          @Override
          public byte[] encode(Object value) {
            throw new UnsupportedOperationException();
          }

          @Override
          public Object decode(byte[] bytes) {
            return new Object();
          }
        };
    SnapshotOptions options = SnapshotOptions.defaults().withCodec(Object.class, failing);
    assertThatThrownBy(() -> Snapshots.save(world, file, options))
        .isInstanceOf(UnsupportedOperationException.class);
    assertThat(file).hasBinaryContent(earlier);
    assertThat(folder.toFile().list()).hasSize(1);
  }
}

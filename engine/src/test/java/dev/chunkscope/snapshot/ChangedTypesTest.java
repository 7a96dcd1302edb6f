package dev.chunkscope.snapshot;

import static dev.chunkscope.snapshot.GameBuild.migrating;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.chunkscope.Components.Position;
import dev.chunkscope.Invariants;
import dev.chunkscope.WorldFixture;
import dev.chunkscope.component.BlobRef;
import dev.chunkscope.component.Destroyed;
import dev.chunkscope.component.Entity;
import dev.chunkscope.component.MemoryBudgetException;
import dev.chunkscope.component.NativeListRef;
import dev.chunkscope.world.World;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A world is saved by one build of a game, and loaded by another. */
class ChangedTypesTest extends WorldFixture {
  private static final SnapshotOptions NO_OPTIONS = SnapshotOptions.defaults();

  @TempDir Path folder;
  private final List<World> opened = new ArrayList<>();

  @AfterEach
  void checkLoadedWorlds() {
    opened.forEach(Invariants::check);
    opened.forEach(World::close);
  }

  private GameBuild build(String declarations) throws IOException {
    return GameBuild.of(folder, declarations);
  }

  private World reload(World source, SnapshotOptions options) throws IOException {
    Path file = folder.resolve("game.world");
    Snapshots.save(source, file);
    opened.add(Snapshots.load(file, options));
    return opened.getLast();
  }

  private World reload(SnapshotOptions options) throws IOException {
    return reload(world, options);
  }

  /** The class is refused whether it is listed or met later, and the data stays. */
  private void assertRefused(Class<?> now, String... words) throws IOException {
    assertThatThrownBy(() -> reload(NO_OPTIONS.withTypes(now)))
        .isInstanceOf(SnapshotException.class)
        .hasMessageContainingAll(words);
    World loaded = reload(NO_OPTIONS);
    assertThatThrownBy(() -> loaded.query(now))
        .isInstanceOf(IllegalArgumentException.class)
        .hasMessageContainingAll(words);
    assertThat(Invariants.placement(loaded)).isEqualTo(Invariants.placement(world));
  }

  @Test
  void droppingSharedRepacksTheChunksThatItSplit() throws IOException {
    GameBuild old = build("@Shared record Tint(int rgb) {}");
    List<Entity> all =
        IntStream.range(0, 500).mapToObj(i -> world.create(old.make("Tint", i))).toList();
    GameBuild now = build("record Tint(int rgb) {}");
    World loaded = reload(NO_OPTIONS);
    assertThat(loaded.census().totals().chunks()).isEqualTo(500);

    assertThat(loaded.get(all.get(77), now.type("Tint"))).hasToString("Tint[rgb=77]");
    assertThat(loaded.query(now.type("Tint")).entities()).isEqualTo(all);
    assertThat(loaded.census().totals().chunks()).isEqualTo(4);
    assertThat(loaded.census().archetypes()).hasSize(1);
    assertThat(loaded.census().sharedValues()).isEmpty();
  }

  @Test
  void anyCallCanBeTheFirstToMeetAChangedClass() throws IOException {
    GameBuild old = build("record Hp(int points) {} @BufferElement record Hit(int points) {}");
    Entity entity = world.create(old.make("Hp", 7), new Position(1, 2, 3));
    GameBuild.add(world, entity, old.recordType("Hit"), old.make("Hit", 3));
    GameBuild now =
        build(
            """
            @Enableable record Hp(long most, long points) {} record Fresh() {}
            @BufferElement(inlineCapacity = 0) record Hit(int points) {}
            """);
    Class<?> hp = now.type("Hp");
    Object same = now.make("Hp", 0, 7);
    List<Consumer<World>> calls =
        List.of(
            it -> assertThat(it.has(entity, hp)).isTrue(),
            it -> assertThat(it.isEnabled(entity, hp)).isTrue(),
            it -> assertThat(it.buffer(entity, now.recordType("Hit"))).hasSize(1),
            it -> assertThat(it.addBuffer(entity, now.recordType("Hit"))).hasSize(1),
            it -> assertThat(it.singleton(hp)).isEqualTo(same),
            it -> it.set(entity, same),
            it -> it.setSingleton(same),
            it -> it.setEnabled(entity, hp, true),
            it -> it.add(entity, same, now.type("Fresh")),
            it -> it.remove(entity, now.type("Fresh")),
            it -> it.create(same),
            it -> it.createMany(2, same),
            it -> it.query().build().add(same),
            it -> it.query().build().remove(now.type("Fresh")),
            it -> it.query().build().setEnabled(hp, true));
    for (Consumer<World> call : calls) {
      World loaded = reload(NO_OPTIONS);
      call.accept(loaded);
      assertThat(loaded.get(entity, hp)).isEqualTo(same);
      assertThat(loaded.get(entity, Position.class)).isEqualTo(new Position(1, 2, 3));
    }
  }

  @Test
  void aClassCanBeFirstMetInALoopAndNoneIsLoadedForTheFile() throws IOException {
    GameBuild old = build("record Unit(int id) {} record Hp(int points) {}");
    world.create(old.make("Unit", 1), old.make("Hp", 7));
    GameBuild now = build("record Unit(int id) {} record Hp(int points, float regen) {}");
    World loaded = reload(NO_OPTIONS);
    var units = loaded.query(now.type("Unit"));
    assertThat(now.hasLoaded("Hp")).isFalse();

    List<Object> seen = new ArrayList<>();
    units.forEachChunk(chunk -> seen.add(loaded.get(chunk.entity(0), now.type("Hp"))));
    assertThat(seen).containsExactly(now.make("Hp", 7, 0));
  }

  @Test
  void aClassThatCouldNotBeForeseenIsRefusedInALoopAndLoadsAfterIt() throws IOException {
    Entity entity = world.create(build("record Hp(int points) {}").make("Hp", 7));
    Class<?> moved = GameBuild.of(folder, "combat", "record Hp(long points) {}").type("Hp");
    World loaded = reload(NO_OPTIONS);
    assertThatThrownBy(() -> loaded.query().build().forEachChunk(_ -> loaded.has(entity, moved)))
        .hasMessageContainingAll("Hp has changed", "withTypes");
    assertThat(loaded.get(entity, moved)).hasToString("Hp[points=7]");
  }

  @Test
  void whatWouldLoseDataIsRefusedByName() throws IOException {
    GameBuild old =
        build(
            """
            enum Mood { CALM, ANGRY } record Mind(Mood mood) {} record Hp(int points, int most) {}
            record Gold(long coins) {} record Seed(int bits) {} @Enableable record Stunned() {}
            @BufferElement record Hit(int points) {} @Shared enum Side { RED, BLUE }
            @Cleanup record Sound(int voice) {} record Big(long a) {}
            """);
    Entity entity =
        world.create(
            old.make("Mind", old.constant("Mood", "ANGRY")),
            old.make("Hp", 1, 2),
            old.make("Gold", 3),
            old.make("Seed", 16_777_217),
            old.type("Stunned"),
            old.type("Hit"),
            old.constant("Side", "BLUE"));
    world.setEnabled(entity, old.type("Stunned"), false);
    world.destroy(world.create(old.make("Sound", 1)));
    GameBuild now =
        build(
            """
            enum Mood { CALM } record Mind(Mood mood) {} record Hp(int points) {}
            record Gold(int coins) {} record Seed(float bits) {} record Stunned() {}
            record Hit(int points) {} @Shared enum Side { RED } record Sound(int voice) {}
            """);
    assertRefused(now.type("Mind"), "Mind", "ANGRY", "withMigration");
    assertRefused(now.type("Hp"), "Hp", "the field most is gone");
    assertRefused(now.type("Gold"), "Gold", "from long to int");
    assertRefused(now.type("Seed"), "Seed", "16777217");
    assertRefused(now.type("Stunned"), "Stunned", "switched off");
    assertRefused(now.type("Hit"), "Hit", "buffer");
    assertRefused(now.type("Side"), "Side", "BLUE");
    assertRefused(now.type("Sound"), "Sound", "destroyed entities");
  }

  @Test
  void aMigrationSaysWhatBecomesOfThoseValues() throws IOException {
    GameBuild old =
        build(
            """
            @Enableable record Stunned() {} @Shared enum Side { RED, BLUE }
            @Cleanup record Sound(int voice) {} @BufferElement record Hit(int points, int by) {}
            """);
    Entity on = world.create(old.type("Stunned"), old.constant("Side", "BLUE"));
    Entity off = world.create(old.type("Stunned"), old.make("Sound", 2));
    world.setEnabled(off, old.type("Stunned"), false);
    IntStream.of(5, 0, 6)
        .forEach(n -> GameBuild.add(world, on, old.recordType("Hit"), old.make("Hit", n, 1)));
    Entity waiting = world.create(old.make("Sound", 1));
    world.destroy(waiting);
    GameBuild now =
        build(
            """
            record Stunned() {} @Shared enum Side { RED } record Sound(int voice) {}
            @BufferElement record Hit(int points) {}
            """);
    SnapshotOptions options = migrating(NO_OPTIONS, now.type("Stunned"), _ -> now.make("Stunned"));
    options = migrating(options, now.type("Side"), _ -> now.constant("Side", "RED"));
    options = migrating(options, now.type("Sound"), it -> now.make("Sound", it.get("voice")));
    options =
        migrating(
            options,
            now.type("Hit"),
            it -> it.get("points").equals(0) ? null : now.make("Hit", it.get("points")));
    World loaded = reload(options);

    assertThat(loaded.query(now.type("Stunned")).entities()).containsExactly(on);
    assertThat(loaded.get(on, now.type("Side"))).hasToString("RED");
    assertThat(loaded.buffer(on, now.recordType("Hit")).toList())
        .hasToString("[Hit[points=5], Hit[points=6]]");
    assertThat(loaded.query(now.type("Sound")).entities()).containsExactly(off);
    assertThat(loaded.isAlive(waiting)).isFalse();
    assertThat(loaded.query(Destroyed.class).count()).isZero();
  }

  @Test
  void aMigrationThatThrowsFailsTheLoadAndNamesTheValue() throws IOException {
    world.create(build("record Hp(int points) {}").make("Hp", 7));
    Class<?> now = build("record Hp(float share) {}").type("Hp");
    assertThatThrownBy(() -> reload(migrating(NO_OPTIONS, now, it -> it.get("share"))))
        .isInstanceOf(SnapshotException.class)
        .hasMessageContainingAll("migration to Hp", "Hp[points=7]", "no field \"share\"");
  }

  @Test
  void aRenamedRecordIsRefusedUntilTheGameSaysWhatItWas() throws IOException {
    Entity entity = world.create(build("record Hp(int points) {}").make("Hp", 7));
    Class<?> now = build("record Life(int points) {}").type("Life");
    assertRefused(now, "withRename(\"Hp\", Life.class)");
    for (String name : List.of("Hp", "game.Hp")) {
      assertThat(reload(NO_OPTIONS.withRename(name, now)).get(entity, now))
          .hasToString("Life[points=7]");
    }
    World without = reload(NO_OPTIONS.withTypes(now).withRemoved("Hp"));
    assertThat(without.isAlive(entity)).isTrue();
    assertThat(without.census().types()).isEmpty();
  }

  @Test
  void aRenameLeavesLaterSavesAloneThoughTheOldNameIsUsedAgain() throws IOException {
    Entity entity = world.create(build("record Hp(int points) {}").make("Hp", 7));
    GameBuild now = build("record Shield(int points) {} record Hp(float share) {}");
    SnapshotOptions options = NO_OPTIONS.withRename("game.Hp", now.type("Shield"));
    World first = reload(options);
    first.add(entity, now.make("Hp", 0.5f));
    World second = reload(first, options);
    assertThat(second.get(entity, now.type("Shield"))).hasToString("Shield[points=7]");
    assertThat(second.get(entity, now.type("Hp"))).hasToString("Hp[share=0.5]");
  }

  @Test
  void movedNamesakesFindTheirOwnData() throws IOException {
    String both = "class Door { record Open(int by) {} } class Chest { record Open(int by) {} }";
    GameBuild old = build(both + " class Gate { record Open(int by) {} }");
    Entity entity = world.create(old.make("Door$Open", 1), old.make("Chest$Open", 2));
    GameBuild now = GameBuild.of(folder, "props", both + " class Jar { record Open(int by) {} }");
    World loaded = reload(NO_OPTIONS);
    assertThat(loaded.has(entity, now.type("Jar$Open"))).isFalse();
    assertThat(loaded.get(entity, now.type("Chest$Open"))).hasToString("Open[by=2]");
    assertThat(loaded.get(entity, now.type("Door$Open"))).hasToString("Open[by=1]");

    Class<?> unclear = GameBuild.of(folder, "other", "record Open(int by) {}").type("Open");
    assertRefused(unclear, "game.Door$Open", "game.Chest$Open", "withRename");
  }

  @Test
  void nativeListsFollowTheirElement() throws IOException {
    GameBuild old = build("record Step(short x) {}");
    long handle = listOf(old.recordType("Step"), old.make("Step", (short) -4));
    Class<? extends Record> now = build("record Step(byte y, double x) {}").recordType("Step");
    assertThat(reload(NO_OPTIONS).nativeLists().open(new NativeListRef<>(handle), now).toList())
        .hasToString("[Step[y=0, x=-4.0]]");
  }

  @Test
  void aBlobIsReadByAChangedRecordIfThatLosesNothing() throws IOException {
    GameBuild old =
        build(
            "enum Tier { LOW, HIGH } record Stats(String name, Tier tier, short[] damage, int cost) {}");
    Record stats = old.make("Stats", "Örc", old.constant("Tier", "HIGH"), new short[] {3, -5}, 9);
    long handle = world.blobs().create(stats).handle();
    GameBuild now =
        build(
            """
            enum Tier { HIGH, NEW, LOW } record Art(String path, int[] frames) {
              public String toString() { return "'" + path + "' " + frames.length; } }
            record Stats(int cost, Art art, java.util.List<Long> damage, Tier tier, String name) {}
            class Less { record Stats(String name) {} }
            """);
    World loaded = reload(NO_OPTIONS);
    assertThatThrownBy(
            () -> loaded.blobs().read(new BlobRef<>(handle), now.recordType("Less$Stats")))
        .hasMessageContaining("the field tier is gone");
    Record read = loaded.blobs().read(new BlobRef<>(handle), now.recordType("Stats"));
    assertThat(read).hasToString("Stats[cost=9, art='' 0, damage=[3, -5], tier=HIGH, name=Örc]");
  }

  private <T extends Record> long listOf(Class<T> type, Object element) {
    NativeListRef<T> list = world.nativeLists().create(type);
    world.nativeLists().open(list, type).add(type.cast(element));
    return list.handle();
  }

  @Test
  void anObjectKeepsItsCodecThroughAMoveARenameAndAnotherKind() throws IOException {
    GameBuild old = build("@Shared record Skin(String path) {}");
    List<Entity> both = world.createMany(2, old.make("Skin", "oak"));
    Path file = folder.resolve("skins.world");
    Snapshots.save(world, file, withCodec(NO_OPTIONS, old, old.type("Skin")));
    GameBuild now =
        GameBuild.of(
            folder,
            "art",
            "@Managed record Skin(String path) {} @Shared record Look(String path) {}");

    try (World loaded = Snapshots.load(file, withCodec(NO_OPTIONS, now, now.type("Skin")))) {
      assertThat(loaded.get(both.getFirst(), now.type("Skin")))
          .isEqualTo(now.make("Skin", "Skin[path=oak]"))
          .isSameAs(loaded.get(both.getLast(), now.type("Skin")));
    }
    SnapshotOptions renaming = NO_OPTIONS.withRename("Skin", now.type("Look"));
    try (World loaded = Snapshots.load(file, withCodec(renaming, now, now.type("Look")))) {
      assertThat(loaded.query(now.type("Look")).where(now.make("Look", "Skin[path=oak]")).count())
          .isEqualTo(2);
    }
  }

  @Test
  void aListedNamesakeTakesOverTheCodecToo() throws IOException {
    GameBuild game =
        build(
            "@Shared record Skin(String path) {} class New { @Shared record Skin(String path) {} }");
    Entity entity = world.create(game.make("Skin", "oak"));
    Path file = folder.resolve("skins.world");
    Snapshots.save(world, file, withCodec(NO_OPTIONS, game, game.type("Skin")));
    Class<?> now = game.type("New$Skin");
    try (World loaded = Snapshots.load(file, withCodec(NO_OPTIONS.withTypes(now), game, now))) {
      assertThat(loaded.get(entity, now)).isInstanceOf(now);
    }
  }

  private static <T> SnapshotOptions withCodec(
      SnapshotOptions options, GameBuild game, Class<T> type) {
    return options.withCodec(
        type,
        new ValueCodec<>() {
          @Override
          public byte[] encode(T value) {
            return value.toString().getBytes(StandardCharsets.UTF_8);
          }

          @Override
          public T decode(byte[] bytes) {
            return type.cast(
                game.make(
                    type.getName().replaceAll(".*\\.", ""),
                    new String(bytes, StandardCharsets.UTF_8)));
          }
        });
  }

  @Test
  void aTypeThatNoLongerFitsAChunkIsRefusedAndTheOthersLoad() throws IOException {
    GameBuild old = build("@BufferElement record Hit(long at) {} record Hp(int points) {}");
    Entity entity = world.create(old.type("Hit"), old.make("Hp", 7));
    GameBuild now =
        build(
            "@BufferElement(inlineCapacity = 4000) record Hit(long at) {} record Hp(long points) {}");
    assertRefused(now.type("Hit"), "Hit", "does not fit a chunk");
    assertThat(reload(NO_OPTIONS).get(entity, now.type("Hp"))).hasToString("Hp[points=7]");
  }

  @Test
  void runningOutOfMemoryHalfWayLosesNothing() throws IOException {
    GameBuild old = build("record Hp(int points) {}");
    List<Entity> all =
        IntStream.range(0, 300).mapToObj(i -> world.create(old.make("Hp", i))).toList();
    GameBuild now = build("@MaxPerChunk(2) record Hp(int points) {}");
    World tight = reload(NO_OPTIONS.withMemoryBudget(1 << 20));
    for (int attempt = 0; attempt < 2; attempt++) {
      assertThatThrownBy(() -> tight.query(now.type("Hp")))
          .isInstanceOf(MemoryBudgetException.class);
    }

    World roomy = reload(tight, NO_OPTIONS);
    for (int i = 0; i < all.size(); i++) {
      assertThat(roomy.get(all.get(i), now.type("Hp"))).isEqualTo(now.make("Hp", i));
    }
  }
}

package dev.chunkscope.analysis.diagnosis;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.chunkscope.analysis.diagnosis.Game.Expiry;
import dev.chunkscope.analysis.diagnosis.Game.Position;
import dev.chunkscope.analysis.notes.WorldNotes;
import dev.chunkscope.analysis.plan.Plan;
import dev.chunkscope.analysis.usage.BufferUsage;
import dev.chunkscope.analysis.whatif.Change;
import dev.chunkscope.analysis.whatif.WhatIf;
import dev.chunkscope.census.Activity.Event;
import dev.chunkscope.census.TypeInfo;
import dev.chunkscope.component.BlobRef;
import dev.chunkscope.component.BufferElement;
import dev.chunkscope.component.ChunkComponent;
import dev.chunkscope.component.Cleanup;
import dev.chunkscope.component.ComponentKind;
import dev.chunkscope.component.ComponentType;
import dev.chunkscope.component.Destroyed;
import dev.chunkscope.component.Disabled;
import dev.chunkscope.component.Enableable;
import dev.chunkscope.component.Entity;
import dev.chunkscope.component.NativeListRef;
import dev.chunkscope.component.Prefab;
import dev.chunkscope.component.Shared;
import dev.chunkscope.component.Struct;
import dev.chunkscope.input.Progress;
import dev.chunkscope.probe.Probe;
import dev.chunkscope.recording.Recordings;
import dev.chunkscope.source.OpenOptions;
import dev.chunkscope.world.DynamicBuffer;
import dev.chunkscope.world.NativeLists;
import dev.chunkscope.world.Query;
import dev.chunkscope.world.World;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Games with one fault each. Each is played, changed as it is advised, and played again. */
class GamesTest {
  private static final long CHUNK = 16_384;

  record Soldier() {}

  record Idle() {}

  record Busy() {}

  @Enableable
  record Switched() {}

  @ChunkComponent
  record Bounds(float radius) {}

  @Shared
  record Cluster(int number) {}

  @BufferElement
  record Sample(float x, float y) {}

  @BufferElement(inlineCapacity = 0)
  record Hit(int target) {}

  @BufferElement(inlineCapacity = 0)
  record Spark(float at) {}

  @BufferElement(inlineCapacity = 2)
  record InlineHit(int target) {}

  @BufferElement(inlineCapacity = 3)
  record InlineSpark(float at) {}

  @BufferElement(inlineCapacity = 16)
  record Damage(long source, long amount) {}

  @BufferElement(inlineCapacity = 4)
  record Neighbour(int id) {}

  record Shot(NativeListRef<Position> trail) {}

  @BufferElement(inlineCapacity = 24)
  record Waypoint(float x, float y) {}

  record Lane(List<Waypoint> waypoints) {}

  record OnLane(BlobRef<Lane> lane) {}

  @Cleanup
  record Voice(long handle) {}

  static final class Mesh {}

  @TempDir Path folder;

  private final List<Game> games = new ArrayList<>();

  private Game game() {
    games.add(new Game());
    return games.getLast();
  }

  @AfterEach
  void closeGames() {
    games.forEach(Game::close);
  }

  private static Price priceOf(Finding finding) {
    return finding.price().orElseThrow();
  }

  private static String editOf(Finding finding) {
    return FindingText.editText(finding.fix().edits());
  }

  private static List<ComponentType> types(String name, int count, ComponentKind kind) {
    return IntStream.range(0, count)
        .mapToObj(
            i ->
                kind == ComponentKind.TAG
                    ? ComponentType.described(name + i, kind)
                    : ComponentType.described(name + i, kind, Struct.ofSize(4)))
        .toList();
  }

  @Test
  void archetypesThatWereUsedOnceAreReleased() {
    Game game = game();
    game.world.create(Position.class);
    types("Quest", 10_000, ComponentKind.TAG)
        .forEach(tag -> game.world.destroy(game.world.create(Position.class, tag)));

    Finding finding = game.only("empty-archetypes", "release");
    assertThat(editOf(finding)).contains("world.trim();");
    game.world.trim();

    assertThat(priceOf(finding).gain()).isEqualTo(new Gain(Unit.ARCHETYPES, 10_001, 1));
    assertThat(game.census().archetypes()).hasSize(1);
    assertThat(game.findings()).isEmpty();
  }

  private Game spawningThreeAFrame(Object... prefabTypes) {
    Game game = game();
    Entity prefab = game.world.create(prefabTypes);
    return game.system("SpawnSystem", _ -> game.world.instantiate(prefab, 3))
        .system(
            "BoundsSystem",
            _ ->
                game.world
                    .query()
                    .with(Soldier.class)
                    .without(Bounds.class)
                    .build()
                    .add(Bounds.class))
        .play(600);
  }

  @Test
  void holesFromRelabellingAreCuredOnThePrefabAndNotByCompacting() {
    Game game = spawningThreeAFrame(Prefab.class, Soldier.class, Position.class);
    Finding finding = game.only("holes", "add-at-spawn");
    Game fixed = spawningThreeAFrame(Prefab.class, Soldier.class, Position.class, Bounds.class);

    assertThat(game.census().totals().chunks()).isEqualTo(606);
    assertThat(finding.systems()).containsExactly("BoundsSystem");
    assertThat(finding.subjectNames()).containsExactly("Bounds");
    assertThat(fixed.census().totals().chunks()).isEqualTo(17);
    assertThat(finding.ownSavesBytes()).isEqualTo((606 - 17) * CHUNK);
    assertThat(fixed.findings()).isEmpty();
  }

  private Game threeAFrame(Object[] types, Consumer<World> change) {
    Game game = game();
    return game.system("SpawnSystem", _ -> game.world.createMany(3, types))
        .system("ChangeSystem", _ -> change.accept(game.world))
        .play(100);
  }

  @Test
  void removingATagOrSettingAValueByQueryRelabelsToo() {
    Object[] marked = {Position.class, Idle.class};
    Game game = threeAFrame(marked, world -> world.query(Idle.class).remove(Idle.class));
    Game byEntity =
        threeAFrame(
            marked,
            world ->
                world.query(Idle.class).entities().forEach(it -> world.remove(it, Idle.class)));
    Game setting =
        threeAFrame(
            new Object[] {Position.class, new Cluster(0)},
            world -> world.query(Cluster.class).where(new Cluster(0)).set(new Cluster(1)));

    Finding finding = game.only("holes", "add-at-spawn");
    assertThat(finding.summary()).contains("ChangeSystem removes Idle by query");
    assertThat(game.totalBytes() - byEntity.totalBytes())
        .isEqualTo(finding.otherWays().getFirst().price().orElseThrow().ownSavesBytes())
        .isEqualTo((100 - 3) * CHUNK);
    assertThat(setting.only("holes", "add-at-spawn").summary())
        .contains("ChangeSystem sets Cluster by query");
  }

  @Test
  void oldEntitiesThatAreRelabelledAFewAtATimeAreChangedOneByOne() {
    Game game = game();
    Iterator<Entity> soldiers = game.world.createMany(5000, Position.class).iterator();
    game.system("OrderSystem", _ -> game.world.add(soldiers.next(), Idle.class))
        .system(
            "MarchSystem",
            _ -> game.world.query().with(Idle.class).without(Busy.class).build().add(Busy.class));

    assertThat(game.play(100).only("holes", "by-entity").systems()).containsExactly("MarchSystem");
  }

  @Test
  void holesThatArrivalsKeepFillingAreNotCompacted() {
    Game game = game();
    List<Entity> crowd = game.world.createMany(12_800, Position.class);
    game.system(
        "StateSystem",
        _ ->
            crowd.stream()
                .filter(it -> it.index() % 2 == 0 && !game.world.remove(it, Busy.class))
                .forEach(it -> game.world.add(it, Busy.class)));

    assertThat(game.play(21).census().totals().holeChunks().orElseThrow()).isGreaterThan(16);
    game.only("churn", "enableable");
    assertThat(Plan.of(game.diagnosis()).changes()).noneMatch(Change.Compact.class::isInstance);
  }

  @Test
  void holesAfterDeathsAreCompactedThoughASystemTagsEveryChunk() {
    Game game = game();
    for (int i = 0; i < 12_800; i++) {
      game.world.create(Soldier.class, new Expiry(i % 8 == 0 ? 1000 : 5));
    }
    game.expiring()
        .system("MarkSystem", _ -> game.world.query(Soldier.class).add(Busy.class))
        .system("UnmarkSystem", _ -> game.world.query(Soldier.class).remove(Busy.class))
        .play(20);

    Finding finding = game.only("holes", "compact");
    long before = game.totalBytes();
    game.world.compact();

    assertThat(finding.systems()).contains("ExpirySystem");
    assertThat(before - game.play(20).totalBytes())
        .isEqualTo(finding.ownSavesBytes())
        .isEqualTo((100 - 13) * CHUNK);
    assertThat(game.findings()).isEmpty();
  }

  @Test
  void reservedRoomIsTrimmedAndNoInlineCapacityIsAdvised() {
    Game game = game();
    List<Entity> probes = game.world.createMany(2000, Position.class, Sample.class);
    for (Entity probe : probes) {
      DynamicBuffer<Sample> samples = game.world.buffer(probe, Sample.class);
      samples.ensureCapacity(2048);
      IntStream.range(0, 60).forEach(i -> samples.add(new Sample(probe.index(), i)));
    }

    Finding finding = game.only("spare-capacity", "trim");
    long before = game.totalBytes();
    probes.forEach(probe -> game.world.buffer(probe, Sample.class).trimExcess());

    assertThat(before - game.totalBytes())
        .isEqualTo(finding.ownSavesBytes())
        .isEqualTo(2000L * (2048 - 60) * 8);
    assertThat(game.findings()).extracting(Finding::rule).doesNotContain(RuleId.SPARE_CAPACITY);
  }

  private Game clusters(int count, boolean filters) {
    Game game = game();
    IntStream.range(0, 4000)
        .forEach(i -> game.world.create(Position.class, new Cluster(i % count)));
    Query bodies = game.world.query(Position.class, Cluster.class);
    return game.system(
            "SolverSystem",
            _ ->
                IntStream.range(0, count)
                    .forEach(
                        i ->
                            (filters ? bodies.where(new Cluster(i)) : bodies)
                                .forEachChunk(_ -> {})))
        .play(12);
  }

  @Test
  void aSharedTypeThatAQueryFiltersByGetsFewerValuesAndStaysShared() {
    Game game = clusters(200, true);
    Finding finding = game.only("shared-fragmentation", "fewer-values");
    int advised = ((Change.Values) priceOf(finding).changes().getFirst()).buckets();
    Game fixed = clusters(advised, true);

    assertThat(advised).isGreaterThan(4);
    assertThat(finding.fix().text())
        .contains(advised + " would do", "SolverSystem filters by Cluster");
    assertThat(finding.otherWays()).isEmpty();
    assertThat(finding.walkers())
        .extracting(Finding.Walker::system)
        .containsExactly("SolverSystem");
    assertThat(game.totalBytes() - fixed.totalBytes())
        .isGreaterThanOrEqualTo(finding.ownSavesBytes());
    assertThat(fixed.findings()).isEmpty();
    assertThat(clusters(200, false).only("shared-fragmentation", "unshare").fix().cautions())
        .anyMatch(caution -> caution.contains("where(value)"));
  }

  private <H extends Record, S extends Record> Game bullets(
      H hit, Class<H> hits, S spark, Class<S> sparks) {
    Game game = game();
    return game.system(
            "GunSystem",
            frame -> {
              for (Entity bullet :
                  game.world.createMany(100, new Expiry(frame.number() + 20), hits, sparks)) {
                game.world.buffer(bullet, hits).add(hit).add(hit);
                game.world.buffer(bullet, sparks).add(spark).add(spark).add(spark);
              }
            })
        .expiring()
        .play(90);
  }

  @Test
  void bulletsThatSpillTwoBuffersEachGetInlineRoom() {
    Finding finding =
        bullets(new Hit(1), Hit.class, new Spark(1), Spark.class).only("buffer-churn", "inline");
    Game fixed = bullets(new InlineHit(1), InlineHit.class, new InlineSpark(1), InlineSpark.class);

    assertThat(finding.summary()).contains("GunSystem makes 200 allocations a frame");
    assertThat(editOf(finding))
        .contains(
            "+ @BufferElement(inlineCapacity = 2) record Hit",
            "+ @BufferElement(inlineCapacity = 3) record Spark");
    assertThat(fixed.perFrame(Event.SPILLED)).isEqualTo(priceOf(finding).gain().after()).isZero();
    assertThat(fixed.findings()).isEmpty();
  }

  private Game spawningWith20Types(boolean oneCall) {
    Game game = game();
    List<ComponentType> parts = types("Part", 20, ComponentKind.DATA);
    return game.system(
            "SpawnSystem",
            frame -> {
              List<Object> first = new ArrayList<>(oneCall ? parts : List.of());
              first.add(new Expiry(frame.number() + 10));
              for (Entity entity : game.world.createMany(200, first.toArray())) {
                (oneCall ? List.<ComponentType>of() : parts)
                    .forEach(part -> game.world.add(entity, part));
              }
            })
        .expiring()
        .play(30);
  }

  @Test
  void newEntitiesGetTheirTypesInOneCall() {
    Finding finding = spawningWith20Types(false).only("churn", "add-at-spawn");
    Game fixed = spawningWith20Types(true);

    assertThat(finding.summary())
        .contains("SpawnSystem makes 4,000 moves a frame", "200 new entities 20 types");
    assertThat(fixed.perFrame(Event.ADDED)).isEqualTo(priceOf(finding).gain().after()).isZero();
    assertThat(fixed.findings()).isEmpty();
  }

  @Test
  void aTagThatEntitiesGetAsTheyDieIsNotOneToGiveThemAtSpawn() {
    Game game = game();
    Deque<List<Entity>> waves = new ArrayDeque<>();
    game.system("SpawnSystem", _ -> waves.add(game.world.createMany(200, Position.class)))
        .system("BurySystem", _ -> game.world.query(Idle.class).destroy())
        .system(
            "DeathSystem",
            _ ->
                (waves.size() > 10 ? waves.remove() : List.<Entity>of())
                    .forEach(it -> game.world.add(it, Idle.class)))
        .play(80);

    assertThat(game.findings()).isEmpty();
  }

  @Test
  void aLevelThatLoadsInOneFrameIsNoChurn() {
    Game game = game();
    game.system(
            "LoadSystem",
            frame -> {
              for (int i = 0; frame.number() == 10 && i < 20_000; i++) {
                Entity prop = game.world.create(Position.class);
                game.world.add(prop, Busy.class);
                game.world.add(prop, Idle.class);
                game.world.remove(prop, Busy.class);
              }
            })
        .play(40);

    assertThat(game.findings()).isEmpty();
  }

  private Game agentsSwapping(int aFrame) {
    Game game = game();
    List<Entity> agents = game.world.createMany(10_000, Position.class, Idle.class);
    return game.system(
            "StateSystem",
            frame -> {
              for (int i = 0; i < aFrame; i++) {
                Entity agent = agents.get((int) (frame.number() / 2 * aFrame + i) % agents.size());
                boolean idle = game.world.remove(agent, Idle.class);
                game.world.remove(agent, Busy.class);
                game.world.add(agent, idle ? Busy.class : Idle.class);
              }
            })
        .play(40);
  }

  @Test
  void swappingTagsIsChurnFromOneEntityInAHundred() {
    assertThat(agentsSwapping(16).findings()).isEmpty();
    assertThat(agentsSwapping(90).findings()).isEmpty();

    Finding finding = agentsSwapping(100).only("churn", "enableable");
    assertThat(finding.subjectNames()).containsExactlyInAnyOrder("Idle", "Busy");
    assertThat(priceOf(finding).gain().before()).isEqualTo(200);
    assertThat(editOf(finding)).contains("+ @Enableable record Idle() {}");
    assertThat(String.join(" ", finding.fix().cautions()))
        .contains("add leaves a type switched off", "has is then always true");
  }

  @Test
  void changingWholeChunksByQueryCopiesNothingAndIsNoChurn() {
    Game game = game();
    game.world.createMany(5000, Position.class, new Cluster(0));
    game.system(
        "PhaseSystem",
        frame -> game.world.query(Cluster.class).set(new Cluster((int) frame.number())));

    assertThat(game.play(20).findings()).isEmpty();
  }

  @Test
  void theCautionsTellWhatTheEngineDoes() {
    World world = game().world;
    Entity agent = world.create(Position.class, Switched.class);
    world.setEnabled(agent, Switched.class, false);
    world.add(agent, Switched.class);

    assertThat(world.isEnabled(agent, Switched.class)).isFalse();
    assertThat(world.has(agent, Switched.class)).isTrue();
    assertThatIllegalArgumentException()
        .isThrownBy(() -> world.query(Position.class).where(new Position(0, 0, 0)));
    assertThatIllegalArgumentException().isThrownBy(() -> world.sharedValues(Position.class));
  }

  @Test
  void switchingAnEnableableTagIsNoChurn() {
    Game game = game();
    List<Entity> agents = game.world.createMany(1000, Position.class, Switched.class);
    game.system(
        "StateSystem",
        frame ->
            agents.forEach(
                it -> game.world.setEnabled(it, Switched.class, frame.number() % 2 == 0)));

    assertThat(game.play(20).findings()).isEmpty();
  }

  @Test
  void theEnginesOwnTagIsNeverAdvisedToBeEnableable() {
    Game game = game();
    List<Entity> pool = game.world.createMany(500, Position.class);
    game.system("HideSystem", _ -> pool.forEach(it -> game.world.add(it, Disabled.class)))
        .system("ShowSystem", _ -> pool.forEach(it -> game.world.remove(it, Disabled.class)));

    assertThat(game.play(12).only("churn", "none").fix().edits()).isEmpty();
  }

  private Game shots(boolean closes) {
    Game game = game();
    NativeLists lists = game.world.nativeLists();
    Deque<Entity> flying = new ArrayDeque<>();
    return game.system(
            "GunSystem",
            _ -> {
              for (int i = 0; i < 18; i++) {
                NativeListRef<Position> trail = lists.create(Position.class);
                lists.open(trail, Position.class).add(new Position(1, 2, 3));
                flying.add(game.world.create(new Shot(trail)));
              }
            })
        .system(
            "ImpactSystem",
            _ -> {
              while (flying.size() > 103) {
                if (closes) {
                  lists.close(game.world.get(flying.element(), Shot.class).trail());
                }
                game.world.destroy(flying.remove());
              }
            })
        .play(439);
  }

  @Test
  void listsThatNobodyClosesAreALeak() {
    Game game = shots(false);
    Finding finding = game.only("leak", "close");
    Game fixed = shots(true);

    assertThat(finding.summary()).startsWith("7,799 native lists of Position");
    assertThat(finding.systems()).containsExactly("GunSystem", "ImpactSystem");
    assertThat(game.totalBytes() - fixed.totalBytes())
        .isEqualTo(finding.ownSavesBytes())
        .isEqualTo(7799 * 8 * 12);
    assertThat(fixed.findings()).isEmpty();
    assertThat(Diagnosis.of(game.world.census()).whySkipped(RuleId.LEAK)).isPresent();
  }

  private Game voices(boolean cleansUp) {
    Game game = game();
    game.system(
            "SoundSystem",
            frame -> game.world.createMany(40, new Expiry(frame.number() + 5), Voice.class))
        .expiring();
    if (cleansUp) {
      game.system(
          "CleanupSystem", _ -> game.world.query(Destroyed.class, Voice.class).remove(Voice.class));
    }
    return game.play(101);
  }

  @Test
  void destroyedEntitiesThatNobodyCleansUpAreALeak() {
    Game game = voices(false);
    Finding finding = game.only("leak", "destroy");
    Game fixed = voices(true);

    assertThat(finding.summary()).startsWith("3,840 destroyed entities are waiting for cleanup");
    assertThat(editOf(finding))
        .contains("world.query(Destroyed.class, Voice.class)", "remove(Voice.class)");
    assertThat(game.totalBytes() - fixed.totalBytes())
        .isEqualTo(finding.ownSavesBytes())
        .isEqualTo(30 * CHUNK);
    assertThat(fixed.findings()).isEmpty();
  }

  @Test
  void aWaveOfDeathsThatASystemIsAboutToCleanUpIsNoLeak() {
    Game game = game();
    game.world.createMany(5000, new Expiry(19), Voice.class);
    game.system(
            "CleanupSystem",
            _ -> game.world.query(Destroyed.class, Voice.class).remove(Voice.class))
        .expiring();

    assertThat(game.play(20).census().totals().entities()).isEqualTo(5000);
    assertThat(game.findings()).isEmpty();
  }

  private Diagnosis decalsRecorded(long lifeFrames) {
    Game game = game();
    game.world.createMany(7200, Position.class, Soldier.class);
    Deque<Entity> decals = new ArrayDeque<>();
    game.system("DecalSystem", _ -> decals.add(game.world.create(Position.class, Idle.class)))
        .system(
            "FadeSystem",
            _ ->
                Optional.of(decals)
                    .filter(it -> it.size() > lifeFrames)
                    .ifPresent(it -> game.world.destroy(it.remove())));
    Path file = folder.resolve(lifeFrames + ".recording");
    try (Probe _ = Probe.record(game.simulation, file)) {
      game.play(7200);
    }
    return Diagnosis.of(Recordings.read(file, OpenOptions.DEFAULT, Progress.NONE).getFirst());
  }

  @Test
  void decalsThatNeverDieAreALeakInARecording() {
    Finding finding = Game.only(decalsRecorded(Long.MAX_VALUE), "leak", "destroy");

    assertThat(finding.summary())
        .startsWith("7,200 Idle entities have piled up")
        .contains("50% of the world");
    assertThat(finding.systems()).containsExactly("DecalSystem");
    assertThat(decalsRecorded(4000).findings()).isEmpty();
  }

  @Test
  void waypointsThatEveryCreepHasGoIntoABlob() {
    List<Waypoint> lane = IntStream.range(0, 24).mapToObj(i -> new Waypoint(i, 1)).toList();
    ComponentType rest = ComponentType.described("Creep", ComponentKind.DATA, Struct.ofSize(80));
    Game game = game();
    game.world
        .createMany(5000, rest, Waypoint.class)
        .forEach(creep -> lane.forEach(game.world.buffer(creep, Waypoint.class)::add));
    Game fixed = game();
    fixed.world.createMany(5000, rest, new OnLane(fixed.world.blobs().create(new Lane(lane))));

    Finding finding = game.only("repeated-data", "blob");
    // The blob also holds its list's length.
    assertThat(game.totalBytes() - fixed.totalBytes())
        .isEqualTo(finding.ownSavesBytes() - Integer.BYTES);
    assertThat(fixed.findings()).isEmpty();
  }

  @Test
  void stateThatASystemWritesIsNoRepeatedDataThoughItIsEqualEverywhere() {
    Game game = game();
    List<Entity> creeps = game.world.createMany(5000, Waypoint.class);
    creeps.forEach(
        creep ->
            IntStream.range(0, 24)
                .forEach(i -> game.world.buffer(creep, Waypoint.class).add(new Waypoint(i, 1))));
    game.system(
        "SwaySystem",
        frame ->
            creeps.forEach(
                it ->
                    game.world
                        .buffer(it, Waypoint.class)
                        .set(0, new Waypoint((float) frame.time(), 1))));

    assertThat(game.play(2).findings()).isEmpty();
  }

  @Test
  void nothingToFixSaysThatComponentObjectsAreNotMeasured() {
    Game game = game();
    game.world.createMany(1000, Position.class, new Mesh());

    assertThat(game.findings()).isEmpty();
    assertThat(WorldNotes.of(game.diagnosis()))
        .anyMatch(it -> it.startsWith("Not measured") && it.contains("Mesh"));
    assertThat(game.diagnosis().notLookedAt())
        .anyMatch(sentence -> sentence.startsWith("Not checked for churn"));
  }

  /** A game whose one system fills each buffer, and whose next reads and clears it. */
  private <T extends Record> Game clearing(Class<T> type, T element, int length) {
    Game game = game();
    List<Entity> units = game.world.createMany(5000, Position.class, type);
    Query all = game.world.query(type);
    return game.system(
            "FillSystem",
            _ ->
                units.forEach(
                    unit ->
                        IntStream.range(0, length)
                            .forEach(_ -> game.world.buffer(unit, type).add(element))))
        .system(
            "ApplySystem",
            _ -> all.entities().forEach(unit -> game.world.buffer(unit, type).clear()))
        .system("CountSystem", _ -> all.forEachChunk(_ -> {}))
        .play(3);
  }

  @Test
  void buffersThatAreFilledAndClearedInEachFrameKeepTheirInlineRoom() {
    Diagnosis diagnosis = clearing(Damage.class, new Damage(1, 2), 12).diagnosis();
    TypeInfo damage = BufferUsage.of(diagnosis.census()).getFirst().type();

    assertThat(diagnosis.findings()).isEmpty();
    assertThat(Plan.of(diagnosis).changes()).isEmpty();
    assertThat(diagnosis.notLookedAt())
        .anyMatch(it -> it.startsWith("Not checked for spare room in Damage"));
    assertThat(diagnosis.whySkipped(RuleId.BUFFER_OVERSIZED)).isEmpty();
    assertThat(
            new WhatIf(diagnosis.census())
                .predict(List.of(new Change.Inline(damage, 0)))
                .orElseThrow()
                .warnings())
        .singleElement()
        .asString()
        .startsWith("Damage is empty now");
    assertThat(
            Diagnosis.of(
                    new WhatIf(diagnosis.census())
                        .predict(List.of(Change.Compact.ALL))
                        .orElseThrow()
                        .after())
                .findings())
        .isEmpty();
  }

  @Test
  void spilledBuffersThatAreFilledAndClearedInEachFrameAreNotTrimmed() {
    Diagnosis diagnosis = clearing(Neighbour.class, new Neighbour(1), 60).diagnosis();

    assertThat(diagnosis.findings())
        .extracting(Finding::rule)
        .doesNotContain(RuleId.SPARE_CAPACITY);
    assertThat(Plan.of(diagnosis).changes()).noneMatch(Change.Trim.class::isInstance);
  }

  @Test
  void emptyBuffersThatNoQueryUsesAreOversizedWithACaution() {
    Game game = game();
    game.world.createMany(5000, Position.class, Damage.class);

    assertThat(game.only("buffer-oversized", "inline").fix().cautions())
        .anyMatch(it -> it.contains("fills and clears them"));
  }
}

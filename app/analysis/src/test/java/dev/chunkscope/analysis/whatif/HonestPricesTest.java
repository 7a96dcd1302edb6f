package dev.chunkscope.analysis.whatif;

import static dev.chunkscope.analysis.TestCensus.buffer;
import static dev.chunkscope.analysis.TestCensus.data;
import static dev.chunkscope.analysis.TestCensus.shared;
import static dev.chunkscope.analysis.TestCensus.tag;
import static org.assertj.core.api.Assertions.assertThat;

import dev.chunkscope.analysis.TestCensus;
import dev.chunkscope.analysis.diagnosis.Diagnosis;
import dev.chunkscope.analysis.diff.Diff;
import dev.chunkscope.analysis.ledger.WorldLedger;
import dev.chunkscope.analysis.usage.BufferUsage;
import dev.chunkscope.census.ArchetypeInfo;
import dev.chunkscope.census.BufferLengths;
import dev.chunkscope.census.Census;
import dev.chunkscope.census.TypeInfo;
import dev.chunkscope.census.build.BufferLengthsData.GroupData;
import dev.chunkscope.census.build.Origin;
import dev.chunkscope.census.build.TypeData;
import dev.chunkscope.component.ComponentKind;
import dev.chunkscope.world.World;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A change is priced for what it says, and for no more. */
class HonestPricesTest {
  private static final long CHUNK = 16_384;
  private static final TypeData PATH = buffer("Path", 8, 8);

  private static Prediction predict(Census world, String arguments) {
    List<Change> changes = new ChangeParser(world).parse(List.of(arguments.split(" ")));
    return new WhatIf(world).predict(changes).orElseThrow();
  }

  private static Census withHoles(int seed) {
    Random random = new Random(seed);
    try (World world = new ModelWorld(random).build(() -> random.nextInt(3))) {
      return world.census();
    }
  }

  private static Census paths(BufferLengths.Group... groups) {
    int count = (int) List.of(groups).stream().mapToLong(BufferLengths.Group::count).sum();
    return new TestCensus()
        .archetype(PATH)
        .groups(PATH, List.of(groups))
        .entities(count)
        .done()
        .build();
  }

  private static InlineSweep sweep(Census world) {
    return InlineSweep.of(world.rules(), BufferUsage.of(world).getFirst()).orElseThrow();
  }

  @Test
  void aChangeThatChangesNothingSavesNothing() {
    long holes = 0;
    for (int seed = 0; seed < 40; seed++) {
      Census world = withHoles(seed);
      List<Change> changes = new ArrayList<>();
      for (TypeInfo type : world.types()) {
        type.size().ifPresent(bytes -> changes.add(new Change.Size(type, bytes)));
        type.inlineCapacity().ifPresent(inline -> changes.add(new Change.Inline(type, inline)));
        if (type.is(ComponentKind.SHARED)) {
          changes.add(new Change.Values(type, 6));
          changes.add(new Change.Size(type, 99));
        }
      }

      Prediction same = new WhatIf(world).predict(changes).orElseThrow();

      assertThat(same.after().totals()).as("seed " + seed).isEqualTo(world.totals());
      assertThat(List.of(same.savesBytes(), same.ownSavesBytes())).containsOnly(0L);
      assertThat(same.changesNothing()).isTrue();
      holes += world.totals().holeChunks().orElseThrow();
    }
    assertThat(holes).isPositive();
  }

  @Test
  void aTrimMovesNoEntityAndASecondOneSavesNothing() {
    long saved = 0;
    for (int seed = 0; seed < 40; seed++) {
      Census world = withHoles(seed);
      List<Change.Trim> trims =
          BufferUsage.of(world).stream().map(it -> new Change.Trim(it.type())).toList();

      Prediction trimmed = new WhatIf(world).predict(trims).orElseThrow();

      assertThat(trimmed.after().totals().chunks()).isEqualTo(world.totals().chunks());
      assertThat(new WhatIf(trimmed.after()).predict(trims).orElseThrow().savesBytes()).isZero();
      saved += trimmed.savesBytes();
    }
    assertThat(saved).isPositive();
  }

  @Test
  void aFixOwnsWhatItSavesInTheSameWorldWithoutHoles() {
    int compared = 0;
    for (int seed = 0; seed < 60; seed++) {
      Census world = withHoles(seed);
      Census compacted = predict(world, "--compact").after();
      boolean hasMeta = world.archetypes().stream().anyMatch(ArchetypeInfo::isMeta);
      for (TypeInfo type : hasMeta ? List.<TypeInfo>of() : world.types()) {
        String fix = (type.is(ComponentKind.SHARED) ? "--unshare " : "--remove ") + type.name();

        assertThat(predict(world, fix).ownSavesBytes())
            .as("seed %s: %s", seed, fix)
            .isEqualTo(predict(compacted, fix).savesBytes());
        compared++;
      }
    }
    assertThat(compared).isGreaterThan(50);
  }

  @ParameterizedTest
  @CsvSource({"--size A=4, UNCHECKED", "--compact, FIXED"})
  void onlyACompactionFixesHoles(String arguments, Diff.Status status) {
    Census world = new TestCensus().archetype(data("A", 8)).chunks(100, 10).done().build();
    Prediction changed = predict(world, arguments);

    assertThat(Diff.of(Diagnosis.of(world), Diagnosis.of(changed.after()), changed).findings())
        .extracting(Diff.FindingChange::status)
        .containsExactly(status);
  }

  @Test
  void aCompactionOwnsTheHolesOfTheArchetypesThatItNames() {
    Census world =
        new TestCensus()
            .archetype(data("A", 8))
            .chunks(40, 64)
            .done()
            .archetype(data("B", 8))
            .chunks(10, 1)
            .done()
            .build();

    Prediction both = predict(world, "--compact=A --size B=4");

    assertThat(predict(world, "--compact=A").ownSavesBytes()).isEqualTo(20 * CHUNK);
    assertThat(predict(world, "--compact").ownSavesBytes()).isEqualTo(29 * CHUNK);
    assertThat(both.savesBytes()).isEqualTo(29 * CHUNK);
    assertThat(both.ownSavesBytes()).isEqualTo(20 * CHUNK);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          filled            | 20 | 32  | 12 | 24
          cloned            | 20 | 20  | 12 | 24
          cloned            | 20 | 20  | 2  | 20
          trimmed           | 10 | 10  | 2  | 10
          once 17 long      | 3  | 32  | 12 | 24
          once 17 long      | 3  | 32  | 17 | 17
          reserved          | 3  | 100 | 20 | 100
          reserved, doubled | 3  | 128 | 65 | 130
          """)
  void aBufferKeepsItsPastUnderAnotherInlineCapacity(
      String past, int length, int capacity, int inline, int expected) {
    Census world = paths(new GroupData(length, capacity, true, 1), new GroupData(40, 64, true, 1));

    Census after = predict(world, "--inline Path=" + inline).after();

    assertThat(BufferUsage.of(after).getFirst().lengths().groups().getFirst().capacity())
        .as(past)
        .isEqualTo(expected);
  }

  @Test
  void theLastOfTwoInlineCapacitiesIsTheOnlyOne() {
    Census world = paths(new GroupData(3, 32, true, 100), new GroupData(40, 64, true, 1));

    assertThat(predict(world, "--inline Path=40 --inline Path=8").changesNothing()).isTrue();
  }

  @Test
  void aLargerInlineCapacityDoesNotTrimReservedBuffers() {
    Census world = paths(new GroupData(60, 2048, true, 2000));

    // 88 B entities, 128 a chunk, become 504 B entities, 32 a chunk: 16 chunks become 63.
    assertThat(predict(world, "--inline Path=60").savesBytes()).isEqualTo(-47 * CHUNK);
    assertThat(predict(world, "--trim Path").savesBytes()).isEqualTo(2000L * (2048 - 60) * 8);
  }

  @Test
  void theBestCapacityHoldsWhatShrunkenBuffersOnceHeld() {
    InlineSweep sweep =
        sweep(paths(new GroupData(2, 16, true, 3000), new GroupData(8, 16, true, 1000)));

    assertThat(sweep.current().spilled()).isEqualTo(4000);
    assertThat(sweep.best().inlineCapacity()).isEqualTo(16);
  }

  @Test
  void theBestCapacityIsNeverWorseOnBothCounts() {
    TypeData path = buffer("Path", 12, 8);
    Census mixed =
        new TestCensus()
            .archetype(data("Position", 12), path)
            .lengths(path, Map.of(8, 7000, 100, 3000))
            .entities(10_000)
            .done()
            .build();
    assertThat(sweep(mixed).best().inlineCapacity()).isEqualTo(8);

    for (int seed = 0; seed < 40; seed++) {
      Census world = withHoles(seed);
      for (BufferUsage usage : BufferUsage.of(world)) {
        InlineSweep sweep = InlineSweep.of(world.rules(), usage).orElseThrow();
        assertThat(
                sweep.best().totalBytes() <= sweep.current().totalBytes()
                    || sweep.best().spilled() < sweep.current().spilled())
            .as("seed " + seed)
            .isTrue();
      }
    }
  }

  @Test
  void idleInlineRoomIsGivenUpDownToTheLength() {
    TypeData hop = buffer("Hop", 4, 32);
    InlineSweep sweep =
        sweep(
            new TestCensus()
                .archetype(hop)
                .lengths(hop, Map.of(10, 200_000))
                .entities(200_000)
                .done()
                .build());

    assertThat(sweep.best().inlineCapacity()).isEqualTo(10);
    assertThat(List.of(sweep.current().chunks(), sweep.best().chunks()))
        .containsExactly(1870L, 1563L);
  }

  @Test
  void aSharedTypeInBlobsCostsOneCopyOfEachValue() {
    Census world =
        new TestCensus().archetype(shared("Route", 1000)).everyCombination(2, 50).done().build();

    Prediction blobs = predict(world, "--to-blob Route");

    assertThat(blobs.savesBytes()).isEqualTo(49 * CHUNK - 50 * 1000);
    assertThat(WorldLedger.totalBytes(blobs.after())).isEqualTo(CHUNK + 50 * 1000);
  }

  @Test
  void aPatternNamesTheUsersTypesThatSuitTheChange() {
    TestCensus world = new TestCensus();
    TypeData unit = data("StateMachine", 8);
    for (int state = 0; state < 40; state++) {
      world.add(5, unit, tag("State" + state), tag("Static").withOrigin(Origin.UNITY));
    }

    Prediction merged = predict(world.build(), "--one-value sta*");

    assertThat(merged.changes().getFirst().types()).hasSize(40);
    assertThat(merged.touchedAfter().chunks()).isEqualTo(2);
    assertThat(merged.warnings()).isEmpty();
  }

  @Test
  void aChangeToATypeThatIsNotTheUsersWarns() {
    TypeData section = shared("Unity.Entities.SceneSection", 20).withOrigin(Origin.UNITY);
    Census world = new TestCensus().archetype(section).everyCombination(1, 9).done().build();

    assertThat(predict(world, "--unshare SceneSection").warnings())
        .singleElement()
        .asString()
        .startsWith("SceneSection is Unity's type");
    assertThat(predict(world, "--values SceneSection=2").warnings()).isEmpty();
  }

  @Test
  void aRefusalNamesItsChangeAndItsReason() {
    TypeData mesh = TypeData.of("Mesh", ComponentKind.SHARED);
    Census world = new TestCensus().archetype(mesh).everyCombination(1, 2).done().build();
    Change unshare = new Change.Unshare(mesh);

    assertThat(new WhatIf(world).predict(List.of(Change.Compact.ALL, unshare)))
        .isEqualTo(new Refusal(Optional.of(unshare), new Refusal.NeedsSize(mesh)));
  }
}

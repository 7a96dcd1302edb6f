package dev.chunkscope.analysis.diff;

import static dev.chunkscope.analysis.TestCensus.buffer;
import static dev.chunkscope.analysis.TestCensus.data;
import static dev.chunkscope.analysis.TestCensus.shared;
import static dev.chunkscope.analysis.TestCensus.tag;
import static org.assertj.core.api.Assertions.assertThat;

import dev.chunkscope.analysis.TestCensus;
import dev.chunkscope.analysis.ledger.Ledger;
import dev.chunkscope.census.Census;
import dev.chunkscope.census.TypeInfo;
import dev.chunkscope.census.build.TypeData;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class DiffTest {
  private static final int CHUNK = 16_384;
  private static final TypeData UNIT = data("Unit", 24);
  private static final List<TypeData> TAGS =
      List.of(tag("A"), tag("B"), tag("C"), tag("D"), tag("E"));

  private static TestCensus tinted(int values) {
    return new TestCensus().archetype(UNIT, shared("Tint", 4)).everyCombination(1, values).done();
  }

  private static Diff diff(TestCensus before, TestCensus after) {
    return Diff.of(before.build(), after.build());
  }

  private static List<String> rows(Diff diff) {
    return diff.rows().stream()
        .map(
            row ->
                String.join(
                    " | ",
                    row.name(),
                    row.kind().label(),
                    String.join("; ", row.typeChanges()),
                    row.reason()))
        .toList();
  }

  @Test
  void aTypeThatChangedKindStillPairs() {
    Diff diff =
        diff(
            tinted(500).add(9, data("Rock", 4)),
            new TestCensus().add(500, UNIT, data("Tint", 4)).add(9, data("Rock", 4)));

    assertThat(rows(diff))
        .containsExactly(
            "Unit · Tint | changed | Tint: shared → data | −7.8 MiB split by shared values");
    assertThat(diff.bytesFromPacking()).isEqualTo(-496L * CHUNK);
    assertThat(diff.allRows()).hasSize(2);
    assertThat(diff.findings())
        .extracting(Diff.FindingChange::status)
        .containsExactly(Diff.Status.FIXED);
  }

  @Test
  void fewerEntitiesAreNotBetterPacking() {
    Diff diff = diff(tinted(500), tinted(200));

    assertThat(rows(diff))
        .containsExactly("Unit · Tint | changed |  | −4.7 MiB split by shared values");
    assertThat(diff.bytesFromEntities()).isEqualTo(-300L * CHUNK);
    assertThat(diff.findings())
        .extracting(Diff.FindingChange::status)
        .containsExactly(Diff.Status.REMAINING);
  }

  @Test
  void survivorsInAsManyChunksAreWorse() {
    Diff diff =
        diff(
            new TestCensus().add(12_800, UNIT),
            new TestCensus().archetype(UNIT).chunks(100, 1).done());

    assertThat(rows(diff))
        .containsExactly(
            "Unit | changed |  | +1.5 MiB holes; −1.2 MiB entity cap; −396.9 KiB data");
    assertThat(diff.rows().getFirst().isWorse()).isTrue();
    assertThat(diff.findings())
        .extracting(Diff.FindingChange::status)
        .containsExactly(Diff.Status.NEW);
  }

  @Test
  void spillsInTheSameChunksAreNamedAsSuch() {
    assertThat(rows(diff(paths(2), paths(9))))
        .containsExactly(
            "Unit · Path | changed |  | +3.5 KiB spilled data; +2.7 KiB spare capacity; −800 B data");
    assertThat(rows(diff(paths(9), paths(2))))
        .containsExactly(
            "Unit · Path | changed |  | −3.5 KiB spilled data; −2.7 KiB spare capacity; +800 B data");
  }

  private static TestCensus paths(int length) {
    TypeData path = buffer("Path", 4, 3);
    return new TestCensus()
        .archetype(UNIT, path)
        .entities(100)
        .lengths(path, Map.of(length, 100))
        .done();
  }

  @Test
  void aFamilyThatMergedIsOneRow() {
    TestCensus fixed =
        new TestCensus()
            .add(
                32,
                UNIT,
                tag("A").withEnableable(true),
                tag("B").withEnableable(true),
                buffer("Buff", 4, 3));

    assertThat(rows(diff(new TestCensus().combinations(1, UNIT, TAGS), fixed)))
        .containsExactly(
            "Unit family | merged | A, B: now enableable; C, D, E: removed; Buff: added | −492.1 KiB tag variants");
  }

  @Test
  void aFamilyWhoseEntitiesAllCarryEveryTagIsOneRow() {
    TestCensus fixed =
        new TestCensus()
            .add(32, Stream.concat(Stream.of(UNIT), TAGS.stream()).toArray(TypeInfo[]::new));

    assertThat(rows(diff(new TestCensus().combinations(1, UNIT, TAGS), fixed)))
        .containsExactly("Unit family | merged |  | −492.1 KiB tag variants");
  }

  @Test
  void theHalvesOfASplitEntityAreNotMoreEntities() {
    TypeData brain = data("Brain", 1592);
    Diff diff =
        diff(
            new TestCensus().add(1000, UNIT, brain),
            new TestCensus().add(1000, UNIT).add(1000, brain));

    assertThat(diff.rows()).extracting(DiffRow::kind).containsExactly(DiffRow.Kind.SPLIT);
    assertThat(diff.bytesFromEntities()).isZero();
  }

  @Test
  void theHalvesOfASplitPairThoughTheyGainedALink() {
    TypeData brain = data("Brain", 1592);
    TestCensus split =
        new TestCensus().add(1000, UNIT, data("Body", 8)).add(1000, brain, data("Body", 8));

    assertThat(rows(diff(new TestCensus().add(1000, UNIT, brain, data("Stats", 640)), split)))
        .singleElement()
        .asString()
        .contains("split | Stats: removed; Body: added | −601.6 KiB data");
  }

  @Test
  void anArchetypeThatWentWithItsTypeDidNotMerge() {
    TestCensus before = new TestCensus().add(5, UNIT).add(5, UNIT, tag("A")).add(5, UNIT, tag("B"));

    assertThat(diff(before, new TestCensus().add(5, UNIT)).rows())
        .extracting(DiffRow::kind)
        .containsExactly(DiffRow.Kind.REMOVED, DiffRow.Kind.REMOVED);
  }

  @Test
  void unrelatedArchetypesComeAndGo() {
    TypeData place = data("Place", 12);
    TestCensus before =
        new TestCensus().add(1000, place, data("Bullet", 4)).add(0, place, data("Smoke", 4));
    TestCensus after =
        new TestCensus().add(0, place, data("Bullet", 4)).add(5, place, data("Smoke", 4));

    assertThat(rows(diff(before, after)))
        .containsExactly(
            "Place · Bullet | removed |  | −101.6 KiB entity cap; −23.4 KiB data",
            "Place · Smoke | added |  | +15.4 KiB last chunk");
  }

  @Test
  void aFindingIsNotFixedByLosingItsFigures() {
    Diff diff = diff(tinted(500), new TestCensus().add(500, TypeData.unknown("0x1")));

    assertThat(diff.findings())
        .extracting(Diff.FindingChange::status)
        .containsExactly(Diff.Status.UNCHECKED);
  }

  @Test
  void everyArchetypeOfRandomWorldsIsInOneRow() {
    Random random = new Random(2);
    for (int round = 0; round < 100; round++) {
      Census before = randomWorld(random);
      Census after = randomWorld(random);
      Diff diff = Diff.of(before, after);

      assertThat(diff.allRows().stream().flatMap(row -> row.beforeArchetypes().stream()))
          .containsExactlyInAnyOrderElementsOf(before.archetypes());
      assertThat(diff.allRows().stream().flatMap(row -> row.afterArchetypes().stream()))
          .containsExactlyInAnyOrderElementsOf(after.archetypes());
      assertThat(diff.allRows().stream().map(DiffRow::causes).reduce(Ledger.EMPTY, Ledger::plus))
          .isEqualTo(diff.causes());
      assertThat(diff.bytesChange())
          .isEqualTo(after.totals().allocatedBytes() - before.totals().allocatedBytes());
      assertThat(Diff.of(before, before).rows()).isEmpty();
    }
  }

  private static Census randomWorld(Random random) {
    TestCensus world = new TestCensus();
    for (int subset : random.ints(random.nextInt(12), 0, 1 << 7).distinct().toArray()) {
      world.add(
          random.nextInt(1, 900),
          IntStream.range(0, 7)
              .filter(bit -> (subset >> bit & 1) == 1)
              .mapToObj(bit -> bit < 3 ? TAGS.get(bit) : data("D" + bit, 40))
              .toArray(TypeInfo[]::new));
    }
    return world.build();
  }
}

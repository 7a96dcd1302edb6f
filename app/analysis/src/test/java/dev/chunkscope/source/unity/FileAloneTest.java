package dev.chunkscope.source.unity;

import static dev.chunkscope.source.unity.TestGame.BRAIN;
import static dev.chunkscope.source.unity.TestGame.HEALTH;
import static dev.chunkscope.source.unity.TestGame.POSITION;
import static dev.chunkscope.source.unity.TestGame.PREFAB;
import static dev.chunkscope.source.unity.TestGame.SKIN;
import static dev.chunkscope.source.unity.TestGame.TEAM;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.chunkscope.census.ArchetypeInfo;
import dev.chunkscope.census.Census;
import dev.chunkscope.census.TypeInfo;
import dev.chunkscope.component.ComponentKind;
import dev.chunkscope.input.InputException;
import dev.chunkscope.layout.ChunkRules;
import dev.chunkscope.source.OpenOptions;
import dev.chunkscope.source.unity.dotnet.Bytes;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.OptionalInt;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What a scene gives without its assemblies. */
class FileAloneTest {
  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(ints = {73, 75, 76, 77, 78})
  void countsAreKnownAndSizesAreNot(int format) {
    Census census = open(TestGame.battle(format));

    ArchetypeInfo units = census.archetypes().get(2);
    assertThat(census.totals().entities()).isEqualTo(45);
    assertThat(units.chunks()).isEqualTo(4);
    assertThat(units.segments()).hasValue(3);
    assertThat(units.entitiesInSegment(0)).isEqualTo(36);
    assertThat(units.spillsIn(0)).isEqualTo(2);
    assertThat(units.totals().heapBufferBytes()).isEqualTo((16 + 8) * 12);
    // 34 entities take 320 + 13,632 + 2,176 B, and 35 would take 16,576.
    assertThat(units.capacity()).isEqualTo(format <= 76 ? OptionalInt.of(34) : OptionalInt.empty());
    assertThat(units.entityBytes()).isEmpty();
    assertThat(units.totals().strandedBuffers()).isEmpty();
    assertThat(units.firstEntity().orElseThrow().linked()).isEmpty();
    assertThat(units.types())
        .extracting(type -> type.kind().map(ComponentKind::label).orElse("?"))
        .containsExactly("?", "?", "shared", "shared", "chunk");
    assertThat(units.types().getFirst().name()).isEqualTo("0x%016x".formatted(BRAIN.hash()));
    assertThat(census.outside().blobBytes()).isEqualTo(48);
    assertThat(census.rules().maxEntities()).isEqualTo(format == 73 ? ChunkRules.NO_CAP : 128);
    assertThat(census.notes())
        .satisfiesExactly(
            sizes -> assertThat(sizes).contains("--assemblies"),
            names -> assertThat(names).contains("6 types", "--type-names"));
  }

  @Test
  void format76MayLackCapacities() {
    TestScene scene = new TestScene(76).withoutCapacities().archetype(HEALTH).chunk(3);

    assertThat(open(scene).archetypes().getFirst().capacity()).isEmpty();
  }

  @Test
  void aSavedWorldNamesItsOwnTypesAndIsNotBaked() {
    TestScene scene =
        new TestScene(78)
            .archetype(HEALTH, POSITION)
            .chunk(1)
            .naming(HEALTH, "Game.Box`1[[Game.Hp, Game]]")
            .naming(POSITION, "Game.Position");

    Census census = open(scene);

    assertThat(census.types())
        .extracting(TypeInfo::name)
        .containsExactly("Game.Box<Game.Hp>", "Game.Position");
    assertThat(census.baked()).isFalse();
  }

  @Test
  void aLogBesideTheFileNamesTypesHoweverItWasSaved() {
    new Bytes()
        .text(
            "\uFEFF"
                + logLine(PREFAB, "Unity.Entities.Prefab")
                + " \r\n\r\nExported Types\r\n"
                + logLine(HEALTH, "Game.Health"))
        .writeTo(folder.resolve("exportedtypes.LOG"));

    Census census = open(new TestScene(78).archetype(HEALTH, PREFAB).chunk(1));

    assertThat(census.types())
        .extracting(TypeInfo::name)
        .containsExactly("Game.Health", "Unity.Entities.Prefab");
    assertThat(census.archetypes().getFirst().isPrefab()).isTrue();
  }

  @Test
  void twoTypesOfOneNameStayApart() {
    Path log =
        new Bytes()
            .text(logLine(HEALTH, "Twin") + "\n" + logLine(BRAIN, "Twin"))
            .writeTo(folder.resolve("names.txt"));
    Path file =
        new TestScene(78)
            .archetype(HEALTH)
            .chunk(1)
            .archetype(BRAIN)
            .chunk(1)
            .bytes()
            .writeTo(folder.resolve("a"));

    Census census = Opening.read(file, OpenOptions.DEFAULT.withTypeNames(log)).getFirst();

    assertThat(census.types())
        .extracting(TypeInfo::name)
        .containsExactly("Twin", "Twin (0x%016x)".formatted(BRAIN.hash()));
  }

  @Test
  void aLogWithoutTypesIsAnErrorIfGivenAndAWarningIfFound() {
    Path log = new Bytes().text("Build succeeded").writeTo(folder.resolve("ExportedTypes.log"));

    assertThat(open(TestGame.battle(78)).notes().getLast()).contains("Warning", "names no types");
    assertThatThrownBy(() -> Opening.read(folder, OpenOptions.DEFAULT.withTypeNames(log)))
        .isInstanceOf(InputException.class)
        .hasMessageStartingWith(log + ": names no types");
  }

  @Test
  void segmentsThatCanBeReadInTwoWaysAreUnknown() {
    // The slots are 0 1 0 0 1 2. Either archetype may own the type that has only its default.
    TestScene scene = new TestScene(78);
    int red = scene.value(TEAM, new Bytes().i32(1));
    int blue = scene.value(TEAM, new Bytes().i32(2));
    scene.archetype(PREFAB, TEAM).chunk(1, 0).chunk(1, red);
    scene.archetype(SKIN, TEAM).chunk(1, 0, 0).chunk(1, 0, 0);
    scene.archetype(TEAM).chunk(1, red).chunk(1, blue);

    Census census = open(scene);

    assertThat(census.archetypes())
        .extracting(ArchetypeInfo::segments)
        .containsExactly(OptionalInt.empty(), OptionalInt.of(1), OptionalInt.of(2));
    assertThat(census.notes())
        .anyMatch(note -> note.contains("segments of 1 archetype are unknown"));
  }

  @Test
  void aSearchWithTooManyAnswersIsGivenUpAndGuessesNothing() {
    // Any 30 of the first 60 archetypes could own the 30 empty slots.
    TestScene scene = new TestScene(78);
    int red = scene.value(TEAM, new Bytes().i32(1));
    for (int hash = 0; hash < 60; hash++) {
      scene.archetype(TestType.data(hash, 0)).chunk(1, new int[hash % 2]);
    }
    scene.archetype(TEAM).chunk(1, red);

    List<ArchetypeInfo> archetypes = open(scene).archetypes();

    assertThat(archetypes.subList(0, 60))
        .allMatch(
            each -> each.segments().equals(OptionalInt.of(1)) && each.sharedTypes().isEmpty());
    assertThat(archetypes.getLast().segments()).isEmpty();
  }

  @Test
  void segmentsOfRandomScenesAreRightWhereverTheyAreKnown() {
    Random random = new Random(6);
    int known = 0;
    int all = 0;
    for (int round = 0; round < 100; round++) {
      TestScene scene = new TestScene(78);
      // Types 0 and 1 have three values each. Types 2 and 3 only ever have their default.
      IntStream.range(0, 6).forEach(value -> scene.managedValue(TestType.data(value / 3, 0)));
      List<Integer> expected = new ArrayList<>();
      for (int archetype = 0; archetype < 6; archetype++) {
        int[] shared = IntStream.range(0, 4).filter(_ -> random.nextBoolean()).toArray();
        scene.archetype(
            IntStream.concat(IntStream.of(100 + archetype), IntStream.of(shared))
                .mapToObj(hash -> TestType.data(hash, 0))
                .toArray(TestType[]::new));
        Set<String> segments = new HashSet<>();
        for (int chunks = random.nextInt(1, 5); chunks > 0; chunks--) {
          int[] slots =
              IntStream.of(shared)
                  .map(
                      type ->
                          type > 1 || random.nextInt(5) == 0 ? 0 : 3 * type + random.nextInt(1, 4))
                  .toArray();
          scene.chunk(1, slots);
          segments.add(Arrays.toString(slots));
        }
        expected.add(segments.size());
      }
      List<ArchetypeInfo> read = open(scene).archetypes();
      for (int i = 0; i < read.size(); i++, all++) {
        if (read.get(i).segments().isPresent()) {
          assertThat(read.get(i).segments()).as("round %s", round).hasValue(expected.get(i));
          known++;
        }
      }
    }
    assertThat(known).isGreaterThan(all * 3 / 4);
  }

  @ParameterizedTest
  @ValueSource(ints = {57, 74, 80})
  void anUnknownFormatIsRefusedByNumber(int format) {
    assertThatThrownBy(() -> open(new TestScene(format)))
        .isInstanceOf(InputException.class)
        .hasMessageContainingAll("scene.0.entities", "format " + format + " is not known");
  }

  @Test
  void format79OpensWithANoteAndIsNotCalledDamagedWithoutOne() throws IOException {
    Census census = open(TestGame.battle(79));
    byte[] changed = TestGame.battle(79).bytes().toArray();
    changed[152]++;

    assertThat(census.totals().entities()).isEqualTo(45);
    assertThat(census.notes().getFirst())
        .startsWith("No real file of Unity format 79 has been seen");
    Path file = Files.write(folder.resolve("changed"), changed);
    assertThatThrownBy(() -> Opening.read(file))
        .hasMessageContaining("may be the format that has changed");
  }

  @Test
  void theNullThatAReleasePlayerWritesIsNoName() {
    Census census =
        open(new TestScene(77).archetype(TestGame.HEALTH).chunk(1).naming(TestGame.HEALTH, "null"));

    assertThat(census.types()).noneMatch(TypeInfo::isNamed);
    assertThat(census.baked()).isFalse();
  }

  @Test
  void aCutFileSaysSo() throws IOException {
    byte[] whole = TestGame.battle(78).bytes().toArray();
    Path file = Files.write(folder.resolve("cut"), Arrays.copyOf(whole, whole.length / 2));

    assertThatThrownBy(() -> Opening.read(file))
        .isInstanceOf(InputException.class)
        .hasMessageStartingWith(file + ": cut short or damaged");
  }

  private static String logLine(TestType type, String name) {
    return "0x%016x - %22s - %s".formatted(type.hash(), Long.toUnsignedString(type.hash()), name);
  }

  private Census open(TestScene scene) {
    return Opening.read(scene.bytes().writeTo(folder.resolve("scene.0.entities"))).getFirst();
  }
}

package dev.chunkscope.source.capture;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import dev.chunkscope.census.Activity;
import dev.chunkscope.census.ArchetypeInfo;
import dev.chunkscope.census.Census;
import dev.chunkscope.census.TypeInfo;
import dev.chunkscope.census.build.ActivityData;
import dev.chunkscope.census.build.Origin;
import dev.chunkscope.census.build.OutsideMemoryData;
import dev.chunkscope.census.build.Role;
import dev.chunkscope.census.build.TypeData;
import dev.chunkscope.input.InputException;
import dev.chunkscope.input.InputFile;
import dev.chunkscope.input.Progress;
import dev.chunkscope.samples.Samples;
import dev.chunkscope.source.Mutations;
import dev.chunkscope.system.Simulation;
import dev.chunkscope.world.World;
import dev.chunkscope.world.WorldOptions;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CapturesTest {
  private static final String TYPED =
      """
      {"chunkscopeCapture": 1, "worlds": [{
        "name": "Arena",
        "types": [
          {"name": "Position", "kind": "data", "size": 12},
          {"name": "Path", "kind": "buffer", "size": 12, "inline": 8},
          {"name": "Team", "kind": "shared", "size": 4},
          {"name": "Skin", "kind": "shared"}],
        "archetypes": [
          {"types": ["Position", "Path", "Team"], "chunks": [
            {"entities": 100, "shared": [0], "buffers": {"Path": [{"length": 3, "count": 98}, {"length": 20, "count": 2}]}},
            {"entities": 1, "shared": [1], "buffers": {"Path": [{"length": 0, "capacity": 16}]}}]},
          {"types": ["Skin"], "chunks": [{"entities": 5, "shared": [2]}]}]
      }]}
      """;

  @TempDir Path folder;

  @Test
  void anyCensusComesBackWithTheSameFigures() {
    List<Census> worlds =
        LongStream.range(0, 200).mapToObj(seed -> new RandomCensus(seed).build()).toList();

    Captures.write(worlds, file());

    assertThat(Captures.read(InputFile.of(file()), Progress.NONE))
        .map(CensusDump::of)
        .isEqualTo(worlds.stream().map(CensusDump::of).toList());
    assertThat(folder.toFile().list()).containsExactly("capture.json");
  }

  @Test
  void aRunningWorldComesBackWithTheSameFigures() {
    Simulation game = Samples.named("battlefield").orElseThrow().start(WorldOptions.defaults());
    try (World world = game.world()) {
      game.update(Samples.TIME_STEP);
      Census census = world.census();

      Captures.write(List.of(census), file());

      assertThat(CensusDump.of(Captures.read(InputFile.of(file()), Progress.NONE).getFirst()))
          .isEqualTo(CensusDump.of(census));
    }
  }

  @Test
  void aCaptureThatStatesNoRolesHasThemFromItsNames() throws IOException {
    Census census =
        read(
            """
            {"chunkscopeCapture": 1, "worlds": [{
              "types": [
                {"name": "Zoo.Health", "kind": "data", "size": 4},
                {"name": "Zoo.Prefab", "kind": "tag"},
                {"name": "Zoo.Residue", "kind": "data", "size": 8},
                {"name": "Unity.Entities.CleanupEntity", "kind": "tag"},
                {"name": "Unity.Entities.OmitLinkedEntityGroupFromPrefabInstance", "kind": "tag"}],
              "archetypes": [
                {"types": ["Zoo.Health", "Zoo.Residue", "Zoo.Prefab", "Unity.Entities.OmitLinkedEntityGroupFromPrefabInstance"]},
                {"types": ["Zoo.Residue", "Unity.Entities.CleanupEntity"]}]}]}
            """);

    assertThat(census.types())
        .allMatch(TypeInfo::isCSharp)
        .extracting(TypeInfo::isBuiltIn, type -> TypeData.from(type).role())
        .containsExactly(
            tuple(true, Role.CLEANUP_MARKER),
            tuple(true, Role.OMIT_LINKS),
            tuple(false, Role.NONE),
            tuple(false, Role.NONE),
            tuple(false, Role.CLEANUP));
  }

  @Test
  void aCaptureOfTheFirstReleaseOpensWhole() throws Exception {
    Census census = committed("release-1.0.0.json");

    // 100 of each team fit a chunk each. The prefab and the two meta entities take two more.
    assertThat(census.totals().chunks()).isEqualTo(4);
    assertThat(census.totals().heapBufferBytes()).isEqualTo(10 * 16 * 12);
    assertThat(census.types())
        .filteredOn(type -> TypeData.from(type).role() != Role.NONE)
        .extracting(TypeInfo::name)
        .containsExactly("ChunkHeader", "Prefab");
  }

  @Test
  void whatACaptureStatesWinsOverNames() throws Exception {
    Census census = committed("with-roles.json");

    assertThat(census.types())
        .extracting(type -> TypeData.from(type).role(), type -> TypeData.from(type).origin())
        .containsExactly(
            tuple(Role.CLEANUP, Origin.UNITY_GAME.in("Game")),
            tuple(Role.CLEANUP_MARKER, Origin.ENGINE),
            tuple(Role.NONE, Origin.JAVA_GAME));
    assertThat(OutsideMemoryData.from(census.outside()).blobUses())
        .containsExactly(new OutsideMemoryData.BlobUse(List.of("Game.Sound"), 1, 64));
    Activity activity = census.activity().orElseThrow();
    assertThat(activity.flows())
        .containsExactly(new ActivityData.FlowData("Play", "00000000000000ab", 1, 0, 5, 0));
    assertThat(activity.moves())
        .containsExactly(
            new ActivityData.MoveData(
                "Play", Optional.empty(), Optional.of("00000000000000ab"), 5, 0));
    assertThat(activity.filters())
        .containsExactly(new ActivityData.SharedFilterData("Mix", "Bus", 60));
  }

  private static Census committed(String name) throws Exception {
    return Captures.read(
            InputFile.of(Path.of(CapturesTest.class.getResource(name).toURI())), Progress.NONE)
        .getFirst();
  }

  @Test
  void whatIsLeftOutFollowsFromUnitysRules() throws IOException {
    ArchetypeInfo units = read(TYPED).archetypes().getFirst();

    // 122 entities take 1,024 + 1,472 + 13,696 B, and 123 would take 16,384.
    assertThat(units.capacity()).hasValue(122);
    assertThat(units.totals().sharedSplitChunks()).hasValue(1);
    assertThat(List.of(units.spillsIn(0), units.spillsIn(1))).containsExactly(2, 1);
    assertThat(units.totals().heapBufferBytes()).isEqualTo((32 + 32 + 16) * 12);
    assertThat(units.totals().strandedBuffers()).hasValue(1);
  }

  @Test
  void aCaptureAsPeopleSaveItReadsTheSame() throws IOException {
    String reordered =
        TYPED
            .replace("\"chunkscopeCapture\": 1, ", "")
            .replace("\n}]}", ", \"frame\": null, // ours\n}], \"ChunkscopeCapture\": 1}");
    String messy =
        "\uFEFF\n"
            + reordered
                .replaceAll("(\\d+)", "\"$1\"")
                .replace("kind", "KIND")
                .replace("\"Team\"]", "\" TEAM\"]")
                .replace("\"data", "\"Data")
                .replace("\n", "\r\n");

    assertThat(CensusDump.of(read(messy))).isEqualTo(CensusDump.of(read(TYPED)));
  }

  @Test
  void aStatedCapacityWinsWithANoteThatSavingDoesNotRepeat() throws IOException {
    Captures.write(
        List.of(read(TYPED.replace("[\"Skin\"],", "[\"Skin\"], \"capacity\": 2000,"))), file());

    Census census = Captures.read(InputFile.of(file()), Progress.NONE).getFirst();

    assertThat(census.archetypes().getLast().capacity()).hasValue(2000);
    assertThat(census.notes()).singleElement().asString().contains("states for 1 archetype");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
      Capture": 1       | Capture": 2, "new": 0 | : capture format "2" is not known
      Capture": 1       | Capture": NaN    | : capture format "" is not known
          "inline"          | "inlin"          | :5: unknown key "inlin". Did you mean "inline"?
      "data"            | "date"           | :4: unknown kind "date". Did you mean "data"?
      "size": 4         | "size": -4       | :6: "size" must be a whole number from 0
      "size": 4         | "size": 4, "Size": 8 | :6: "Size" is given twice
      "name": "Skin"    | "name": "Team"   | :7: two types go by "Team"
      ["Position",      | ["Postion",      | :9: unknown type "Postion". Did you mean "Position"?
      ["Position",      | ["Path",         | :9: the archetype lists Path twice
      ["Skin"]          | ["Team", "Position", "Path"] | :12: archetype 1 has the same types as archetype 0
      ["Skin"]          | ["Skin"], "capacity": 3000 | :12: 3000 entities of 8 B do not fit
      "inline": 8       | "inline": 8000   | :9: An entity with these types does not fit a chunk
      , "inline": 8     | ``               | :10: the lengths of Path mean nothing without
      "entities": 5     | "entities": 129  | :12: the chunk has 129 entities, but its capacity is 128
      "shared": [2]     | "shared": []     | :12: "shared" needs one id for each
      "shared": [2]     | "shared": [1]    | :12: shared value 1 is used for both Team and Skin
      "count": 98       | "count": 97      | :10: Path has 99 buffers for 100 entities
      "length": 0       | "length": 17     | :11: a buffer's length of 17 is more than its capacity of 16
      "Arena",          | "Arena"          | :3: not valid JSON
      """)
  void aMistakeIsNamedWithItsLine(String right, String wrong, String message) {
    assertThatThrownBy(() -> read(TYPED.replace(right, wrong)))
        .isInstanceOf(InputException.class)
        .hasMessageStartingWith(file() + message);
  }

  @Test
  void aCutCaptureSaysSo() {
    for (int length = TYPED.indexOf('['); length < TYPED.lastIndexOf('}'); length++) {
      String cut = TYPED.substring(0, length);
      assertThatThrownBy(() -> read(cut))
          .as(cut)
          .isInstanceOf(InputException.class)
          .hasMessageEndingWith("the capture is cut short.");
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "",
        "name: Skirmish",
        "{\"name\": \"chunkscopeCapture\", \"components\": {\"chunkscopeCapture\": 4}}",
        "[1]"
      })
  void otherFilesAreNotTakenForCaptures(String text) throws IOException {
    assertThat(Captures.recognises(InputFile.of(Files.writeString(file(), text)))).isFalse();
  }

  @Test
  void aFailedWriteLeavesNothingBehind() throws IOException {
    Files.createDirectories(file().resolve("inside"));

    assertThatThrownBy(() -> Captures.write(List.of(new RandomCensus(0).build()), file()))
        .isInstanceOf(InputException.class)
        .hasMessageContaining("cannot be written");
    assertThat(folder.toFile().list()).containsExactly("capture.json");
  }

  @Test
  void theManualsExampleOpens() throws IOException {
    String manual = Files.readString(Path.of("../../docs/captures.md"));
    int start = manual.indexOf("```json") + "```json".length();

    assertThat(read(manual.substring(start, manual.indexOf("```", start))).totals().entities())
        .isEqualTo(101);
  }

  @Test
  void damagedBytesEndInAResultOrAClearError() throws IOException {
    Captures.write(List.of(new RandomCensus(4).build()), file());

    Mutations.tryOn(Files.readAllBytes(file()), this::isRefused);
  }

  /**
   * Most damage to the bytes breaks the JSON. This keeps it whole, to reach the checks behind it.
   */
  @Test
  void wrongValuesEndInAResultOrAClearError() throws IOException {
    Captures.write(List.of(new RandomCensus(4).build()), file());
    List<String> tokens = List.of(Files.readString(file()).split("(?<=[:\\[,{])|(?=[\\]},:])", -1));
    List<String> awkward =
        List.of(
            "0",
            "1",
            "-1",
            "67108864",
            "2147483647",
            "281474976710656",
            "1e99",
            "null",
            "[]",
            "{}");
    int[] values =
        IntStream.range(0, tokens.size())
            .filter(i -> tokens.get(i).matches("[\"\\w].*") && !tokens.get(i + 1).equals(":"))
            .toArray();
    int refused = 0;
    for (int seed = 0; seed < Mutations.cases(); seed++) {
      SplittableRandom random = new SplittableRandom(seed);
      List<String> changed = new ArrayList<>(tokens);
      for (int blows = random.nextInt(1, 4); blows > 0; blows--) {
        changed.set(
            values[random.nextInt(values.length)],
            random.nextBoolean()
                ? awkward.get(random.nextInt(awkward.size()))
                : tokens.get(values[random.nextInt(values.length)]));
      }
      refused += isRefused(String.join("", changed).getBytes(StandardCharsets.UTF_8)) ? 1 : 0;
    }
    assertThat(refused).isStrictlyBetween(0, Mutations.cases());
  }

  private boolean isRefused(byte[] capture) throws IOException {
    try {
      Captures.read(InputFile.of(Files.write(file(), capture)), Progress.NONE)
          .forEach(CensusDump::assertSound);
      return false;
    } catch (InputException e) {
      assertThat(e).hasMessageStartingWith(file() + ":");
      return true;
    }
  }

  private Census read(String text) throws IOException {
    return Captures.read(InputFile.of(Files.writeString(file(), text)), Progress.NONE).getFirst();
  }

  private Path file() {
    return folder.resolve("capture.json");
  }
}

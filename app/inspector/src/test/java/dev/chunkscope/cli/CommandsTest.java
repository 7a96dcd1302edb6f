package dev.chunkscope.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.chunkscope.Reference;
import dev.chunkscope.source.OpenOptions;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

class CommandsTest {
  /** 500 chunks of one entity, and 300 entities of 28 B in 3 chunks. */
  private static final String ARMY =
      """
      name: Army
      components: {Health: 4, Material: {kind: shared, size: 4}, Rock: 20}
      entities:
        - {count: 300, with: [Rock]}
        - {count: 500, with: [Health], shared: {Material: 500}}
      """;

  @TempDir Path folder;
  private Path army;

  @BeforeEach
  void writeSketch() throws IOException {
    army = Files.writeString(folder.resolve("my army.YAML"), ARMY);
  }

  @Test
  void textOpensWithTheFindings() {
    assertThat(Run.of("report", army).output())
        .startsWith("Army: 800 entities in 2 archetypes and 503 chunks, 7.9 MiB")
        .containsSubsequence("FINDINGS", "--unshare Material", "MEMORY", "ARCHETYPES", "Rock");
  }

  @Test
  void jsonHasTheFiguresUnderTheirKeys() {
    JsonNode report = Run.of("report", army, "--format", "JSON").json();
    assertThat(report.get("format").asInt()).isEqualTo(1);
    JsonNode expected =
        JsonMapper.shared()
            .readTree(
                """
                {"components": [{"name": "Health", "kind": "data", "bytes": 4},
                                {"name": "Material", "kind": "shared", "bytes": 0}],
                 "entities": 500, "chunks": 500, "capacity": 128, "entityBytes": 12,
                 "unusedSlots": 63500, "allocatedBytes": 8192000, "usedBytes": 6000,
                 "unusedBytes": 762000, "overheadBytes": 7424000, "segments": 500,
                 "sharedSplitChunks": 496, "holeChunks": 0, "spilledBuffers": 0,
                 "strandedBuffers": 0, "heapBufferBytes": 0}
                """);
    assertThat(report.at("/worlds/0/archetypes/0").properties()).containsAll(expected.properties());
    JsonNode finding = report.at("/worlds/0/findings/0");
    assertThat(finding.get("whatif"))
        .map(JsonNode::asString)
        .containsExactly("--unshare", "Material");
    assertThat(finding.get("savesBytes").asLong()).isEqualTo(496L * 16_384);
    assertThat(report.at("/worlds/0/shared/0/values").asInt()).isEqualTo(500);
  }

  @Test
  void totalsAndFindingsCoverTheRowsThatMatch() {
    JsonNode world =
        Run.of("report", army, "--filter", "-health", "--format", "json").json().at("/worlds/0");
    assertThat(world.at("/totals/chunks").asInt()).isEqualTo(3);
    assertThat(world.get("archetypes")).hasSize(1);
    assertThat(world.get("findings")).isEmpty();
  }

  @Test
  void whatASourceCannotGiveIsNull() {
    Path scene =
        Reference.file("unity/files/75-monkey-escape/17bdeff84455b0c46995a58d190be947.0.entities");
    assertThat(
            Run.of("report", scene, "--format", "json")
                .json()
                .at("/worlds/0/totals/usedBytes")
                .isNull())
        .isTrue();
    assertThat(Run.of("report", scene, "--format", "html").output()).contains("unknown");
    assertThat(Run.of("report", scene).output()).doesNotContain("is worth fixing");
  }

  @Test
  void referenceWhatIfsGiveTheirTotals() {
    JsonNode expected = JsonMapper.shared().readTree(Reference.file("sketches/expected.json"));
    int tried = 0;
    for (String sketch : List.of("paths.yaml", "status-tags.yaml", "unique-values.yaml")) {
      for (Map.Entry<String, JsonNode> whatIf : expected.get(sketch).get("whatif").properties()) {
        Stream<Object> command =
            Stream.of("whatif", Reference.file("sketches/" + sketch), "--format=json");
        JsonNode world =
            Run.of(Stream.concat(command, Stream.of(whatIf.getKey().split(" "))).toArray())
                .json()
                .at("/worlds/0");
        assertThat(world.get("totals").properties()).containsAll(whatIf.getValue().properties());
        assertThat(world.get("baseline").properties())
            .containsAll(expected.get(sketch).get("totals").properties());
        tried++;
      }
    }
    assertThat(tried).isEqualTo(6);
  }

  @Test
  void changesCombine() {
    JsonNode world =
        Run.of(
                "whatif",
                army,
                "--compact",
                "--values",
                "Material=10",
                "--size=Rock=208",
                "--format",
                "json")
            .json()
            .at("/worlds/0");
    assertThat(world.at("/totals/chunks").asInt()).isEqualTo(10 + 300 / 75);
    assertThat(world.at("/baseline/chunks").asInt()).isEqualTo(503);
  }

  @Test
  void aDiffPairsArchetypesWhoseTypesChanged() throws IOException {
    String plain =
        ARMY.replace("kind: shared, ", "").replace("], shared: {Material: 500}", ", Material]");
    Path fixed = Files.writeString(folder.resolve("fixed.yaml"), plain);
    JsonNode diff = Run.of("diff", army, fixed, "--format", "json").json();
    assertThat(diff.at("/before/chunks").asInt()).isEqualTo(503);
    assertThat(diff.at("/after/chunks").asInt()).isEqualTo(7);
    assertThat(diff.get("archetypes")).hasSize(1);
    assertThat(diff.at("/findings/0/status").asString()).isEqualTo("fixed");
    assertThat(Run.of("diff", fixed, army).output()).contains("Adds 7.8 MiB", "WORSE", "4 → 500");
    assertThat(Run.of("diff", army, fixed, "--format", "csv").output())
        .hasLineCount(2)
        .contains(",-8126464,");
  }

  @Test
  void checkEndsWithOneOnlyOverBudget() throws IOException {
    Path budget = Files.writeString(folder.resolve("budget.yaml"), "maxChunks: 503");
    assertThat(Run.of("check", army, "--budget", budget).output()).contains("within budget");
    Files.writeString(budget, "maxChunks: 502");
    Run over = Run.of("check", army, "--budget", budget);
    assertThat(over.status()).isEqualTo(1);
    assertThat(over.out()).contains("budget.yaml:1: maxChunks", "Material");
    Files.writeString(budget, "maxGrowthPercent: 0");
    assertThat(Run.of("check", army, "--budget", budget, "--baseline", army).output())
        .contains("within");
    assertThat(Run.of("check", army, "--budget", budget).refusal()).contains("baseline");
  }

  @ParameterizedTest
  @ValueSource(strings = {"army.WORLD", "army.json"})
  void aSavedSourceIsKnownByItsContentAndGivesTheSameReport(String name) throws IOException {
    Run.of("save", army, folder.resolve(name)).output();
    Path renamed = Files.move(folder.resolve(name), folder.resolve("renamed.txt"));
    assertThat(Run.of("report", renamed, "--format", "csv").output())
        .isEqualTo(Run.of("report", army, "--format", "csv").output());
  }

  @Test
  void aCaptureCannotBecomeASnapshot() {
    Run.of("save", army, folder.resolve("a.json")).output();
    assertThat(Run.of("save", folder.resolve("a.json"), folder.resolve("a.world")).refusal())
        .contains("only as a capture");
    assertThat(folder.resolve("a.world")).doesNotExist();
  }

  @Test
  void noOutputTakesThePlaceOfItsSketch() throws IOException {
    Path sketch = Files.writeString(folder.resolve("a.json"), "{\"entities\": [{\"count\": 1}]}");
    assertThat(Run.of("save", sketch, sketch).refusal()).contains("overwrite");
    assertThat(Run.of("report", army, "-o", army).refusal()).contains("overwrite");
    assertThat(army).hasContent(ARMY);
  }

  @Test
  void aCaptureIsSavedOverItselfOnlyWithAllItsWorlds() throws IOException {
    String two =
        """
        {"chunkscopeCapture": 1, "worlds": [
          {"name": "Client", "types": [], "archetypes": []},
          {"name": "Server", "types": [], "archetypes": []}]}
        """;
    Path file = Files.writeString(folder.resolve("two.json"), two);
    assertThat(Run.of("save", file, file, "--world", "Client").refusal()).contains("overwrite");
    assertThat(file).hasContent(two);
    assertThat(Run.of("save", file, file).output()).contains("2 worlds");
  }

  @Test
  void aCutSnapshotIsRefusedByName() throws IOException {
    Path file = folder.resolve("cut.world");
    Run.of("save", army, file).output();
    byte[] whole = Files.readAllBytes(file);
    for (int length : List.of(0, 3, whole.length / 2)) {
      Files.write(file, Arrays.copyOf(whole, length));
      assertThat(Run.of("report", file).refusal()).startsWith(file + ": ");
    }
  }

  @Test
  void samplesAreListedByBareNameAndStep() {
    assertThat(Run.of("samples").output().lines())
        .allMatch(line -> line.matches("[a-z-]+ +\\S.*"))
        .anyMatch(line -> line.startsWith("unique-shared-values "));
    JsonNode world =
        Run.of("report", "sample:unique-shared-values", "--frames", 3, "--format", "json")
            .json()
            .at("/worlds/0");
    assertThat(world.get("frame").asInt()).isEqualTo(3);
    assertThat(world.at("/archetypes/0/chunks").asInt()).isEqualTo(500);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          119 | Capacity: 128 entities | Step down: 1 B more in Column 1 gives 127.
          120 | Capacity: 127 entities | Step up: 1 B less in Column 1 gives 128.
          144 16 16 4 | Capacity: 86 entities | Entity id
          16256 | Capacity: 1 entity | leaves room for no entity
          LocalToWorld 32 24 24 24 16 12 | Capacity: 80 entities | wastes 64 B
          """)
  void capacityFollowsTheRules(String sizes, String start, String more) {
    assertThat(Run.of((Object[]) ("capacity " + sizes).split(" ")).output())
        .startsWith(start)
        .contains(more);
  }

  @Test
  void theWindowGetsItsSourcesAndAScreenshotItsPicture() {
    assertThat(Run.of(army, "sample:healthy", "--frames", 2).shown())
        .containsExactly(
            List.of(army.toString(), "sample:healthy"), OpenOptions.DEFAULT.withFrames(2));
    assertThat(
            Run.of(
                    "screenshot",
                    "a",
                    "b.png",
                    "--view",
                    "Chunks",
                    "--theme",
                    "dark",
                    "--size",
                    "800x600")
                .shown())
        .startsWith(
            new Display.Picture(
                "a",
                Optional.empty(),
                Display.View.CHUNKS,
                Display.Theme.DARK,
                new Display.Size(800, 600)));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"samples", "report", "whatif", "diff", "check", "capacity", "save", "screenshot"})
  void everyCommandHasHelp(String command) {
    assertThat(Run.of("--help").output()).contains("  " + command + " ");
    assertThat(Run.of(command, "--help").output()).startsWith("Usage: chunkscope " + command);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          reprot ARMY | Did you mean "report"?
          report | Missing required parameter
          report missing.yaml | missing.yaml: no such file
          report sample:helthy | Did you mean "healthy"?
          report ARMY --fromat json | Did you mean "--format"?
          report ARMY --format xml | --format
          report ARMY --frames -1 | is not a count
          report ARMY --world Navy | unknown world "Navy"
          report ARMY --filter chunks> | filter
          report ARMY --max-memory 1MiB | memory budget of 1.0 MiB
          report sample:unique-shared-values --max-memory 1MiB | memory budget of 1.0 MiB
          report ARMY -o no/such/folder.html | no such folder
          --frames 3 report ARMY | after "report"
          whatif ARMY | Name a change
          whatif ARMY --unshare Materal | Did you mean "Material"?
          check ARMY --budget missing.yaml | missing.yaml: cannot be read
          save ARMY out.txt | end the name in .world
          screenshot ARMY a.png --size 9x9 | is not a size
          capacity 16257 | does not fit a chunk
          capacity LocalTransfrom | Did you mean "LocalTransform"?
          """)
  void wrongUsageGetsOneMessageAndStatusTwo(String command, String message) {
    Object[] words =
        Stream.of(command.split(" ")).map(w -> w.equals("ARMY") ? army.toString() : w).toArray();
    assertThat(Run.of(words).refusal()).contains(message);
  }
}

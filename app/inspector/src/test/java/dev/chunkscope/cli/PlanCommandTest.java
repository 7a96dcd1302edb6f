package dev.chunkscope.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

/** The plan, and the what-ifs and budgets that go with it, as they are typed. */
class PlanCommandTest {
  private static final long CHUNK = 16_384;

  /** Tint costs 99 chunks. Path's inline room takes 1,280 entities from 10 chunks to 128. */
  private static final String SKETCH =
      """
      components:
        Hp: 4
        "Pair`2[<b>,B]": {kind: shared, size: 4}
        Path: {kind: buffer, size: 100, inline: 16}
      entities:
        - {count: 100, with: [Hp], shared: {"Pair`2[<b>,B]": 100}}
        - {count: 1280, buffers: {Path: 1}}
      """;

  @TempDir private Path folder;
  private Path sketch;

  @BeforeEach
  void write() throws IOException {
    sketch = Files.writeString(folder.resolve("army.yaml"), SKETCH);
  }

  private JsonNode world(String command, Object... arguments) {
    List<Object> all = new ArrayList<>(List.of(command, sketch, "--format", "json"));
    all.addAll(List.of(arguments));
    return Run.of(all.toArray()).json().get("worlds").get(0);
  }

  @Test
  void theArgumentsOfAPlanRunAndSaveWhatItSays() {
    JsonNode plan = world("plan");
    Object[] whatIf = plan.get("whatif").valueStream().map(JsonNode::asString).toArray();

    assertThat(plan.get("steps").valueStream().map(step -> step.get("savesBytes").asLong()))
        .containsExactly(118 * CHUNK, 99 * CHUNK);
    assertThat(plan.get("savesBytes").asLong()).isEqualTo(217 * CHUNK);
    assertThat(world("whatif", whatIf).get("savesBytes").asLong()).isEqualTo(217 * CHUNK);
  }

  @Test
  void keptTypesAreLeftAlone() {
    assertThat(world("plan", "--keep", "path").get("savesBytes").asLong()).isEqualTo(99 * CHUNK);
    assertThat(world("plan", "--keep", "Pa*").get("steps")).isEmpty();
    assertThat(Run.of("plan", sketch, "--keep", "Pth").refusal())
        .contains("Did you mean \"Path\"?");
  }

  @Test
  void aTargetStopsThePlanOrSaysHowNearItGets() {
    assertThat(world("plan", "--target", 110 * CHUNK).get("steps")).hasSize(1);
    assertThat(world("plan", "--target", 110 * CHUNK - 1).get("steps")).hasSize(2);
    assertThat(world("plan", "--target", "1KiB").get("reachesTarget").asBoolean()).isFalse();
    assertThat(Run.of("plan", sketch, "--target", "160KiB").output())
        .contains("missed by 16.0 KiB");
    assertThat(Run.of("plan", sketch, "--target", "1GiB").output()).contains("already");
  }

  @Test
  void everyFormatHasTheSteps() {
    assertThat(Run.of("plan", sketch).output())
        .contains(
            "1. Set the inline capacity of Path to 1.", "+ @BufferElement(inlineCapacity = 1)");
    assertThat(Run.of("plan", sketch, "--format", "csv").output().lines())
        .hasSize(3)
        .anyMatch(line -> line.contains("--inline Path=1," + 118 * CHUNK));
    assertThat(Run.of("plan", sketch, "--format", "html").output())
        .contains("Unshare Pair", "&lt;b&gt;")
        .doesNotContain("[<b>");
  }

  @Test
  void compactTakesArchetypesOnlyAfterAnEqualsSign() {
    String id = world("report").get("archetypes").get(0).get("id").asString();

    assertThat(Run.of("whatif", "--compact", sketch).output()).contains("what if --compact\n");
    assertThat(world("whatif", "--compact=" + id.substring(0, 6)).get("changes").get(0).asString())
        .isEqualTo("--compact=" + id);
    assertThat(Run.of("whatif", sketch, "--compact=nothing").refusal())
        .contains("unknown archetype");
  }

  @Test
  void aBrokenLimitEndsWithOneThoughAnotherCannotBeChecked() throws IOException {
    Path budget = Files.writeString(folder.resolve("b.yaml"), "forbid: churn\nmaxTotal: 1MiB");

    Run check = Run.of("check", sketch, "--budget", budget);

    assertThat(check.status()).isEqualTo(1);
    assertThat(check.out()).contains("b.yaml:2: maxTotal");
    assertThat(check.err()).contains("b.yaml:1: cannot check churn");
  }

  @Test
  void aReportWithNoFindingPointsToAPlanThatSavesMuch() throws IOException {
    // Each of six shared types costs 9 chunks, which is under a finding's 256 KiB.
    String types =
        IntStream.range(0, 6)
            .mapToObj(it -> "S" + it + ": {kind: shared, size: 4}")
            .collect(Collectors.joining(", "));
    String groups =
        IntStream.range(0, 6)
            .mapToObj(it -> "{count: 10, shared: {S" + it + ": 10}}")
            .collect(Collectors.joining(", "));
    Files.writeString(sketch, "{components: {%s}, entities: [%s]}".formatted(types, groups));

    assertThat(Run.of("report", sketch).output())
        .containsIgnoringWhitespaces(
            "None. Smaller changes add up. The best ones take 864.0 KiB off")
        .doesNotContain("worth fixing");
  }

  @Test
  void aKeptTypeIsNotOfferedAgain() {
    assertThat(Run.of("plan", sketch, "--keep", "Path").output()).doesNotContain("Path");
  }
}

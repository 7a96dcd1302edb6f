package dev.chunkscope.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.chunkscope.source.unity.TestBuild;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

/** The commands on sources with several scenes. */
class BuildCommandsTest {
  private static final int CHUNK = 16_384;

  @TempDir Path folder;

  @Test
  void aBuildHasATotalOverItsScenes() {
    Path build = build("old", Map.of("Cave", 1, "Town", 3));

    JsonNode totals = Run.of("report", build, "--format", "json").json().get("totals");

    assertThat(totals.get("allocatedBytes").asInt()).isEqualTo(4 * CHUNK);
    assertThat(totals.get("totalBytes").asInt()).isEqualTo(4 * CHUNK + 2 * 48);
    assertThat(Run.of("report", build).output())
        .startsWith("All 2 scenes: 400 entities in 4 chunks, 64.1 KiB")
        .containsPattern("Health +data +4 B +yours +Game");
  }

  @Test
  void diffPairsScenesByName() {
    Path old = build("old", Map.of("Cave", 1, "Town", 3, "Menu", 1));
    Path now = build("new", Map.of("Town", 9, "Menu", 1, "Sea", 2));

    JsonNode diff = Run.of("diff", old, now, "--format", "json").json();

    assertThat(diff.get("bytesChange").asInt()).isEqualTo(7 * CHUNK);
    assertThat(diff.get("worlds").valueStream())
        .extracting(
            it -> it.get("name").asString(),
            it -> it.get("status").asString(),
            it -> it.get("bytesChange").asInt() / CHUNK)
        .containsExactly(
            tuple("Town", "changed", 6),
            tuple("Sea", "added", 2),
            tuple("Cave", "removed", -1),
            tuple("Menu", "unchanged", 0));
    assertThat(Run.of("diff", old, now).output())
        .startsWith("All 4 scenes: 80.1 KiB → 192.1 KiB, +112.0 KiB");
    assertThat(Run.of("diff", old, now, "--format", "csv").output())
        .startsWith("world,")
        .hasLineCount(4);
    assertThat(Run.of("diff", old, now, "--format", "html").output()).contains("Sea", "added");
  }

  @Test
  void aDamagedSceneFailsNoReportButPassesNoCheck() throws IOException {
    Path build = build("old", Map.of("Cave", 2));
    Files.writeString(build.resolve("broken.0.entities"), "DOTSBIN!");
    Path loose = Files.writeString(folder.resolve("loose.yaml"), "maxChunks: 5");
    Path tight = Files.writeString(folder.resolve("tight.yaml"), "maxChunks: 1");

    assertThat(Run.of("report", build).output()).contains("the scene broken.0 is left out");
    assertThat(Run.of("check", build, "--budget", loose).refusal())
        .contains("broken.0.entities: cut short");
    assertThat(Run.of("check", build, "--budget", tight).status()).isEqualTo(1);
  }

  @Test
  void diffDoesNotTakeADamagedSceneForARemovedOne() throws IOException {
    Path old = build("old", Map.of("Cave", 1, "Town", 3));
    Path now = build("new", Map.of("Cave", 2, "Town", 3));
    Files.writeString(now.resolve("Town.0.entities"), "DOTSBIN!");

    Run diff = Run.of("diff", old, now);

    assertThat(diff.err()).contains("the scene Town is left out");
    assertThat(diff.out()).contains("Cave", "+16.0 KiB").doesNotContain("removed");
  }

  private Path build(String name, Map<String, Integer> chunksByScene) {
    return TestBuild.write(folder.resolve(name), chunksByScene);
  }
}

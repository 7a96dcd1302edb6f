package dev.chunkscope.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

class SketchCasesTest {
  @TempDir Path folder;

  @Test
  void aWhatIfRepairsASketchThatDoesNotFit() throws IOException {
    Path sketch =
        Files.writeString(
            folder.resolve("zones.yaml"),
            """
            components:
              Label: {kind: buffer, size: 500, inline: 10}
              Route: {kind: buffer, size: 12, inline: 1000}
              Bounds: {kind: chunk, size: 24}
            entities: [{count: 10, with: [Label, Bounds], buffers: {Route: 6}}]
            """);

    assertThat(Run.of("report", sketch).err())
        .contains("does not fit a chunk: Route 12,016 B, Label 5,016 B");
    assertThat(Run.of("whatif", sketch, "--inline", "Route=999").err())
        .contains("does not fit a chunk: Route 12,004 B");
    assertThat(Run.of("whatif", sketch, "--inline", "Route=0").output())
        .contains("With these changes it does.");
    JsonNode repaired =
        JsonMapper.shared()
            .readTree(Run.of("whatif", sketch, "--inline", "Route=0", "--format", "json").output())
            .at("/worlds/0");
    // Three entities of 8 + 5,016 + 16 B fit a chunk, and the meta entities take one more.
    assertThat(repaired.at("/totals/chunks").asInt()).isEqualTo(4 + 1);
    assertThat(repaired.at("/totals/heapBufferBytes").asInt()).isEqualTo(10 * 8 * 12);
    assertThat(repaired.get("savesBytes").isNull()).isTrue();
  }

  @Test
  void fixedStringsTakeTheirBytes() throws IOException {
    Path sketch =
        Files.writeString(
            folder.resolve("blurbs.yaml"),
            """
            components:
              Velocity: 12
              Blurb: {fields: {name: FixedString128Bytes, lore: FixedString512Bytes}}
            entities: [{count: 5000, with: [LocalTransform, Velocity, Blurb]}]
            """);

    assertThat(Run.of("report", sketch).output()).contains("218 chunks");
  }
}

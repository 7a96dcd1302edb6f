package dev.chunkscope.cli;

import static org.assertj.core.api.Assertions.assertThat;

import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.NamedCsvRecord;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What users type stays text, and reads the same wherever they live. */
class UsersTextTest {
  private static final String SKETCH =
      """
      NAME: "=1+1 <script>alert(1)</script> \\e[2J"
      COMPONENTS:
        "@<b>,\\"é": {FIELDS: {a: INT, b: UINT3}, MAXPERCHUNK: 100}
        TINT: {KIND: SHARED, SIZE: 4}
        ITEMS: {KIND: BUFFER, SIZE: 8, INLINE: 2}
      ENTITIES:
        - {COUNT: "1,500", WITH: ["@<b>,\\"é", DISABLED], SHARED: {tint: 300}, BUFFERS: {items: 9}}
        - {COUNT: 1, WITH: ["@<b>,\\"é"]}
      """;

  @TempDir Path folder;
  private Path sketch;

  @BeforeEach
  void writeSketch() throws IOException {
    sketch = Files.writeString(folder.resolve("a.yaml"), SKETCH);
  }

  @Test
  void htmlEscapesNamesAndLoadsNothing() {
    for (List<Object> command : commands("html")) {
      assertThat(Run.of(command.toArray()).output())
          .contains("&lt;script&gt;")
          .doesNotContain("<script", "<b>,", "{{", "src=", "href=", "url(");
    }
  }

  @Test
  void csvCellsAreNeverFormulas() {
    List<NamedCsvRecord> rows =
        CsvReader.builder()
            .ofNamedCsvRecord(Run.of("report", sketch, "--format", "csv").output())
            .stream()
            .toList();
    assertThat(rows).hasSize(2);
    assertThat(rows.getLast().getField("world")).startsWith("'=1+1");
    assertThat(rows.getLast().getField("components")).isEqualTo("'@<b>,\"é");
    assertThat(rows.getFirst().getField("entities")).isEqualTo("1500");
  }

  @ParameterizedTest
  @ValueSource(strings = {"text", "json", "csv", "html"})
  void noFormatCanSteerTheTerminal(String format) {
    for (List<Object> command : commands(format)) {
      assertThat(Run.of(command.toArray()).output()).doesNotContain("\u001b");
    }
    assertThat(Run.of("report", sketch, "--format", format).output()).contains("[2J");
  }

  @ParameterizedTest
  @ValueSource(strings = {"de-DE", "tr-TR", "ar-EG"})
  void everyLocaleGivesTheSameOutput(String language) {
    List<List<Object>> commands =
        Stream.of("TEXT", "json", "csv", "html")
            .flatMap(format -> commands(format).stream())
            .toList();
    assertThat(outputs(commands, Locale.forLanguageTag(language)))
        .isEqualTo(outputs(commands, Locale.US));
  }

  private List<List<Object>> commands(String format) {
    return List.of(
        List.of(
            "report",
            sketch,
            "--filter",
            "C:TINT ENTITIES>1",
            "--max-memory",
            "1.5GIB",
            "--format",
            format),
        List.of("whatif", sketch, "--unshare", "tint", "--inline", "items=9", "--format", format),
        List.of("diff", sketch, "SAMPLE:UNIQUE-SHARED-VALUES-FIXED", "--format", format));
  }

  private static List<String> outputs(List<List<Object>> commands, Locale locale) {
    Locale usual = Locale.getDefault();
    Locale.setDefault(locale);
    try {
      return commands.stream().map(command -> Run.of(command.toArray()).output()).toList();
    } finally {
      Locale.setDefault(usual);
    }
  }
}

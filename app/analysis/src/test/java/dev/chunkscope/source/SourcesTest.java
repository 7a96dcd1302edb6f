package dev.chunkscope.source;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import dev.chunkscope.census.Census;
import dev.chunkscope.input.InputException;
import dev.chunkscope.input.Progress;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SourcesTest {
  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(strings = {"army.yaml", "army.world", "army.json"})
  void everySourceOpensInsideGzipOrAloneInAZip(String name, @TempDir Path alone)
      throws IOException {
    Path sketch =
        Files.writeString(
            folder.resolve("army.yaml"),
            "components: {Health: 4}\nentities: [{count: 300, with: Health}]");
    Path plain = folder.resolve(name);
    if (!plain.equals(sketch)) {
      try (OpenedWorld world =
          Sources.open(sketch.toString(), OpenOptions.DEFAULT, Progress.NONE).getFirst()) {
        Saving.save(world, plain);
      }
    }
    Files.copy(plain, alone.resolve(name));

    Path gzip = Files.write(folder.resolve(name + ".GZ"), Packing.gzip(Files.readAllBytes(plain)));
    Path zip = Files.write(folder.resolve("packed.zip"), Packing.zip(alone, '/'));

    assertThat(List.of(census(gzip), census(zip)))
        .extracting(
            Census::name, census -> census.totals().entities(), census -> census.totals().chunks())
        .containsOnly(tuple("army", 300L, 3L));
  }

  @Test
  void gzipThatIsCutShortSaysSo() throws IOException {
    byte[] whole = Packing.gzip("entities: []".getBytes(UTF_8));
    Path file = Files.write(folder.resolve("a.gz"), Arrays.copyOf(whole, whole.length - 9));

    assertThatThrownBy(() -> census(file)).hasMessageContaining("it is cut short");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          %YAML 1.1\\n%TAG !u! tag:unity3d.com,2011:\\n--- !u!29 &1\\nA: 1 | before baking. Open the project's folder
          UnityFS\\0\\0\\0\\0 | a Unity asset bundle
          MZ\\220\\0\\3 | a .NET assembly
          7z\\274\\257\\47\\34 | a 7z archive. Unpack it first
          SAVE\\0\\0DOTSBIN! | inside a game's own wrapper
          \\1\\2\\0\\377 | binary data of a kind
          {"format": 1, "worlds": []} | a report
          maxChunks: 40 | a budget
          m_EditorVersion: 6000.0.1f1 | a part of a Unity project
          {"dependencies": {"com.unity.entities": "1.3.5"}} | a part of a Unity project
          // Health\\nusing Unity.Entities;\\nstruct A : IComponentData {} | C# source code
          <project>a: b: c</project> | XML
          Notes: to do: much | text that is no sketch
          """)
  void aFileThatIsNoSourceIsNamedForWhatItSeemsToBe(String content, String says)
      throws IOException {
    Path file =
        Files.writeString(
            folder.resolve("file"), content.translateEscapes(), StandardCharsets.ISO_8859_1);

    assertThatThrownBy(() -> census(file))
        .isInstanceOf(InputException.class)
        .hasMessageStartingWith(file + ": this seems to be ")
        .hasMessageContaining(says);
  }

  private static Census census(Path file) {
    return Sources.censuses(file.toString(), OpenOptions.DEFAULT, Progress.NONE).getFirst();
  }
}

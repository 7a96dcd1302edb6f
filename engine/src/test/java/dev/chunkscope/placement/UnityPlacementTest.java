package dev.chunkscope.placement;

import static org.assertj.core.api.Assertions.assertThat;

import dev.chunkscope.WorldFixture;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Each script must print here what it printed on Unity Entities 1.3.5. */
class UnityPlacementTest extends WorldFixture {
  private static final Path SCRIPTS = Path.of("src/test/resources/dev/chunkscope/placement");

  static List<String> scripts() throws IOException {
    try (Stream<Path> files = Files.list(SCRIPTS)) {
      return files
          .map(file -> file.getFileName().toString())
          .filter(name -> name.endsWith(".ops"))
          .map(name -> name.replace(".ops", ""))
          .sorted()
          .toList();
    }
  }

  @ParameterizedTest
  @MethodSource("scripts")
  void aScriptPrintsWhatUnityPrinted(String name) throws IOException {
    assertThat(Script.run(world, Files.readAllLines(SCRIPTS.resolve(name + ".ops"))))
        .containsExactlyElementsOf(Files.readAllLines(SCRIPTS.resolve(name + ".unity")));
  }
}

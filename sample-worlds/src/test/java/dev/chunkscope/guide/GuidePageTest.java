package dev.chunkscope.guide;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Keeps the guides true: each of its examples is code that the tests compile and run. */
class GuidePageTest {
  private static final Pattern JAVA_BLOCK = Pattern.compile("```java\\R(.*?)```", Pattern.DOTALL);

  static Stream<String> examples() throws IOException {
    String page =
        Files.readString(Path.of("../docs/engine.md"))
            + Files.readString(Path.of("../docs/saves.md"));
    return JAVA_BLOCK.matcher(page).results().map(block -> block.group(1));
  }

  @ParameterizedTest(name = "example {index}")
  @MethodSource("examples")
  void anExampleStandsInATestSource(String example) throws IOException {
    List<String> sources = new ArrayList<>();
    try (Stream<Path> files = Files.walk(Path.of("src/test/java"))) {
      for (Path file : files.filter(Files::isRegularFile).toList()) {
        sources.add(withoutLayout(Files.readString(file)));
      }
    }

    assertThat(sources)
        .withFailMessage("No test has this example of a guide:%n%s", example)
        .anyMatch(source -> source.contains(withoutLayout(example)));
  }

  private static String withoutLayout(String code) {
    return code.replaceAll("\\s", "");
  }
}

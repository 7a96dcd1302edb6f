package dev.chunkscope.api;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** A program that was written against a release compiles and links against this one. */
class ExportedApiTest {
  public interface Before {
    enum Kind {
      DATA
    }

    interface Listener {
      void heard(int what);
    }
  }

  public interface Grown {
    enum Kind {
      DATA,
      TAG
    }

    interface Listener {
      void heard(int what);

      void ended();
    }
  }

  public interface Extended {
    interface Listener {
      void heard(int what);

      default void ended() {}
    }
  }

  public interface Changed {
    interface Listener {
      void heard(long what);
    }
  }

  static List<Path> releases() throws Exception {
    Path first = Path.of(ExportedApiTest.class.getResource("1.0.0.txt").toURI());
    try (Stream<Path> files = Files.list(first.getParent())) {
      return files.filter(file -> file.toString().endsWith(".txt")).toList();
    }
  }

  @ParameterizedTest
  @MethodSource("releases")
  void everyPromiseOfAReleaseIsKept(Path release) throws IOException {
    Set<String> kept = ExportedApi.onTheClassPath();
    assertThat(Files.readAllLines(release))
        .contains("module dev.chunkscope.engine exports dev.chunkscope.world")
        .filteredOn(promise -> !kept.contains(promise))
        .as("the promises of %s that are broken", release.getFileName())
        .isEmpty();
  }

  @ParameterizedTest
  @CsvSource({
    "../../engine, chunkscope-engine",
    "../../sample-worlds, chunkscope-samples",
    "., chunkscope-inspector"
  })
  void aReleasedArtifactKeepsItsName(String module, String artifact) {
    assertThat(Path.of(module, "pom.xml"))
        .content()
        .containsPattern("</parent>\\s*<artifactId>" + artifact + "</artifactId>");
  }

  @Test
  void theComparisonTellsABreakFromAnAddition() {
    assertThat(broken(Before.Kind.class, Grown.Kind.class)).containsExactly("has only [DATA]");
    assertThat(broken(Before.Listener.class, Grown.Listener.class))
        .containsExactly("is open, and asks only for [heard/1]");
    assertThat(broken(Before.Listener.class, Changed.Listener.class))
        .containsExactly("heard(int) -> void");
    assertThat(broken(Before.Listener.class, Extended.Listener.class)).isEmpty();
  }

  private static List<String> broken(Class<?> before, Class<?> after) {
    List<String> kept = promisesOf(after);
    return promisesOf(before).stream().filter(promise -> !kept.contains(promise)).toList();
  }

  private static List<String> promisesOf(Class<?> type) {
    return ExportedApi.of(type).stream()
        .map(line -> line.replaceAll("api\\.ExportedApiTest\\$\\w+\\$", "").split(": ", 2)[1])
        .toList();
  }
}

package dev.chunkscope.launch;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.lang.module.ModuleFinder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Starts the app on the module path, where a missing export or opens fails as it would for users.
 */
class ModularAppTest {
  @TempDir Path folder;

  @Test
  void writesHtmlAndDrawsTheWindow() throws Exception {
    assertThat(start("report", "sample:unique-shared-values", "--format", "html")).isZero();
    assertThat(folder.resolve("out")).content(StandardCharsets.UTF_8).contains("500 entities", "·");

    assertThat(start("screenshot", "sample:unique-shared-values", "a window.png")).isZero();
    assertThat(Files.readAllBytes(folder.resolve("a window.png"))).startsWith(0x89, 'P', 'N', 'G');
  }

  private int start(String... arguments) throws IOException, InterruptedException {
    List<String> command =
        new ArrayList<>(
            List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "--enable-native-access=javafx.graphics",
                "--add-exports=javafx.base/com.sun.javafx.event=org.controlsfx.controls",
                "--module-path",
                modulePath(),
                "--module",
                "dev.chunkscope.app/" + Main.class.getName()));
    command.addAll(List.of(arguments));
    ProcessBuilder builder =
        new ProcessBuilder(command)
            .directory(folder.toFile())
            .redirectOutput(folder.resolve("out").toFile())
            .redirectError(folder.resolve("err").toFile());
    builder
        .environment()
        .keySet()
        .removeAll(List.of("DISPLAY", "JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS"));
    Process app = builder.start();
    try {
      assertThat(app.waitFor(3, TimeUnit.MINUTES)).as("ends").isTrue();
      assertThat(folder.resolve("err")).content().isEmpty();
      return app.exitValue();
    } finally {
      app.destroyForcibly();
    }
  }

  /** The entries of the tests' class path that are real modules. */
  private static String modulePath() {
    return Stream.of(System.getProperty("java.class.path").split(File.pathSeparator))
        .filter(entry -> !entry.endsWith("test-classes"))
        .filter(
            entry ->
                ModuleFinder.of(Path.of(entry)).findAll().stream()
                    .anyMatch(module -> !module.descriptor().isAutomatic()))
        .collect(Collectors.joining(File.pathSeparator));
  }
}

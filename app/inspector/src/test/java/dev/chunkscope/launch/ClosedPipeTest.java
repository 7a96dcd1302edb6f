package dev.chunkscope.launch;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;

class ClosedPipeTest {
  @Test
  void aReaderThatHasLeftIsNoError() throws Exception {
    Process app =
        new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-cp",
                System.getProperty("java.class.path"),
                Main.class.getName(),
                "samples")
            .start();
    try {
      app.getInputStream().close();

      assertThat(app.errorReader(UTF_8).readAllAsString()).doesNotContain("Cannot write");
      assertThat(app.waitFor()).isZero();
    } finally {
      app.destroyForcibly();
    }
  }
}

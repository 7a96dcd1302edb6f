package dev.chunkscope.ui.shell;

import static org.assertj.core.api.Assertions.assertThat;

import dev.chunkscope.ui.SketchFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What the window does around its views. */
class ShellTest {
  private final TestWindow window = new TestWindow();
  private @TempDir Path folder;

  @AfterEach
  void close() {
    window.close();
  }

  @Test
  void theStartPageComesBackWithoutClosingTheWorld() {
    window.open(SketchFiles.write(folder, "herd", SketchFiles.HEALTHY));
    assertThat(window.text("#headline"))
        .startsWith("No findings. 91% of the total is the entity cap");

    assertThat(window.click("#start-page").shows("#start")).isTrue();
    assertThat(window.click("#start-page").text("#total")).isEqualTo("16.0 KiB");
  }

  @Test
  void aNameWithoutAnExtensionIsCompletedButNeverReplacesAFileUnasked() throws IOException {
    window.open(SketchFiles.write(folder, "herd", SketchFiles.HEALTHY));
    window.answer(folder.resolve("first")).click("#save");
    assertThat(folder.resolve("first.world")).isNotEmptyFile();

    Files.writeString(folder.resolve("second.world"), "precious");
    window.answer(folder.resolve("second")).click("#save");
    assertThat(window.problem()).contains("second.world exists already");
    assertThat(folder.resolve("second.world")).hasContent("precious");
  }

  @Test
  void aFailedReloadIsNotCalledHealthy() {
    window.open(SketchFiles.write(folder, "herd", SketchFiles.HEALTHY));

    window.open(SketchFiles.write(folder, "herd", "entities: [{count: 1, with: [Nothing]}]"));
    assertThat(window.text("#headline")).contains("could not be read again");

    window
        .open(SketchFiles.write(folder, "herd", SketchFiles.HEALTHY))
        .awaitText("#headline", "No findings");
  }

  @Test
  void resetAsksBeforeItDropsALongTimeline() {
    window.openSample("unique-shared-values-fixed");
    window
        .click("#run")
        .type("#run-frames", "600")
        .push(KeyCode.ENTER)
        .awaitText("#frame", "Frame 600");

    assertThat(window.click("#reset").text("#frame")).contains("Frame 600");
    window.click("#confirm-reset").awaitText("#frame", "Frame 0");
  }

  @Test
  void theFilterNarrowsCompareInWordsAndLeavesWhatIfAlone() {
    window
        .open(SketchFiles.write(folder, "before", SketchFiles.TWO_FAULTS))
        .type("#filter", "c:Agent");
    assertThat(window.click("#tab-whatif").text("#whatif-summary")).startsWith("7.8 MiB less");

    window.open(SketchFiles.write(folder, "after", SketchFiles.TINT_FIXED)).click("#tab-compare");
    assertThat(window.text("#compare-summary"))
        .startsWith("The same memory in what the filter matches");
  }
}

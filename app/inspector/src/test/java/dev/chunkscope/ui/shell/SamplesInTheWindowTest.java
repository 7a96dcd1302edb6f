package dev.chunkscope.ui.shell;

import static org.assertj.core.api.Assertions.assertThat;

import dev.chunkscope.snapshot.Snapshots;
import dev.chunkscope.world.World;
import java.io.IOException;
import java.nio.file.Path;
import javafx.scene.input.Clipboard;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SamplesInTheWindowTest {
  private final TestWindow window = new TestWindow();

  @AfterEach
  void close() {
    window.close();
  }

  @Test
  void opensFromTheStartPageStepsSavesAndResets(@TempDir Path folder) throws IOException {
    window.click("#sample-unique-shared-values");
    assertThat(window.text("#counts")).isEqualTo("500 entities in 500 chunks");

    window
        .click("#step")
        .awaitText("#frame", "Frame 1")
        .push(KeyCode.F6)
        .awaitText("#frame", "Frame 2");
    window.answer(folder.resolve("two.world")).click("#save");
    try (World saved = Snapshots.load(folder.resolve("two.world"))) {
      assertThat(saved.census().frame()).isEqualTo(2);
      assertThat(saved.census().totals().chunks()).isEqualTo(500);
    }

    window.click("#reset").awaitText("#frame", "Frame 0");
    assertThat(window.click("#tab-timeline").text("#views")).contains("No frame has run yet");
  }

  @Test
  void theSelectionStaysPutWhileItPlays() {
    window.openSample("status-tags").click("#step").awaitText("#frame", "Frame 1");
    window
        .clickRow("#archetypes", "status-tags")
        .push(KeyCode.DOWN)
        .push(KeyCode.RIGHT)
        .push(KeyCode.DOWN);
    String id = selectedId();

    window.click("#play");
    window.await(() -> frame() > 30, () -> "30 frames");
    window.click("#play");

    assertThat(selectedId()).isEqualTo(id);
  }

  @Test
  void scrubbingShowsAKeptCensusInEveryViewUntilBackToNow() {
    window.openSample("wave-holes");
    String atFirst = window.text("#counts");
    window
        .click("#run")
        .type("#run-frames", "90")
        .push(KeyCode.ENTER)
        .awaitText("#frame", "Frame 90");
    String atLast = window.text("#counts");
    assertThat(atLast).isNotEqualTo(atFirst);

    window.click("#tab-timeline").push(KeyCode.HOME).click("#tab-archetypes");
    assertThat(window.text("#past")).contains("frame 0 of 90");
    assertThat(window.text("#counts")).isEqualTo(atFirst);

    assertThat(window.click("#now").text("#counts")).isEqualTo(atLast);
  }

  private long frame() {
    return window.call(() -> window.workspace().current().orElseThrow().report().frame());
  }

  /** Its row may be sorted out of sight, and its name may change, so this asks for its id. */
  private String selectedId() {
    window.click("Copy id");
    return window.call(() -> Clipboard.getSystemClipboard().getString());
  }
}

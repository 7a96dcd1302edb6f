package dev.chunkscope.ui.compare;

import static org.assertj.core.api.Assertions.assertThat;

import dev.chunkscope.ui.SketchFiles;
import dev.chunkscope.ui.shell.TestWindow;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CompareViewTest {
  @TempDir Path folder;

  private TestWindow beforeAndAfter() {
    return new TestWindow()
        .open(SketchFiles.write(folder, "before", SketchFiles.TWO_FAULTS))
        .open(SketchFiles.write(folder, "after", SketchFiles.TINT_FIXED))
        .click("#tab-compare");
  }

  @Test
  void twoOpenWorldsPairUpThoughATypeChanged() {
    try (TestWindow window = beforeAndAfter()) {
      assertThat(window.column("#compare-rows", "What changed"))
          .containsExactly("Tint: shared → data");
      assertThat(window.text("#compare-summary"))
          .contains(
              "−7.8 MiB split by shared values",
              "fixed: shared-fragmentation",
              "remaining: buffer-oversized");

      window.click("#compare-unchanged");
      assertThat(window.column("#compare-rows", "Chunks")).containsExactly("500 → 4", "63");

      window.click("#compare-swap");
      assertThat(window.text("#compare-summary"))
          .contains("7.8 MiB more", "new: shared-fragmentation");
    }
  }

  @Test
  void eitherSideCanBeChosen() {
    try (TestWindow window = beforeAndAfter()) {
      String after = window.text("#compare-after");
      window.click("#compare-before");
      window.act(() -> ((MenuButton) window.find("#compare-before")).getItems().getLast().fire());

      assertThat(window.text("#compare-before")).isEqualTo(after);
      assertThat(window.text("#compare-summary")).startsWith("The same memory");
    }
  }

  @Test
  void keptFramesDoNotBuryTheOtherWorlds() {
    try (TestWindow window = new TestWindow().openSample("healthy")) {
      window.click("#step").awaitText("#frame", "Frame 1");
      window.click("#step").awaitText("#frame", "Frame 2");
      window.openSample("wave-holes").awaitText("#frame", "Frame 0");

      window.click("#tab-compare").click("#compare-before");
      List<MenuItem> items =
          window.call(() -> List.copyOf(((MenuButton) window.find("#compare-before")).getItems()));
      assertThat(items)
          .extracting(MenuItem::getText)
          .containsExactly("healthy, frame 2", "wave-holes, frame 0", "healthy, earlier");
      assertThat(((Menu) items.getLast()).getItems())
          .extracting(MenuItem::getText)
          .containsExactly("healthy, frame 0", "healthy, frame 1");
    }
  }

  @Test
  void aFixIsAGainWhicheverTwinWasOpenedFirstAndAnotherWorldGetsItsOwnPair() {
    try (TestWindow window = new TestWindow().openSample("unique-shared-values-fixed")) {
      window.openSample("unique-shared-values").click("#tab-compare");
      assertThat(window.text("#compare-summary")).contains("MiB less");

      window.click("#compare-swap").openSample("healthy");
      assertThat(window.text("#compare-after")).startsWith("healthy");
    }
  }

  @Test
  void theComparisonIsExported() {
    try (TestWindow window = beforeAndAfter()) {
      window.answer(folder.resolve("out.html")).click("#compare-export");

      assertThat(folder.resolve("out.html"))
          .content(StandardCharsets.UTF_8)
          .contains(
              "Tint: shared → data", "500 entities in 500 chunks", "500 entities in 4 chunks");
    }
  }

  @Test
  void oneWorldHasNothingToBeComparedWith() {
    try (TestWindow window =
        new TestWindow().open(SketchFiles.write(folder, "one", SketchFiles.HEALTHY))) {
      assertThat(window.click("#tab-compare").text("#compare"))
          .startsWith("Nothing to compare with yet");
    }
  }
}

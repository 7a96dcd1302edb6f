package dev.chunkscope.ui.findings;

import static org.assertj.core.api.Assertions.assertThat;

import dev.chunkscope.ui.SketchFiles;
import dev.chunkscope.ui.shell.TestWindow;
import java.nio.file.Path;
import javafx.scene.control.MenuButton;
import javafx.scene.input.Clipboard;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FindingsViewTest {
  @TempDir Path folder;

  private TestWindow findingsOf(String sketch) {
    return new TestWindow().open(SketchFiles.write(folder, "world", sketch)).click("#tab-findings");
  }

  @Test
  void findingsAreRankedAndLeadToTheirEvidenceAndBack() {
    try (TestWindow window = findingsOf(SketchFiles.TWO_FAULTS)) {
      assertThat(window.text("#findings"))
          .containsSubsequence("shared-fragmentation", "saves 7.8 MiB", "buffer-oversized");
      assertThat(window.text("#finding")).contains("Values of Tint 500", "- @Shared record Tint");
      assertThat(window.text("#findings-skipped")).contains("churn");

      window.click("buffer-oversized").click("#finding-show");
      assertThat(window.view()).isEqualTo("buffers");

      window.act(() -> window.workspace().navigator().back());
      assertThat(window.text("#finding")).contains("inlineCapacity = 3");
    }
  }

  @Test
  void aFixIsTriedInWhatIf() {
    try (TestWindow window = findingsOf(SketchFiles.TWO_FAULTS)) {
      window.click("#finding-try");
      assertThat(window.row("#whatif-rows", "Tint")).containsEntry("Chunks", "500 → 4");
    }
  }

  @Test
  void anotherWayIsAButtonWithItsPrice() {
    try (TestWindow window = findingsOf(SketchFiles.TWO_FAULTS)) {
      assertThat(window.text("#finding-ways"))
          .contains("round Tint to 4 values", "Try: saves 7.8 MiB");

      window.click("#finding-ways .button");
      assertThat(window.row("#whatif-rows", "Tint")).containsEntry("Chunks", "500 → 4");
    }
  }

  @Test
  void theEditIsCopiedWithItsLinesBeforeAndAfter() {
    try (TestWindow window = findingsOf(SketchFiles.TWO_FAULTS)) {
      assertThat(window.text("#finding-cautions")).contains("where(value)");

      window.click("#finding-copy-edit");
      assertThat(copiedBy(window))
          .isEqualTo("// Tint\n- @Shared record Tint(...) {}\n+ record Tint(...) {}");
    }
  }

  @Test
  void aFindingNamesTheSystemThatCausedIt() {
    try (TestWindow window = new TestWindow().openSample("battlefield").click("#tab-findings")) {
      window.click("#step").awaitText("#finding-systems", "ImpactSystem");
      assertThat(window.text("#finding-walkers")).contains("ExpirySystem");
      assertThat(window.text("#finding-trend")).startsWith("From 300 chunks at frame 0 to 3");

      window.click("#finding-systems");
      assertThat(window.view()).isEqualTo("timeline");
    }
  }

  @Test
  void thePlansTickedStepsAreTriedAndCopied() {
    try (TestWindow window = findingsOf(SketchFiles.TWO_FAULTS)) {
      assertThat(window.text("#plan-outcome")).startsWith("2 steps take the total");
      window.click("#plan-try");
      assertThat(window.text("#whatif-changes")).contains("Unshare", "Inline capacity");

      window.click("#tab-findings").click("#plan-steps .check-box").click("#plan-copy");
      assertThat(window.text("#plan-outcome")).startsWith("1 step takes the total");
      assertThat(copiedBy(window)).contains("inlineCapacity = 3").doesNotContain("Tint");
    }
  }

  @Test
  void thePlanStopsAtItsTargetAndLeavesKeptTypesAlone() {
    try (TestWindow window = findingsOf(SketchFiles.TWO_FAULTS)) {
      window.type("#plan-target", "4 MiB");
      assertThat(window.text("#plan-outcome"))
          .startsWith("1 step")
          .endsWith("That is within 4.0 MiB.");
      assertThat(window.text("#plan-steps")).contains("Tint").doesNotContain("Waypoint");

      MenuButton keep = (MenuButton) window.call(() -> window.find("#plan-keep"));
      window.act(keep::show).act(() -> keep.getItems().getFirst().fire()).act(keep::hide);
      assertThat(window.text("#plan-steps")).contains("Waypoint").doesNotContain("Tint");
    }
  }

  private static String copiedBy(TestWindow window) {
    return window.call(() -> Clipboard.getSystemClipboard().getString());
  }

  @Test
  void theFilterNarrowsTheFindings() {
    try (TestWindow window = findingsOf(SketchFiles.TWO_FAULTS)) {
      window.act(() -> window.workspace().filterText().set("c:Agent"));
      assertThat(window.text("#findings-view")).contains("1 that the filter hides");
      assertThat(window.text("#findings")).doesNotContain("Tint");

      window.act(() -> window.workspace().filterText().set("nothing")).click("Clear the filter");
      assertThat(window.text("#findings-view")).contains("2 findings");
    }
  }

  @Test
  void aHealthyWorldSaysSo() {
    try (TestWindow window = findingsOf(SketchFiles.HEALTHY)) {
      assertThat(window.text("#findings-view"))
          .contains("No findings", "Nothing to fix", "Not checked for churn");
    }
  }
}

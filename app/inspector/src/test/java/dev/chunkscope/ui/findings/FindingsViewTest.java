package dev.chunkscope.ui.findings;

import static org.assertj.core.api.Assertions.assertThat;

import dev.chunkscope.ui.SketchFiles;
import dev.chunkscope.ui.shell.TestWindow;
import java.nio.file.Path;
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
  void theFilterNarrowsTheFindings() {
    try (TestWindow window = findingsOf(SketchFiles.TWO_FAULTS)) {
      window.act(() -> window.workspace().filterText().set("c:Agent"));
      assertThat(window.text("#findings-view"))
          .contains("1 that the filter hides")
          .doesNotContain("Tint");

      window.act(() -> window.workspace().filterText().set("nothing")).click("Clear the filter");
      assertThat(window.text("#findings-view")).contains("2 findings");
    }
  }

  @Test
  void aHealthyWorldSaysSo() {
    try (TestWindow window = findingsOf(SketchFiles.HEALTHY)) {
      assertThat(window.text("#findings-view")).startsWith("Nothing to fix");
    }
  }
}

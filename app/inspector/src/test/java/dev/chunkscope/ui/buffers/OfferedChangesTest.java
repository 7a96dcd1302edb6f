package dev.chunkscope.ui.buffers;

import static org.assertj.core.api.Assertions.assertThat;

import dev.chunkscope.ui.SketchFiles;
import dev.chunkscope.ui.shell.TestWindow;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The Buffers and Shared views offer only what a user can do, at the price that What if gives. */
class OfferedChangesTest {
  @TempDir private Path folder;

  private TestWindow open(String sketch, String tab) {
    TestWindow window = new TestWindow();
    window.open(SketchFiles.write(folder, "world", sketch)).click(tab);
    return window;
  }

  @Test
  void aCapacityAndATrimCostWhatTheirWhatIfsDo() {
    // 1,280 entities of 32 B. Each has 17 elements of 4 B, in room for 32.
    String sketch =
        """
        components: {Path: {kind: buffer, size: 4, inline: 2}}
        entities: [{count: 1280, buffers: {Path: 17}}]
        """;
    try (TestWindow window = open(sketch, "#tab-buffers")) {
      assertThat(window.text("#buffer-step")).contains("Inline 17", "160.0 KiB less than now");
      assertThat(window.click("#try-inline").text("#whatif-summary")).contains("160.0 KiB less");

      assertThat(window.click("#tab-buffers").text("#try-trim")).contains("75.0 KiB less");
      assertThat(window.click("#try-trim").text("#whatif-summary")).contains("75.0 KiB less");
    }
  }

  @Test
  void unitysTypesAreNotOfferedForAnEdit() {
    String sketch = "entities: [{count: 500, buffers: {Child: 1}, shared: {SceneSection: 100}}]";
    try (TestWindow window = open(sketch, "#tab-buffers")) {
      assertThat(window.text("#buffer-step")).contains("This is the present capacity");
      assertThat(window.shows("#try-inline")).isFalse();

      window.click("#tab-shared").click("Try half as many values");
      assertThat(window.text("#whatif-summary")).contains("800.0 KiB less");
    }
  }
}

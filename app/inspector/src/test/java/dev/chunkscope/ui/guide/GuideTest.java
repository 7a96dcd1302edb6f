package dev.chunkscope.ui.guide;

import static org.assertj.core.api.Assertions.assertThat;

import dev.chunkscope.samples.Samples;
import dev.chunkscope.ui.shell.TestWindow;
import java.util.List;
import org.junit.jupiter.api.Test;

class GuideTest {
  @Test
  void everySampleHasALessonThatFitsOneLine() {
    assertThat(Samples.all())
        .allSatisfy(
            sample -> {
              Lesson lesson = Lesson.of(sample).orElseThrow();
              assertThat(List.of(lesson.text(), lesson.look())).allMatch(it -> it.length() <= 115);
            });
  }

  @Test
  void aSampleShowsItsLessonAndIsComparedWithItsFix() {
    try (TestWindow window = new TestWindow()) {
      assertThat(window.openSample("unique-shared-values").text("#lesson"))
          .contains("no two balloons");

      window.click("#show-me").awaitText("#scene-note", "500 chunks");
      assertThat(window.view()).isEqualTo("entities");
      assertThat(window.text("#lesson")).startsWith("Colours are chunks");
      assertThat(window.click("#tab-chunks").text("#lesson")).contains("no two balloons");

      // 500 chunks and 10, of 16 KiB each.
      window.click("#compare-fix").awaitText("#lesson", "With the fix");
      assertThat(window.text("#lesson"))
          .contains("fix: 7.8 MiB → 160.0 KiB")
          .containsPattern("\\d ms → [\\d.]+ ms");
      assertThat(window.row("#compare-rows", "Balloon")).containsEntry("Chunks", "500 → 10");

      window.openSample("healthy");
      assertThat(window.text("#guide")).contains("Nothing to fix").doesNotContain("Compare");
    }
  }
}

package dev.chunkscope.ui.timeline;

import static org.assertj.core.api.Assertions.assertThat;

import dev.chunkscope.ui.shell.TestWindow;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.function.LongFunction;
import java.util.function.Supplier;
import java.util.stream.LongStream;
import javafx.geometry.Bounds;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.testfx.robot.Motion;

class TimelineViewTest {
  @Test
  void framesAreSelectedZoomedAndScrubbedWithoutMovingTheChart(@TempDir Path folder) {
    try (TestWindow window = new TestWindow().openSample("battlefield")) {
      window
          .click("#run")
          .type("#run-frames", "40")
          .push(KeyCode.ENTER)
          .awaitText("#frame", "Frame 40");
      Node chart = window.click("#tab-timeline").find("#frame-chart");
      Supplier<String> drawn = () -> window.call(chart::getAccessibleText);
      Bounds place = window.call(() -> chart.localToScreen(chart.getLayoutBounds()));
      assertThat(drawn.get())
          .startsWith("frames 1 to 40. Total " + window.text("#total") + ". Frame time ");
      assertThat(window.row("#systems", "")).containsEntry("System", "ImpactSystem");
      assertThat(window.row("#systems", "").get("Median")).matches("[\\d,.]+ [nµm]s");
      // 4,000 trucks, at 112 to a chunk.
      assertThat(window.row("#systems", "Route")).containsEntry("Chunks walked", "36");
      assertThat(
              window
                  .clickRow("#systems", "Impact")
                  .push(KeyCode.RIGHT)
                  .row("#systems", "Crater")
                  .get("Net chunks"))
          .startsWith("+");

      // The plot leaves 136 pixels on the left and 62 on the right.
      LongFunction<Point2D> at =
          frame ->
              new Point2D(
                  place.getMinX() + 136 + (place.getWidth() - 198) * (frame - 0.5) / 40,
                  place.getCenterY());
      window
          .robot
          .moveTo(at.apply(11), Motion.DIRECT)
          .press(MouseButton.PRIMARY)
          .moveTo(at.apply(30), Motion.DIRECT)
          .release(MouseButton.PRIMARY);
      assertThat(window.settle().text("#frame-range")).isEqualTo("In frames 11 to 30");
      window.click("#timeline-zoom-in");
      assertThat(drawn.get()).startsWith("frames 11 to 30.");
      window.click("#timeline-zoom-out").click("#timeline-zoom-out");
      assertThat(drawn.get()).startsWith("frames 1 to 40.");

      window.answer(folder.resolve("run.html")).push(KeyCode.SHORTCUT, KeyCode.E);
      assertThat(folder.resolve("run.html"))
          .content(StandardCharsets.UTF_8)
          .contains("title=\"Frame 40: " + window.text("#total"), "ImpactSystem");

      window.robot.clickOn(at.apply(1), Motion.DIRECT);
      assertThat(window.settle().text("#past")).contains("of 40");
      assertThat(window.call(() -> chart.localToScreen(chart.getLayoutBounds()))).isEqualTo(place);

      String past =
          window.click("All frames").text("#past").replaceAll(".*(frame \\d+) of.*", "$1");
      assertThat(window.click("#compare-frames").text("#compare-before")).endsWith(past);
      assertThat(window.text("#compare-after")).endsWith("frame 40");
    }
  }

  @Test
  void theColumnsOfAScaleCoverEveryFrameOnce() {
    for (long count : new long[] {1, 7, 720, 721, 10_007}) {
      FrameScale scale = new FrameScale(new Frames(5, 4 + count));
      assertThat(LongStream.range(5, 5 + count))
          .allMatch(
              frame ->
                  frame >= scale.framesOf(scale.columnOf(frame)).first()
                      && frame <= scale.framesOf(scale.columnOf(frame)).last());
    }
  }
}

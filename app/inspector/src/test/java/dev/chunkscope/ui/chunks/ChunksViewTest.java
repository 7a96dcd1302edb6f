package dev.chunkscope.ui.chunks;

import static org.assertj.core.api.Assertions.assertThat;

import dev.chunkscope.ui.SketchFiles;
import dev.chunkscope.ui.shell.TestWindow;
import java.nio.file.Path;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ChunksViewTest {
  /** 40 chunks of brains, 20 with the tag and 20 without; and 12 chunks of tinted units. */
  private static final String CAMP =
      """
      components:
        Brain: 2000
        Unit: 4
        Burning: {kind: tag}
        Army: {kind: shared, size: 4}
        Tint: {kind: shared, size: 4}
      entities:
        - {count: 320, with: [Brain], maybe: [Burning]}
        - {count: 12, with: [Unit], shared: {Army: 1, Tint: 12}}
      """;

  private final TestWindow window = new TestWindow();

  @BeforeEach
  void openChunks(@TempDir Path folder) {
    window.open(SketchFiles.write(folder, "camp", CAMP)).click("#tab-chunks");
  }

  @AfterEach
  void close() {
    window.close();
  }

  private String tiles() {
    return window.call(() -> window.find("#world-map").getAccessibleText());
  }

  @Test
  void zoomsFromTheWorldThroughAFamilyToCellsAndBackByKeyboard() {
    assertThat(tiles()).isEqualTo("Brain 640.0 KiB. Unit · Army · Tint 192.0 KiB");

    assertThat(window.push(KeyCode.ENTER).text("#zoom-trail"))
        .isEqualTo("Whole world › Brain family");
    assertThat(tiles()).contains("Brain 320.0 KiB", "Brain · Burning 320.0 KiB");

    window.push(KeyCode.ENTER).push(KeyCode.END);
    assertThat(window.text("#chunk-title")).isEqualTo("Chunk 19");

    assertThat(window.push(KeyCode.ESCAPE).push(KeyCode.ESCAPE).text("#zoom-trail"))
        .isEqualTo("Whole world");
  }

  @Test
  void aDoubleClickZoomsIntoTheTileUnderThePointer() {
    Node map = window.find("#world-map");
    Point2D corner =
        window.call(
            () ->
                map.localToScreen(
                    map.getLayoutBounds().getWidth() - 20, map.getLayoutBounds().getHeight() - 20));
    // The robot's two clicks count as one double click only on a machine that is not busy.

    window.act(
        () -> {
          Point2D at = map.localToScene(map.screenToLocal(corner));
          map.fireEvent(
              new MouseEvent(
                  MouseEvent.MOUSE_CLICKED,
                  at.getX(),
                  at.getY(),
                  corner.getX(),
                  corner.getY(),
                  MouseButton.PRIMARY,
                  2,
                  false,
                  false,
                  false,
                  false,
                  false,
                  false,
                  false,
                  false,
                  false,
                  true,
                  null));
        });

    assertThat(window.settle().text("#zoom-trail")).isEqualTo("Whole world › Unit · Army · Tint");
    assertThat(window.click("Whole world").shows("#world-map")).isTrue();
  }

  @Test
  void coloursBySharedValueStartOnTheTypeThatSplitsTheChunks() {
    assertThat(window.click("Shared value").text("#colour-type")).isEqualTo("Tint");
    assertThat(window.text("#views")).contains("12 values, so the colours repeat");
  }
}

package dev.chunkscope.ui.shell;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.chunkscope.input.InputException;
import dev.chunkscope.source.OpenOptions;
import dev.chunkscope.ui.state.ViewKind;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class ScreenshotTest {
  private @TempDir Path folder;

  @ParameterizedTest
  @EnumSource(ViewKind.class)
  void drawsEveryViewAtAnySizeInEitherTheme(ViewKind view) throws IOException {
    boolean dark = view.ordinal() % 2 == 0;
    Optional<String> other =
        Optional.of("sample:buffer-spill-fixed").filter(_ -> view == ViewKind.COMPARE);
    Path png = folder.resolve("view.png");

    Windows.screenshot(
        "sample:buffer-spill",
        other,
        OpenOptions.DEFAULT.withFrames(3),
        view.word(),
        dark,
        1100,
        640,
        png);

    BufferedImage image = ImageIO.read(png.toFile());
    assertThat(List.of(image.getWidth(), image.getHeight())).containsExactly(1100, 640);
    double green =
        Arrays.stream(image.getRGB(0, 0, 1100, 640, null, 0, 1100))
            .map(rgb -> (rgb >> 8) & 255)
            .average()
            .orElseThrow();
    assertThat(green < 128).isEqualTo(dark);
  }

  @Test
  void aSourceThatCannotBeOpenedDrawsNothing() {
    Path png = folder.resolve("view.png");

    assertThatThrownBy(
            () ->
                Windows.screenshot(
                    "sample:helthy",
                    Optional.empty(),
                    OpenOptions.DEFAULT,
                    "chunks",
                    false,
                    800,
                    600,
                    png))
        .isInstanceOf(InputException.class)
        .hasMessageContaining("healthy");
    assertThat(png).doesNotExist();
  }
}

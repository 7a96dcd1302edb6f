package dev.chunkscope.cli;

import dev.chunkscope.input.InputException;
import dev.chunkscope.source.OpenOptions;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** The window, as far as the commands know it. */
public interface Display {
  /** The views that can be drawn. */
  enum View {
    ARCHETYPES,
    FINDINGS,
    CHUNKS,
    SHARED,
    BUFFERS,
    WHATIF,
    TIMELINE,
    ENTITIES
  }

  enum Theme {
    LIGHT,
    DARK
  }

  /** The size of a picture, in pixels. */
  record Size(int width, int height) {}

  /** What to draw. With a source to compare, it is the comparison and not the view. */
  record Picture(String source, Optional<String> compare, View view, Theme theme, Size size) {}

  /**
   * Opens the window on these sources, and returns when it has been closed.
   *
   * @throws InputException if there is no display
   */
  void open(List<String> sources, OpenOptions options);

  /** Draws the window into a PNG file, which needs no display. */
  void draw(Picture picture, OpenOptions options, Path png);
}

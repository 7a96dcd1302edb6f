package dev.chunkscope.ui.shell;

import dev.chunkscope.input.InputException;
import dev.chunkscope.source.OpenOptions;
import dev.chunkscope.ui.state.Moment;
import dev.chunkscope.ui.state.Place;
import dev.chunkscope.ui.state.Settings;
import dev.chunkscope.ui.state.ViewKind;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;

/** The ways into the window from the command line. */
public final class Windows {
  private Windows() {}

  /**
   * Opens the window on these sources, and returns when the user has closed it.
   *
   * @throws InputException if there is no display
   */
  public static void open(List<String> sources, OpenOptions options) {
    FinderFiles finder = new FinderFiles();
    Toolkit.start();
    Settings settings = Settings.ofUser();
    CompletableFuture<Boolean> closed = new CompletableFuture<>();
    Toolkit.call(
        () -> {
          MainStage stage =
              new MainStage(settings, SystemDialogs::new, () -> closed.complete(true));
          stage.shell.opener.open(sources, options);
          finder.sendTo(stage.shell.opener);
          stage.show();
          return stage;
        });
    closed.join();
  }

  /**
   * Draws the window into a PNG file. It needs no display.
   *
   * @param compare a second source; the picture is then of the comparison with it
   * @param view a {@linkplain ViewKind#word() view's word}
   */
  public static void screenshot(
      String source,
      Optional<String> compare,
      OpenOptions options,
      String view,
      boolean dark,
      int width,
      int height,
      Path png) {
    ViewKind kind = ViewKind.valueOf(view.toUpperCase(Locale.ROOT));
    try (Screenshot window = new Screenshot(dark, width, height)) {
      Moment first = window.open(source, options);
      Place place =
          compare
              .<Place>map(second -> new Place.Comparison(first, window.open(second, options)))
              .orElse(new Place.Tab(kind));
      window.act(shell -> shell.workspace.go(place));
      window.write(png);
    }
  }
}

package dev.chunkscope.ui.shell;

import dev.chunkscope.input.InputException;
import dev.chunkscope.live.Watch;
import dev.chunkscope.source.OpenOptions;
import dev.chunkscope.system.Simulation;
import dev.chunkscope.ui.state.Moment;
import dev.chunkscope.ui.state.Place;
import dev.chunkscope.ui.state.Settings;
import dev.chunkscope.ui.state.ViewKind;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import javafx.application.Platform;

/** The ways into the window: for the command line, for a screenshot, and for a game. */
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
    Toolkit.endAfter(Thread.currentThread());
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
    } finally {
      Toolkit.endAfter(Thread.currentThread());
    }
  }

  /**
   * Opens a window on a game's world, and returns before it is up. Closing either the window or the
   * world in it lets the game run free.
   *
   * @return the way to close the window from any thread
   * @throws InputException if there is no display
   */
  public static Runnable attach(Simulation game, boolean mayHold) {
    Toolkit.start();
    Thread user = Thread.currentThread();
    Watch watch;
    try {
      watch = Watch.attach(game, mayHold);
    } catch (IllegalStateException refused) {
      Toolkit.endAfter(user);
      throw refused;
    }
    Runnable onClosed =
        () -> {
          watch.close();
          Toolkit.endAfter(user);
        };
    CompletableFuture<MainStage> stage =
        CompletableFuture.supplyAsync(Settings::ofUser)
            .thenApplyAsync(
                settings -> {
                  MainStage window = new MainStage(settings, SystemDialogs::new, onClosed);
                  window.shell.opener.attach(watch);
                  window.show();
                  return window;
                },
                Platform::runLater)
            .whenComplete(
                (_, failure) -> {
                  if (failure != null) {
                    onClosed.run();
                    user.getThreadGroup().uncaughtException(Thread.currentThread(), failure);
                  }
                });
    return () -> {
      watch.close();
      var _ = stage.thenAcceptAsync(MainStage::hide, Platform::runLater);
    };
  }
}

package dev.chunkscope.ui.shell;

import dev.chunkscope.file.AtomicFile;
import dev.chunkscope.input.FileProblems;
import dev.chunkscope.input.InputException;
import dev.chunkscope.live.Playback;
import dev.chunkscope.live.Watch;
import dev.chunkscope.opening.AnySource;
import dev.chunkscope.source.OpenOptions;
import dev.chunkscope.ui.state.FileDialogs;
import dev.chunkscope.ui.state.Moment;
import dev.chunkscope.ui.state.OpenWorld;
import dev.chunkscope.ui.state.Settings;
import dev.chunkscope.ui.state.UiServices;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.channels.Channels;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import javafx.scene.image.Image;
import javafx.scene.image.PixelFormat;
import javafx.scene.image.WritableImage;
import javax.imageio.ImageIO;

/** Drives a window that is on no screen, and draws it. For any thread but JavaFX's. */
final class Screenshot implements AutoCloseable {
  private static final FileDialogs NO_DIALOGS =
      new FileDialogs() {
        @Override
        public List<Path> open(String title) {
          return List.of();
        }

        @Override
        public Optional<Path> folder(String title) {
          return Optional.empty();
        }

        @Override
        public Optional<Path> save(String title, String suggestedName) {
          return Optional.empty();
        }
      };

  private static final long POLL_NANOS = 10_000_000;

  /** How long a live game is watched before it is drawn, so that its systems have times. */
  private static final long LIVE_NANOS = 1_000_000_000;

  private final Shell shell;
  private final Queue<UiServices.Notice> problems = new ConcurrentLinkedQueue<>();

  Screenshot(boolean dark, int width, int height) {
    Toolkit.startHeadless();
    Settings settings = Settings.temporary();
    settings.put("theme", dark ? Theme.DARK : Theme.LIGHT);
    shell = Toolkit.call(() -> new Shell(settings, NO_DIALOGS, width, height));
    act(
        it ->
            it.workspace
                .services()
                .onNotice(
                    notice ->
                        Optional.of(notice)
                            .filter(UiServices.Notice::problem)
                            .ifPresent(problems::add)));
  }

  /** Opens a source, runs its frames, and returns it as it then is. */
  Moment open(String source, OpenOptions options) {
    act(it -> it.opener.open(List.of(source), options));
    OpenWorld world = Toolkit.call(() -> shell.workspace.current().orElseThrow());
    while (Toolkit.call(() -> isBehind(world, options.frames()))) {
      settle();
    }
    if (AnySource.isLive(source)) {
      LockSupport.parkNanos(LIVE_NANOS);
      act(_ -> world.stopFollowing());
    }
    layOut();
    return Toolkit.call(() -> world.momentOf(world.analysed().census()));
  }

  /** Does something in the window, and waits for all that follows from it. */
  void act(Consumer<Shell> action) {
    Toolkit.call(
        () -> {
          action.accept(shell);
          return true;
        });
    settle();
  }

  void write(Path png) {
    // Tables fit their columns and charts their scales once they have been laid out.
    layOut();
    layOut();
    Image image = Toolkit.call(() -> shell.scene.snapshot(null));
    int width = (int) image.getWidth();
    int height = (int) image.getHeight();
    int[] pixels = new int[width * height];
    image
        .getPixelReader()
        .getPixels(0, 0, width, height, PixelFormat.getIntArgbInstance(), pixels, 0, width);
    BufferedImage copy = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
    copy.setRGB(0, 0, width, height, pixels, 0, width);
    try {
      AtomicFile.write(
          png, channel -> ImageIO.write(copy, "png", Channels.newOutputStream(channel)));
    } catch (IOException problem) {
      throw FileProblems.writing(png, problem);
    }
  }

  @Override
  public void close() {
    problems.clear();
    act(Shell::close);
  }

  /** With no screen there are no pulses, and only a snapshot has the scene laid out. */
  private void layOut() {
    act(it -> it.scene.snapshot(new WritableImage(1, 1)));
  }

  private static boolean isBehind(OpenWorld world, int frames) {
    Watch.Report report = world.report();
    return world.watch().playback().filter(Playback::isHosted).isPresent()
        && (report.frame() < frames || report.mode() == Watch.Mode.PLAYING);
  }

  private void settle() {
    do {
      LockSupport.parkNanos(POLL_NANOS);
    } while (!Toolkit.call(shell.workspace.services().background()::isIdle));
    UiServices.Notice problem = problems.poll();
    if (problem != null) {
      throw problem.details().isEmpty()
          ? new InputException(problem.text())
          : new IllegalStateException(problem.details());
    }
  }
}

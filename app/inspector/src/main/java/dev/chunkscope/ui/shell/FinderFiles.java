package dev.chunkscope.ui.shell;

import dev.chunkscope.ui.state.Opener;
import java.awt.Desktop;
import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import javafx.application.Platform;

/** The files that a user opens from the macOS Finder, which come as events and not as arguments. */
final class FinderFiles {
  private final CompletableFuture<Opener> opener = new CompletableFuture<>();

  /** Starts to listen. This must come before JavaFX starts, or the first file is lost. */
  FinderFiles() {
    if (System.getProperty("os.name").startsWith("Mac") && Desktop.isDesktopSupported()) {
      Desktop.getDesktop()
          .setOpenFileHandler(event -> open(event.getFiles().stream().map(File::toPath).toList()));
    }
  }

  /** Opens the files that have come so far, and all later ones. */
  void sendTo(Opener window) {
    opener.complete(window);
  }

  private void open(List<Path> files) {
    var _ = opener.thenAcceptAsync(window -> window.open(files), Platform::runLater);
  }
}

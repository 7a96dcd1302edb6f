package dev.chunkscope.ui.state;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** Asks the user for files. The system's dialogs need a display, so tests bring their own. */
public interface FileDialogs {
  /** Files to open; none if the user cancels. */
  List<Path> open(String title);

  Optional<Path> folder(String title);

  /**
   * Where to save.
   *
   * @param suggestedName its extension is the kind of file to offer
   */
  Optional<Path> save(String title, String suggestedName);
}

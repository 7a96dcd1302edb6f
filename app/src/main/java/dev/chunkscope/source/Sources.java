package dev.chunkscope.source;

import dev.chunkscope.input.InputException;
import dev.chunkscope.input.Progress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Tells what kind of source a user named, and opens it. */
public final class Sources {
  private Sources() {}

  /**
   * Opens {@code sample:NAME} or a path, on the calling thread.
   *
   * @return the source's worlds, at least one
   * @throws InputException if it cannot be opened; nothing is then left open
   */
  public static List<OpenedWorld> open(String source, OpenOptions options, Progress progress) {
    if (!Files.exists(Path.of(source))) {
      throw new InputException(source + ": no such file or folder.");
    }
    throw new InputException(source + ": not a kind of source that Chunkscope reads.");
  }
}

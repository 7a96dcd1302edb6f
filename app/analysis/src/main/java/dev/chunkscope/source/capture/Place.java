package dev.chunkscope.source.capture;

import dev.chunkscope.input.InputException;
import java.nio.file.Path;

/** A line of a capture, for an error to name. */
record Place(Path file, int line) {
  InputException error(String cause) {
    return new InputException(file + (line > 0 ? ":" + line : "") + ": " + cause);
  }
}

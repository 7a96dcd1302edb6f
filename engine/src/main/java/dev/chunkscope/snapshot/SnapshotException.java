package dev.chunkscope.snapshot;

import java.io.IOException;
import java.nio.file.Path;

/** A file is not a snapshot that can be loaded. The message names the file and the cause. */
public final class SnapshotException extends IOException {
  SnapshotException(Path file, String cause) {
    super(file + ": " + cause);
  }
}

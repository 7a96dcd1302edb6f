package dev.chunkscope.snapshot;

import java.io.IOException;
import java.nio.file.Path;

/** A snapshot cannot be loaded, or was not saved. The message names the file and the cause. */
public final class SnapshotException extends IOException {
  SnapshotException(Path file, String cause) {
    super(file + ": " + cause);
  }

  SnapshotException(Path file, RuntimeException refusal) {
    super(file + ": " + refusal.getMessage(), refusal);
  }
}

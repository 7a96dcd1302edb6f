package dev.chunkscope.ui.state;

import dev.chunkscope.recording.Recordings;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;

/**
 * Notices when open files change. It polls, which works on network drives too, and through the
 * rename with which a snapshot is saved.
 */
final class FileFollower implements AutoCloseable {
  private static final long PERIOD_MILLIS = 400;

  private final Map<Path, List<Object>> stamps = new ConcurrentHashMap<>();
  private final ScheduledExecutorService timer =
      Executors.newSingleThreadScheduledExecutor(
          Thread.ofPlatform().name("chunkscope-files").daemon().factory());

  /** The consumer is called on the follower's thread, and not again until {@link #follow}. */
  FileFollower(Consumer<Path> onChange) {
    var _ =
        timer.scheduleWithFixedDelay(
            () -> poll(onChange), PERIOD_MILLIS, PERIOD_MILLIS, TimeUnit.MILLISECONDS);
  }

  /** What tells one version of a file from the next; empty for a folder or a missing file. */
  static List<Object> stampOf(Path file) {
    try {
      BasicFileAttributes now = Files.readAttributes(file, BasicFileAttributes.class);
      if (Recordings.isNamedAsOne(file)) {
        // Its watch follows what is added, so only a new file is news.
        return List.of(now.creationTime(), String.valueOf(now.fileKey()));
      }
      return now.isRegularFile() ? List.of(now.lastModifiedTime(), now.size()) : List.of();
    } catch (IOException gone) {
      return List.of();
    }
  }

  /** Reports the file once it differs from the stamp, which was taken before it was read. */
  void follow(Path file, List<Object> stamp) {
    stamps.put(file, stamp);
  }

  @Override
  public void close() {
    timer.shutdownNow();
  }

  private void poll(Consumer<Path> onChange) {
    stamps.forEach(
        (file, known) -> {
          List<Object> now = stampOf(file);
          if (!now.isEmpty() && !now.equals(known) && stamps.remove(file, known)) {
            onChange.accept(file);
          }
        });
  }
}

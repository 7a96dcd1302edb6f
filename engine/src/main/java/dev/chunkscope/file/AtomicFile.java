package dev.chunkscope.file;

import static java.nio.file.StandardOpenOption.CREATE_NEW;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.time.Duration;
import java.util.UUID;
import java.util.concurrent.locks.LockSupport;

/**
 * Replaces a file in one step, once its new content is on the disk. A failure, a crash or a full
 * disk leaves the earlier file whole. A symbolic link stays a link, and a file keeps its mode.
 */
public final class AtomicFile {
  /** What goes into a file. It leaves the channel open. */
  public interface Content {
    void writeTo(FileChannel channel) throws IOException;
  }

  /** One try at something that may have to wait for another process. */
  interface Attempt {
    void run() throws IOException;
  }

  private static final int MAX_LINKS = 40;
  private static final int MAX_ATTEMPTS = 20;
  private static final Duration PAUSE = Duration.ofMillis(50);

  private AtomicFile() {}

  public static void write(Path file, byte[] bytes) throws IOException {
    write(
        file,
        channel -> {
          for (ByteBuffer left = ByteBuffer.wrap(bytes); left.hasRemaining(); ) {
            channel.write(left);
          }
        });
  }

  public static void write(Path file, Content content) throws IOException {
    if (Files.exists(file) && !Files.isRegularFile(file)) {
      // A pipe or a device has no content to keep, and must not become a file.
      try (FileChannel channel = FileChannel.open(file, WRITE)) {
        content.writeTo(channel);
      }
      return;
    }
    Path target = followLinks(file);
    Path partial = target.resolveSibling(".chunkscope-" + UUID.randomUUID() + ".partial");
    try {
      try (FileChannel channel = FileChannel.open(partial, CREATE_NEW, WRITE)) {
        copyMode(target, partial);
        content.writeTo(channel);
        channel.force(true);
      }
      retryWhileDenied(() -> Files.move(partial, target, StandardCopyOption.ATOMIC_MOVE));
    } finally {
      Files.deleteIfExists(partial);
    }
  }

  /** Windows denies a move while a reader has the target open, which is seldom for long. */
  static void retryWhileDenied(Attempt attempt) throws IOException {
    for (int tried = 1; tried < MAX_ATTEMPTS; tried++) {
      try {
        attempt.run();
        return;
      } catch (AccessDeniedException _) {
        LockSupport.parkNanos(PAUSE.toNanos());
      }
    }
    attempt.run();
  }

  /** Unlike {@link Path#toRealPath}, this follows a link to a file that does not exist yet. */
  private static Path followLinks(Path file) throws IOException {
    Path target = file;
    for (int links = 0; Files.isSymbolicLink(target); links++) {
      if (links == MAX_LINKS) {
        throw new FileSystemException(file.toString(), null, "its links form a loop");
      }
      target = target.resolveSibling(Files.readSymbolicLink(target));
    }
    return target;
  }

  private static void copyMode(Path from, Path to) throws IOException {
    PosixFileAttributeView mode = Files.getFileAttributeView(to, PosixFileAttributeView.class);
    if (mode != null && Files.exists(from)) {
      var earlier = Files.getPosixFilePermissions(from);
      // Some file systems have one mode for all files, and refuse to set even that one.
      if (!earlier.equals(mode.readAttributes().permissions())) {
        mode.setPermissions(earlier);
      }
    }
  }
}

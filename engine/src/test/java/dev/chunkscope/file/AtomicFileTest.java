package dev.chunkscope.file;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class AtomicFileTest {
  private static final byte[] NEW = "new".getBytes(UTF_8);

  @TempDir Path folder;

  @Test
  void aFailureLeavesTheEarlierFileAndNoOther() throws IOException {
    Path file = Files.writeString(folder.resolve("a"), "old");
    AtomicFile.Content failing =
        channel -> {
          channel.write(ByteBuffer.wrap(NEW));
          throw new IOException("No space left on device");
        };
    assertThatThrownBy(() -> AtomicFile.write(file, failing)).hasMessageContaining("No space");
    assertThat(file).hasContent("old");
    assertThat(folder.toFile().list()).containsExactly("a");
  }

  @ParameterizedTest
  @ValueSource(strings = {"rw-------", "rw-rw-r--", "r--r--r--"})
  @DisabledOnOs(OS.WINDOWS)
  void aFileKeepsItsMode(String mode) throws IOException {
    Path file = Files.writeString(folder.resolve("a"), "old");
    Files.setPosixFilePermissions(file, PosixFilePermissions.fromString(mode));
    AtomicFile.write(file, NEW);
    assertThat(file).hasContent("new");
    assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(file))).isEqualTo(mode);
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void aLinkStaysALinkWhetherOrNotItsTargetExists() throws IOException {
    Path target = Files.createDirectory(folder.resolve("cloud")).resolve("a");
    Path link = Files.createSymbolicLink(folder.resolve("link"), folder.relativize(target));
    AtomicFile.write(link, "first".getBytes(UTF_8));
    AtomicFile.write(link, NEW);
    assertThat(link).isSymbolicLink();
    assertThat(target).hasContent("new");
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void aLoopOfLinksIsRefused() throws IOException {
    Path link = Files.createSymbolicLink(folder.resolve("a"), Path.of("a"));
    assertThatThrownBy(() -> AtomicFile.write(link, NEW)).hasMessageContaining("loop");
  }

  @Test
  void aMoveThatIsDeniedIsTriedAgainForAWhile() throws IOException {
    AtomicInteger denials = new AtomicInteger(2);
    AtomicFile.Attempt move =
        () -> {
          if (denials.getAndDecrement() > 0) {
            throw new AccessDeniedException("a");
          }
        };
    AtomicFile.retryWhileDenied(move);
    assertThat(denials).hasValue(-1);

    denials.set(Integer.MAX_VALUE);
    assertThatThrownBy(() -> AtomicFile.retryWhileDenied(move))
        .isInstanceOf(AccessDeniedException.class);
  }
}

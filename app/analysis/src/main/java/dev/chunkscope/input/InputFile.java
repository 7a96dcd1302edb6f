package dev.chunkscope.input;

import dev.chunkscope.text.Units;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.time.Instant;
import java.util.Locale;

/**
 * A file to read, which may lie on disk, in a zip or inside gzip. Readers take this and not a path,
 * so nothing is ever unpacked to disk.
 *
 * @param path what messages call it. In a zip, that is the zip's path and then the entry's
 * @param size its bytes, unpacked
 */
public record InputFile(Path path, long size, Instant modified, Content content) {
  /** The most that one gzip file, or the files that are read from one zip, may unpack to. */
  static final long MAX_UNPACKED_BYTES = 1L << 30;

  /** Gives the bytes from their start, as often as it is asked. */
  @FunctionalInterface
  public interface Content {
    InputStream open() throws IOException;
  }

  /** A file on disk. */
  public static InputFile of(Path file) {
    try {
      return of(file, Files.readAttributes(file, BasicFileAttributes.class));
    } catch (IOException e) {
      throw FileProblems.reading(file, e);
    }
  }

  static InputFile of(Path file, BasicFileAttributes attributes) {
    return new InputFile(
        file,
        attributes.size(),
        attributes.lastModifiedTime().toInstant(),
        () -> Files.newInputStream(file));
  }

  public InputStream open() throws IOException {
    return content.open();
  }

  /** Its first bytes: so many, or all that it has. */
  public byte[] start(int bytes) {
    try (InputStream in = open()) {
      return in.readNBytes(bytes);
    } catch (IOException e) {
      throw FileProblems.reading(path, e);
    }
  }

  /** Whether it starts with these bytes, each given as the character of that number. */
  public boolean startsWith(String magic) {
    return new String(start(magic.length()), StandardCharsets.ISO_8859_1).equals(magic);
  }

  /** Its name without the folders, and without the ending that gzip adds. */
  public String name() {
    return String.valueOf(path.getFileName()).replaceFirst("(?i)(?<=.)\\.gz(ip)?$", "");
  }

  /** In any letter case. A name that starts with {@code ._} is macOS's note about another file. */
  public static boolean hasExtension(Path file, String extension) {
    String name = String.valueOf(file.getFileName()).toLowerCase(Locale.ROOT);
    return name.endsWith(extension) && !name.startsWith("._");
  }

  static InputException unpacksTooFar(Path file, long limit) {
    return new InputException(
        "%s: would unpack to more than %s, the most that is read from a compressed file. Unpack it, and open the result."
            .formatted(file, Units.bytes(limit)));
  }
}

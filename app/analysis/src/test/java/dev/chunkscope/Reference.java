package dev.chunkscope;

import static org.junit.jupiter.api.Assumptions.assumeFalse;

import java.nio.file.Path;

/** The folder of reference sketches and real Unity files, which are not part of the project. */
public final class Reference {
  private Reference() {}

  /** A file in that folder. Skips the calling test if the folder was not given. */
  public static Path file(String relative) {
    String folder = System.getProperty("chunkscope.reference", "");
    assumeFalse(folder.isBlank(), "needs -Dchunkscope.reference=FOLDER");
    return Path.of(folder).resolve(relative);
  }
}

package dev.chunkscope.source.unity.file;

import dev.chunkscope.input.FileProblems;
import dev.chunkscope.input.InputException;
import java.io.IOException;
import java.io.InputStream;
import java.lang.foreign.MemorySegment;
import java.nio.file.Files;
import java.nio.file.Path;

/** The {@code .entityheader} that lies beside a scene's files, and holds the scene's name. */
public final class SceneHeader {
  private static final int VERSION = 3;
  private static final int NAME_SPAN = 44;
  private static final int LONGEST_NAME = 1024;
  private static final int MOST_BYTES_READ = 1 << 24;

  private SceneHeader() {}

  /**
   * The name of the scene.
   *
   * @throws InputException if the file is damaged, or of an unknown version
   */
  public static String sceneName(Path file) {
    try (InputStream in = Files.newInputStream(file)) {
      Section header =
          new Section(file, "header", MemorySegment.ofArray(in.readNBytes(MOST_BYTES_READ)));
      int version = header.i32();
      if (version != VERSION) {
        throw new InputException(file + ": header version " + version + " is not known.");
      }
      Section span = header.at(NAME_SPAN);
      Section name = header.at(NAME_SPAN + (long) span.i32());
      int length = span.i32() - 1; // The count includes a closing zero byte.
      if (length < 1 || length > LONGEST_NAME) {
        throw header.damaged("the scene's name has an impossible length");
      }
      return name.text(length);
    } catch (IOException e) {
      throw FileProblems.reading(file, e);
    }
  }
}

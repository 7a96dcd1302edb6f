package dev.chunkscope.source;

import dev.chunkscope.input.FileProblems;
import dev.chunkscope.input.InputException;
import dev.chunkscope.input.InputFile;
import dev.chunkscope.input.Progress;
import dev.chunkscope.snapshot.Snapshots;
import dev.chunkscope.source.capture.Captures;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;

/** Writes worlds to a file, whose extension chooses between a snapshot and a capture. */
public final class Saving {
  static final String SNAPSHOT = ".world";
  private static final String CAPTURE = ".json";

  private Saving() {}

  /** Saves one world, on the thread that owns it. */
  public static void save(OpenedWorld world, Path file) {
    save(List.of(world), file);
  }

  /**
   * Saves a source's worlds, on the thread that owns them. An earlier file is replaced in one step.
   *
   * @throws InputException if they cannot be saved in that form, or the file cannot be written
   */
  public static void save(List<OpenedWorld> worlds, Path file) {
    checkName(file);
    if (isCapture(file)) {
      Captures.write(worlds.stream().map(OpenedWorld::census).toList(), file);
    } else if (worlds.getFirst() instanceof OpenedWorld.InMemory only) {
      try {
        Snapshots.save(only.world(), file);
      } catch (IOException e) {
        throw FileProblems.writing(file, e);
      }
    } else {
      throw new InputException(
          file
              + ": this source has no entity values, so it can be saved only as a"
              + " capture. End the name in .json.");
    }
  }

  /** Whether these worlds, which were opened from a file, can be saved over it without loss. */
  public static boolean keepsAllOf(Path file, List<OpenedWorld> worlds) {
    try {
      return isCapture(file)
          ? Captures.recognises(InputFile.of(file))
              && Captures.read(InputFile.of(file), Progress.NONE).size() == worlds.size()
          : Snapshots.isSnapshot(file);
    } catch (IOException e) {
      throw FileProblems.reading(file, e);
    }
  }

  /** Refuses a name that does not say which form to write. */
  public static void checkName(Path file) {
    if (!hasExtension(file, SNAPSHOT) && !isCapture(file)) {
      throw new InputException(
          file + ": end the name in .world for a snapshot, or in .json for a capture.");
    }
  }

  /** Whether a file of this name is written as a capture. */
  public static boolean isCapture(Path file) {
    return hasExtension(file, CAPTURE);
  }

  static boolean hasExtension(Path file, String extension) {
    return file.toString().toLowerCase(Locale.ROOT).endsWith(extension);
  }
}

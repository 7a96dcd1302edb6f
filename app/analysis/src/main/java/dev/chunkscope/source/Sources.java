package dev.chunkscope.source;

import dev.chunkscope.census.Census;
import dev.chunkscope.input.FileProblems;
import dev.chunkscope.input.InputException;
import dev.chunkscope.input.Progress;
import dev.chunkscope.input.Suggestions;
import dev.chunkscope.snapshot.SnapshotException;
import dev.chunkscope.snapshot.SnapshotOptions;
import dev.chunkscope.snapshot.Snapshots;
import dev.chunkscope.source.capture.Captures;
import dev.chunkscope.source.sketch.Sketches;
import dev.chunkscope.source.unity.UnityFiles;
import dev.chunkscope.world.World;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Tells what kind of file a user named, and opens it. */
public final class Sources {
  private Sources() {}

  /**
   * Opens a path, on the calling thread.
   *
   * @return the source's worlds, at least one
   * @throws InputException if it cannot be opened; nothing is then left open
   */
  public static List<OpenedWorld> open(String source, OpenOptions options, Progress progress) {
    return chosen(source, options, openFile(source, options, progress));
  }

  /** Those of a source's worlds that the options ask for. The others are closed. */
  public static List<OpenedWorld> chosen(
      String source, OpenOptions options, List<OpenedWorld> worlds) {
    return options.world().map(name -> pick(source, name, worlds)).orElse(worlds);
  }

  /** The census of each of a source's worlds, which are closed again. */
  public static List<Census> censuses(String source, OpenOptions options, Progress progress) {
    return censusesOf(open(source, options, progress));
  }

  /** The census of each of these worlds, which are then closed. */
  public static List<Census> censusesOf(List<OpenedWorld> worlds) {
    try {
      return worlds.stream().map(OpenedWorld::census).toList();
    } finally {
      worlds.forEach(OpenedWorld::close);
    }
  }

  private static List<OpenedWorld> openFile(String source, OpenOptions options, Progress progress) {
    Path file = existing(source);
    try {
      if (Files.isRegularFile(file) && Snapshots.isSnapshot(file)) {
        return snapshot(file, options, progress);
      }
      if (UnityFiles.recognises(file)) {
        return described(
            UnityFiles.read(file, options.typeNames(), options.assemblies(), progress));
      }
      if (Captures.recognises(file)) {
        return described(Captures.read(file, progress));
      }
      return List.of(new OpenedWorld.Stored(sketch(file, options, progress)));
    } catch (SnapshotException e) {
      throw new InputException(String.valueOf(e.getMessage()), e);
    } catch (IOException e) {
      throw FileProblems.reading(file, e);
    }
  }

  private static Path existing(String source) {
    Path file;
    try {
      file = Path.of(source);
    } catch (InvalidPathException e) {
      throw new InputException(
          source + ": not a path: " + e.getReason() + ". For accents, set LANG=C.UTF-8.", e);
    }
    if (source.isBlank() || !Files.exists(file)) {
      throw new InputException(source + ": no such file or folder.");
    }
    if (!Files.isRegularFile(file) && !Files.isDirectory(file)) {
      throw new InputException(
          source + ": a source must be a file or a folder, not a pipe or device.");
    }
    return file;
  }

  private static List<OpenedWorld> snapshot(Path file, OpenOptions options, Progress progress)
      throws IOException {
    progress.report("Loading " + file.getFileName(), 0, 0);
    SnapshotOptions loading = SnapshotOptions.defaults().withMemoryBudget(options.memoryBudget());
    return List.of(new OpenedWorld.Stored(Snapshots.load(file, loading)));
  }

  /** Whatever is nothing else is read as a sketch, and that includes a badly damaged snapshot. */
  private static World sketch(Path file, OpenOptions options, Progress progress) {
    try {
      return Sketches.build(file, options.memoryBudget(), progress);
    } catch (InputException notASketch) {
      if (!Saving.hasExtension(file, Saving.SNAPSHOT)) {
        throw notASketch;
      }
      throw new InputException(
          file + ": not a snapshot, or one whose start is damaged or missing.", notASketch);
    }
  }

  private static List<OpenedWorld> described(List<Census> censuses) {
    return censuses.stream().<OpenedWorld>map(OpenedWorld.Described::new).toList();
  }

  private static List<OpenedWorld> pick(String source, String name, List<OpenedWorld> worlds) {
    Optional<OpenedWorld> picked =
        Stream.concat(
                worlds.stream().filter(world -> world.name().equals(name)),
                worlds.stream().filter(world -> world.name().equalsIgnoreCase(name)))
            .findFirst();
    List<String> names = worlds.stream().map(OpenedWorld::name).toList();
    List<OpenedWorld> others = new ArrayList<>(worlds);
    picked.ifPresent(others::remove);
    others.forEach(OpenedWorld::close);
    return List.of(
        picked.orElseThrow(
            () -> new InputException(source + ": " + Suggestions.unknown("world", name, names))));
  }
}

package dev.chunkscope.source;

import dev.chunkscope.census.Census;
import dev.chunkscope.input.DiskTree;
import dev.chunkscope.input.FileProblems;
import dev.chunkscope.input.FileTree;
import dev.chunkscope.input.Gzip;
import dev.chunkscope.input.InputException;
import dev.chunkscope.input.InputFile;
import dev.chunkscope.input.Progress;
import dev.chunkscope.input.Suggestions;
import dev.chunkscope.input.ZipTree;
import dev.chunkscope.snapshot.SnapshotException;
import dev.chunkscope.snapshot.SnapshotOptions;
import dev.chunkscope.snapshot.Snapshots;
import dev.chunkscope.source.capture.Captures;
import dev.chunkscope.source.sketch.SketchFile;
import dev.chunkscope.source.unity.DamagedScene;
import dev.chunkscope.source.unity.UnityFiles;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** Tells what kind of file a user named, and opens it. */
public final class Sources {
  private static final String SNAPSHOT_MAGIC = "\211WORLD\r\n";

  private Sources() {}

  /**
   * Opens a path, on the calling thread.
   *
   * @return the source's worlds, at least one
   * @throws InputException if it cannot be opened; nothing is then left open
   */
  public static List<OpenedWorld> open(String source, OpenOptions options, Progress progress) {
    return chosen(source, options, openPath(existing(source), options, progress));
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

  private static List<OpenedWorld> openPath(Path path, OpenOptions options, Progress progress) {
    FileTree disk = new DiskTree();
    if (disk.isFolder(path)) {
      return openFolder(disk, path, options, progress);
    }
    InputFile file = InputFile.of(path);
    if (!ZipTree.recognises(file)) {
      return openFile(disk, file, options, progress);
    }
    try (ZipTree zip = new ZipTree(path)) {
      return zip.onlyFile()
          .map(only -> openFile(zip, only, options, progress))
          .orElseGet(() -> openFolder(zip, path, options, progress));
    }
  }

  private static List<OpenedWorld> openFolder(
      FileTree tree, Path folder, OpenOptions options, Progress progress) {
    UnityFiles.Scenes scenes = unity(tree, options, progress).readFolder(folder);
    return described(scenes.censuses(), scenes.leftOut());
  }

  private static List<OpenedWorld> openFile(
      FileTree tree, InputFile packed, OpenOptions options, Progress progress) {
    InputFile file = Gzip.unpacked(packed, progress);
    if (file.startsWith(SNAPSHOT_MAGIC)) {
      return List.of(snapshot(file, options, progress));
    }
    if (UnityFiles.recognises(file)) {
      return described(List.of(unity(tree, options, progress).readFile(file)), List.of());
    }
    if (Captures.recognises(file)) {
      return described(Captures.read(file, progress), List.of());
    }
    try {
      SketchFile sketch = new SketchFile(file, options.memoryBudget());
      return List.of(
          sketch.hasEngineRules()
              ? new OpenedWorld.Stored(sketch.build(progress))
              : new OpenedWorld.Described(sketch.describe(progress)));
    } catch (InputException notASketch) {
      throw ForeignFiles.explain(file).orElse(notASketch);
    }
  }

  private static UnityFiles unity(FileTree tree, OpenOptions options, Progress progress) {
    return new UnityFiles(
        tree,
        new UnityFiles.Options(options.typeNames(), options.assemblies(), options.world()),
        progress);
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

  private static OpenedWorld snapshot(InputFile file, OpenOptions options, Progress progress) {
    progress.report("Loading " + file.name(), 0, 0);
    SnapshotOptions loading = SnapshotOptions.defaults().withMemoryBudget(options.memoryBudget());
    try (InputStream in = file.open()) {
      return new OpenedWorld.Stored(Snapshots.load(file.path(), in, file.size(), loading));
    } catch (SnapshotException e) {
      throw new InputException(String.valueOf(e.getMessage()), e);
    } catch (IOException e) {
      throw FileProblems.reading(file.path(), e);
    }
  }

  private static List<OpenedWorld> described(List<Census> censuses, List<DamagedScene> leftOut) {
    return censuses.stream()
        .<OpenedWorld>map(census -> new OpenedWorld.Described(census, leftOut))
        .toList();
  }

  /** The place of a world among the names of a source's worlds: as typed, or in any letter case. */
  public static int placeOfWorld(String source, String name, List<String> names) {
    return IntStream.concat(
            IntStream.of(names.indexOf(name)).filter(place -> place >= 0),
            IntStream.range(0, names.size()).filter(it -> names.get(it).equalsIgnoreCase(name)))
        .findFirst()
        .orElseThrow(
            () -> new InputException(source + ": " + Suggestions.unknown("world", name, names)));
  }

  private static List<OpenedWorld> pick(String source, String name, List<OpenedWorld> worlds) {
    List<OpenedWorld> others = new ArrayList<>(worlds);
    try {
      return List.of(
          others.remove(
              placeOfWorld(source, name, worlds.stream().map(OpenedWorld::name).toList())));
    } finally {
      others.forEach(OpenedWorld::close);
    }
  }
}

package dev.chunkscope.source.unity;

import dev.chunkscope.census.Census;
import dev.chunkscope.input.FileProblems;
import dev.chunkscope.input.FileTree;
import dev.chunkscope.input.InputException;
import dev.chunkscope.input.InputFile;
import dev.chunkscope.input.Progress;
import dev.chunkscope.source.unity.file.EntitiesFile;
import dev.chunkscope.source.unity.file.Format;
import dev.chunkscope.source.unity.scene.SceneCensus;
import dev.chunkscope.source.unity.types.TypeCatalog;
import dev.chunkscope.source.unity.types.TypeNamesLog;
import dev.chunkscope.world.WorldOptions;
import java.io.IOException;
import java.io.InputStream;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Reads scenes, each with the assemblies and type names that belong to it. */
final class SceneReader {
  private static final int READ_BYTES = 1 << 20;

  private final FileTree tree;
  private final Neighbours neighbours;
  private final Progress progress;
  private final Optional<Map<Long, String>> givenNames;
  private final List<InputFile> givenAssemblies = new ArrayList<>();
  private final List<String> warnings = new ArrayList<>();
  private final Map<Path, List<InputFile>> assembliesByFolder = new HashMap<>();
  private final Map<List<Path>, TypeCatalog> catalogs = new HashMap<>();
  private final Map<Path, Map<Long, String>> logs = new HashMap<>();

  SceneReader(FileTree tree, Neighbours neighbours, UnityFiles.Options options, Progress progress) {
    this.tree = tree;
    this.neighbours = neighbours;
    this.progress = progress;
    givenNames = options.typeNames().map(InputFile::of).map(TypeNamesLog::read);
    options.assemblies().forEach(this::addAssemblies);
  }

  private void addAssemblies(Path folder) {
    if (!Files.isDirectory(folder)) {
      throw new InputException(
          folder + ": not a folder. Give the folder that holds the game's .dll files.");
    }
    if (!givenAssemblies.addAll(new AssemblyFinder(tree).in(folder))) {
      warnings.add("Warning: " + folder + " holds no .dll files.");
    }
  }

  /** The assemblies for a scene: those that were given, and then its own build's or project's. */
  List<InputFile> assembliesFor(SceneFile scene) {
    Path path = scene.file().path();
    return assembliesByFolder.computeIfAbsent(
        path.toAbsolutePath().resolveSibling(""),
        _ ->
            Stream.concat(givenAssemblies.stream(), new AssemblyFinder(tree).around(path).stream())
                .toList());
  }

  /**
   * A scene's census.
   *
   * @throws InputException if the scene is damaged, or of an unknown format
   */
  Census read(SceneFile scene) {
    InputFile input = scene.file();
    Format format = EntitiesFile.formatOf(input);
    try (Arena arena = Arena.ofConfined()) {
      EntitiesFile file = EntitiesFile.read(input.path(), load(input, arena), progress);
      List<String> notes = new ArrayList<>(warnings);
      notes.addAll(scene.notes());
      Map<Long, String> names = givenNames.orElseGet(() -> namesAround(input.path(), notes));
      List<InputFile> assemblies = assembliesFor(scene);
      TypeCatalog catalog =
          catalogs.computeIfAbsent(
              assemblies.stream().map(InputFile::path).toList(),
              _ -> new TypeCatalog(assemblies, progress));
      return new SceneCensus(file, names, catalog, progress).take(scene.name(), notes);
    } catch (InputException failed) {
      throw format.isChecked()
          ? failed
          : new InputException(
              "%s No real file of Unity format %s has been seen, so it may be the format that has changed."
                  .formatted(failed.getMessage(), format.number()),
              failed);
    }
  }

  /** A copy, not a mapping: the editor or the game may replace the file at any moment. */
  private MemorySegment load(InputFile file, Arena arena) {
    if (file.size() > WorldOptions.defaults().memoryBudget()) {
      throw new InputException(file.path() + ": is larger than half of this machine's memory.");
    }
    MemorySegment bytes = arena.allocate(file.size());
    byte[] buffer = new byte[(int) Math.min(READ_BYTES, file.size())];
    try (InputStream in = file.open()) {
      for (long done = 0; done < file.size(); ) {
        progress.report("Reading " + file.name(), done, file.size());
        int read = in.read(buffer, 0, (int) Math.min(buffer.length, file.size() - done));
        if (read < 0) {
          throw changed(file);
        }
        MemorySegment.copy(buffer, 0, bytes, ValueLayout.JAVA_BYTE, done, read);
        done += read;
      }
    } catch (IOException e) {
      throw FileProblems.reading(file.path(), e);
    }
    if (tree.file(file.path()).filter(now -> now.modified().equals(file.modified())).isEmpty()) {
      throw changed(file);
    }
    return bytes;
  }

  private static InputException changed(InputFile file) {
    return new InputException(file.path() + ": changed while it was read. Try again.");
  }

  /** Nobody asked for this log, so a bad one does not keep the scene from opening. */
  private Map<Long, String> namesAround(Path scene, List<String> notes) {
    try {
      return neighbours
          .beside(scene, TypeNamesLog.FILE_NAME)
          .or(() -> Project.around(tree, scene).flatMap(Project::typeNames))
          .map(log -> logs.computeIfAbsent(log.path(), _ -> TypeNamesLog.read(log)))
          .orElse(Map.of());
    } catch (InputException e) {
      notes.add("Warning: " + e.getMessage());
      return Map.of();
    }
  }
}

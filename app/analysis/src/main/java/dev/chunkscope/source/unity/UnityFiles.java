package dev.chunkscope.source.unity;

import dev.chunkscope.census.Census;
import dev.chunkscope.input.FileProblems;
import dev.chunkscope.input.InputException;
import dev.chunkscope.input.Progress;
import dev.chunkscope.source.unity.file.EntitiesFile;
import dev.chunkscope.source.unity.scene.SceneCensus;
import dev.chunkscope.source.unity.types.TypeCatalog;
import dev.chunkscope.source.unity.types.TypeNamesLog;
import java.io.IOException;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Opens a Unity {@code .entities} file, or all those of a build folder. */
public final class UnityFiles {
  private final Progress progress;
  private final Neighbours neighbours = new Neighbours();
  private final Optional<Map<Long, String>> givenNames;
  private final List<Path> givenAssemblies = new ArrayList<>();
  private final List<String> warnings = new ArrayList<>();
  private final Map<List<Path>, TypeCatalog> catalogs = new HashMap<>();
  private final Map<Path, Map<Long, String>> logs = new HashMap<>();

  private UnityFiles(Optional<Path> typeNames, List<Path> assemblyFolders, Progress progress) {
    this.progress = progress;
    givenNames = typeNames.map(TypeNamesLog::read);
    assemblyFolders.forEach(this::addAssemblies);
  }

  /** Whether this is a folder, or a file that starts or is named as a Unity world's. */
  public static boolean recognises(Path source) {
    try {
      return Files.isDirectory(source)
          || BuildFolder.hasExtension(source, SceneFile.EXTENSION)
          || EntitiesFile.hasMagic(source);
    } catch (IOException e) {
      throw FileProblems.reading(source, e);
    }
  }

  /**
   * A census of each scene, in path order.
   *
   * @param typeNames an {@code ExportedTypes.log}; by default, the one beside each scene
   * @param assemblies folders whose assemblies come before those of a scene's own build
   * @throws InputException if there is no scene, or one cannot be read
   */
  public static List<Census> read(
      Path source, Optional<Path> typeNames, List<Path> assemblies, Progress progress) {
    try {
      return new UnityFiles(typeNames, assemblies, progress).readAll(source);
    } catch (IOException e) {
      throw FileProblems.reading(source, e);
    }
  }

  private void addAssemblies(Path folder) {
    if (!Files.isDirectory(folder)) {
      throw new InputException(
          folder + ": not a folder. Give the folder that holds the game's .dll files.");
    }
    try {
      List<Path> found = BuildFolder.assembliesIn(folder);
      givenAssemblies.addAll(found);
      if (found.isEmpty()) {
        warnings.add("Warning: " + folder + " holds no .dll files.");
      }
    } catch (IOException e) {
      throw FileProblems.reading(folder, e);
    }
  }

  private List<Census> readAll(Path source) throws IOException {
    List<SceneFile> scenes = new ArrayList<>();
    for (Path file :
        Files.isDirectory(source) ? BuildFolder.scenesIn(source, progress) : List.of(source)) {
      scenes.add(SceneFile.of(file, neighbours));
    }
    if (scenes.isEmpty()) {
      throw new InputException(
          source
              + ": this folder holds no .entities file. A Unity build keeps its baked subscenes in <Game>_Data/StreamingAssets/EntityScenes.");
    }
    return SceneFile.namedApart(scenes, source).stream().map(this::readScene).toList();
  }

  private Census readScene(SceneFile scene) {
    try (FileChannel channel = FileChannel.open(scene.path());
        Arena arena = Arena.ofConfined()) {
      MemorySegment bytes = channel.map(FileChannel.MapMode.READ_ONLY, 0, channel.size(), arena);
      EntitiesFile file = EntitiesFile.read(scene.path(), bytes, progress);
      List<String> notes = new ArrayList<>(warnings);
      notes.addAll(scene.warnings());
      Map<Long, String> names =
          givenNames.isPresent() ? givenNames.get() : namesBeside(scene.path(), notes);
      return new SceneCensus(file, names, catalogFor(scene.path()), progress)
          .take(scene.name(), notes);
    } catch (IOException e) {
      throw FileProblems.reading(scene.path(), e);
    }
  }

  /** Nobody asked for this log, so a bad one does not keep the scene from opening. */
  private Map<Long, String> namesBeside(Path scene, List<String> notes) throws IOException {
    try {
      return neighbours
          .beside(scene, TypeNamesLog.FILE_NAME)
          .map(log -> logs.computeIfAbsent(log, TypeNamesLog::read))
          .orElse(Map.of());
    } catch (InputException e) {
      notes.add("Warning: " + e.getMessage());
      return Map.of();
    }
  }

  private TypeCatalog catalogFor(Path scene) throws IOException {
    List<Path> files = new ArrayList<>(givenAssemblies);
    files.addAll(BuildFolder.assembliesAround(scene));
    return catalogs.computeIfAbsent(files, _ -> new TypeCatalog(files, progress));
  }
}

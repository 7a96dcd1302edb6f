package dev.chunkscope.source.unity;

import dev.chunkscope.input.Progress;
import java.io.IOException;
import java.nio.file.FileVisitOption;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Stream;

/** Where a Unity build keeps its scenes and its assemblies. */
final class BuildFolder {
  /** A macOS build has its scenes seven levels down. */
  private static final int DEEPEST_SCENE = 12;

  private static final String MANAGED = "Managed";

  private BuildFolder() {}

  /** The scene files under a folder, in path order. */
  static List<Path> scenesIn(Path folder, Progress progress) throws IOException {
    List<Path> scenes = new ArrayList<>();
    Files.walkFileTree(
        folder,
        Set.of(FileVisitOption.FOLLOW_LINKS),
        DEEPEST_SCENE,
        new SimpleFileVisitor<>() {
          private long seen;

          @Override
          public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
            progress.report("Looking for scenes", seen++, 0);
            if (attributes.isRegularFile() && hasExtension(file, SceneFile.EXTENSION)) {
              scenes.add(file);
            }
            return FileVisitResult.CONTINUE;
          }

          @Override
          public FileVisitResult visitFileFailed(Path file, IOException problem)
              throws IOException {
            if (file.equals(folder)) {
              throw problem;
            }
            return FileVisitResult.CONTINUE;
          }
        });
    Collections.sort(scenes);
    return scenes;
  }

  /**
   * The assemblies of the Mono build in whose {@code StreamingAssets/EntityScenes} a scene lies.
   */
  static List<Path> assembliesAround(Path scene) throws IOException {
    Path folder = scene.toAbsolutePath().normalize().getParent();
    for (int up = 0; up <= 2 && folder != null; up++, folder = folder.getParent()) {
      if (Files.isDirectory(folder.resolve(MANAGED))) {
        return librariesIn(folder.resolve(MANAGED));
      }
    }
    return List.of();
  }

  /** The assemblies in a folder that a user named, which may also be a whole build or project. */
  static List<Path> assembliesIn(Path folder) throws IOException {
    List<Path> likely =
        new ArrayList<>(
            List.of(folder.resolve(MANAGED), folder.resolve("Library/ScriptAssemblies")));
    entriesOf(folder).forEach(child -> likely.add(child.resolve(MANAGED)));
    return librariesIn(likely.stream().filter(Files::isDirectory).findFirst().orElse(folder));
  }

  private static List<Path> librariesIn(Path folder) throws IOException {
    return entriesOf(folder).stream()
        .filter(file -> hasExtension(file, ".dll") && Files.isRegularFile(file))
        .toList();
  }

  static List<Path> entriesOf(Path folder) throws IOException {
    try (Stream<Path> entries = Files.list(folder)) {
      return entries.sorted().toList();
    }
  }

  /** In any letter case. A name that starts with {@code ._} is macOS's note about another file. */
  static boolean hasExtension(Path file, String extension) {
    String name = String.valueOf(file.getFileName()).toLowerCase(Locale.ROOT);
    return name.endsWith(extension) && !name.startsWith("._");
  }
}

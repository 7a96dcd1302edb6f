package dev.chunkscope.source.unity;

import dev.chunkscope.input.FileTree;
import dev.chunkscope.input.InputFile;
import dev.chunkscope.source.unity.types.TypeNamesLog;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/** The folder of a Unity editor project, and where it keeps things. */
record Project(FileTree tree, Path folder) {
  private static final String ARTIFACTS = "Library/Artifacts";
  private static final String EDITOR_ASSEMBLIES = "Library/ScriptAssemblies";

  /** The project whose folder this is. */
  static Optional<Project> at(FileTree tree, Path folder) {
    return Stream.of(ARTIFACTS, EDITOR_ASSEMBLIES, "Library/Bee", "ProjectSettings")
            .anyMatch(place -> tree.isFolder(folder.resolve(place)))
        ? Optional.of(new Project(tree, folder))
        : Optional.empty();
  }

  /** The nearest project that this path lies in. */
  static Optional<Project> around(FileTree tree, Path path) {
    return Stream.iterate(path.toAbsolutePath().normalize(), Objects::nonNull, Path::getParent)
        .flatMap(folder -> at(tree, folder).stream())
        .findFirst();
  }

  Path artifacts() {
    return folder.resolve(ARTIFACTS);
  }

  boolean isArtifact(Path file) {
    return file.toAbsolutePath().normalize().startsWith(artifacts().toAbsolutePath().normalize());
  }

  Optional<InputFile> typeNames() {
    return tree.file(folder.resolve("Logs").resolve(TypeNamesLog.FILE_NAME));
  }

  /**
   * Its folders of assemblies, the best first. Fields under {@code #if UNITY_EDITOR} make the
   * editor's types differ from the player's.
   */
  List<Path> assemblyFolders(boolean forEditor) {
    List<Path> folders =
        new ArrayList<>(List.of(folder.resolve("Library/Bee/PlayerScriptAssemblies")));
    folders.add(forEditor ? 0 : 1, folder.resolve(EDITOR_ASSEMBLIES));
    // These have been stripped of unused code, but only they include the engine's own.
    tree.entriesOf(folder.resolve("Library/Bee/artifacts"))
        .forEach(player -> folders.add(player.resolve("ManagedStripped")));
    return folders;
  }
}

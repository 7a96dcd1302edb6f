package dev.chunkscope.source.unity;

import dev.chunkscope.input.FileTree;
import dev.chunkscope.input.InputException;
import dev.chunkscope.input.InputFile;
import dev.chunkscope.input.Progress;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Finds the scenes of the builds and projects under a folder. */
final class SceneFinder {
  /** A macOS build has its scenes seven levels down. */
  private static final int MAX_DEPTH = 12;

  private final FileTree tree;
  private final Neighbours neighbours;
  private final Progress progress;
  private final List<SceneFile> scenes = new ArrayList<>();
  private final Set<Path> visited = new HashSet<>();
  private long seen;

  SceneFinder(FileTree tree, Neighbours neighbours, Progress progress) {
    this.tree = tree;
    this.neighbours = neighbours;
    this.progress = progress;
  }

  /** The scene in one file, named by the build or project around it. */
  SceneFile sceneIn(InputFile file) {
    return Project.around(tree, file.path())
        .filter(project -> project.isArtifact(file.path()))
        .flatMap(project -> new Artifacts(project, progress).sceneIn(file.path()))
        .orElseGet(() -> SceneFile.of(file, neighbours));
  }

  /**
   * The scenes under a folder, each with a name of its own.
   *
   * @throws InputException if there are none
   */
  List<SceneFile> scenesUnder(Path folder) {
    Optional<Project> project = Project.around(tree, folder);
    project
        .filter(it -> it.isArtifact(folder) || it.isArtifact(folder.resolve("Artifacts")))
        .ifPresentOrElse(
            it -> scenes.addAll(new Artifacts(it, progress).newest()), () -> search(folder, 0));
    if (scenes.isEmpty()) {
      throw new InputException(folder + ": " + whyNoScenes(folder, project));
    }
    return SceneFile.namedApart(scenes, folder);
  }

  /** A project's builds hold the same scenes again, so they count only if it has no bakes. */
  private void search(Path folder, int depth) {
    if (depth == MAX_DEPTH || !visited.add(withoutLinks(folder))) {
      return;
    }
    List<Path> entries = tree.entriesOf(folder);
    if (entries.contains(folder.resolve("Library"))
        && scenes.addAll(
            Project.at(tree, folder)
                .map(it -> new Artifacts(it, progress).newest())
                .orElse(List.of()))) {
      return;
    }
    for (Path entry : entries) {
      progress.report("Looking for scenes", seen++, 0);
      if (tree.isFolder(entry)) {
        search(entry, depth + 1);
      } else if (InputFile.hasExtension(entry, SceneFile.EXTENSION)) {
        tree.file(entry).ifPresent(file -> scenes.add(SceneFile.of(file, neighbours)));
      }
    }
  }

  private static Path withoutLinks(Path folder) {
    try {
      return folder.toRealPath();
    } catch (IOException inAZip) {
      return folder;
    }
  }

  private String whyNoScenes(Path folder, Optional<Project> project) {
    if (!Files.isReadable(folder)) {
      return "cannot be read: permission denied.";
    }
    if (Project.at(tree, folder).isPresent()) {
      return "a Unity project with no baked scene in Library/Artifacts. Open a scene that has a subscene in the editor, close the subscene so that Unity bakes it, and try again.";
    }
    return (Files.isRegularFile(folder)
            ? "this seems to be a zip of something other than a Unity build: it"
            : "this folder")
        + " holds no .entities file. A Unity build keeps its baked subscenes in <Game>_Data/StreamingAssets/EntityScenes, and an APK in assets/EntityScenes."
        + project.map(it -> " To see the project's scenes, open " + it.folder() + ".").orElse("");
  }
}

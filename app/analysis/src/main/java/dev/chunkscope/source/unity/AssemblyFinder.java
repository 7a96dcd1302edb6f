package dev.chunkscope.source.unity;

import dev.chunkscope.input.FileTree;
import dev.chunkscope.input.InputFile;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Where builds and projects keep their assemblies. */
final class AssemblyFinder {
  private static final String MANAGED = "Managed";
  private static final String IL2CPP_BACKUP = "_BackUpThisFolder_ButDontShipItWithYourGame";

  /** What a player build is called on each platform. The group is the game's name. */
  private static final Pattern PLAYER = Pattern.compile("(?i)(.+)(?:_Data|\\.app|\\.apk|\\.aab)");

  private final FileTree tree;

  AssemblyFinder(FileTree tree) {
    this.tree = tree;
  }

  /** Those of the build that a scene lies in; failing that, those of the project. */
  List<InputFile> around(Path scene) {
    List<Path> above =
        Stream.iterate(
                scene.toAbsolutePath().normalize().getParent(), Objects::nonNull, Path::getParent)
            .toList();
    Stream<Path> mono =
        above.stream()
            .limit(3)
            .flatMap(
                folder ->
                    Stream.of(
                        folder.resolve(MANAGED), folder.resolve("bin/Data").resolve(MANAGED)));
    return firstOf(Stream.concat(mono, above.stream().flatMap(this::backupsBeside)))
        .or(
            () ->
                Project.around(tree, scene).map(project -> of(project, project.isArtifact(scene))))
        .orElse(List.of());
  }

  /** Those in a folder that a user named, which may also be a whole build or project. */
  List<InputFile> in(Path folder) {
    return Project.at(tree, folder)
        .map(project -> of(project, false))
        .filter(found -> !found.isEmpty())
        .or(() -> firstOf(managedFoldersIn(folder)))
        .orElseGet(() -> tree.filesIn(folder, ".dll"));
  }

  private Stream<Path> managedFoldersIn(Path build) {
    return Stream.concat(Stream.of(build), tree.entriesOf(build).stream())
        .flatMap(
            folder ->
                Stream.of(
                    folder, folder.resolve("Contents/Resources/Data"), folder.resolve("bin/Data")))
        .map(data -> data.resolve(MANAGED));
  }

  /** An IL2CPP build leaves its assemblies beside the player. The one of the same name is best. */
  private Stream<Path> backupsBeside(Path player) {
    Matcher name = PLAYER.matcher(String.valueOf(player.getFileName()));
    if (!name.matches()) {
      return Stream.empty();
    }
    return Stream.concat(
            Stream.of(player.resolveSibling(name.group(1) + IL2CPP_BACKUP)),
            tree.entriesOf(player.resolveSibling("")).stream()
                .filter(entry -> entry.toString().endsWith(IL2CPP_BACKUP)))
        .map(backup -> backup.resolve(MANAGED));
  }

  /** One file of each name, from the first folder that has it. */
  private List<InputFile> of(Project project, boolean forEditor) {
    Map<String, InputFile> byName = new LinkedHashMap<>();
    for (Path folder : project.assemblyFolders(forEditor)) {
      tree.filesIn(folder, ".dll").forEach(file -> byName.putIfAbsent(file.name(), file));
    }
    return List.copyOf(byName.values());
  }

  private Optional<List<InputFile>> firstOf(Stream<Path> folders) {
    return folders
        .map(folder -> tree.filesIn(folder, ".dll"))
        .filter(found -> !found.isEmpty())
        .findFirst();
  }
}

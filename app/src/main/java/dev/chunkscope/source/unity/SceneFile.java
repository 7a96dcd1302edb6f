package dev.chunkscope.source.unity;

import dev.chunkscope.input.InputException;
import dev.chunkscope.source.unity.file.SceneHeader;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * A scene's file, and the name by which its world goes.
 *
 * @param warnings about the files beside it
 */
record SceneFile(Path path, String name, List<String> warnings) {
  static final String EXTENSION = ".entities";

  private static final Pattern SECTION =
      Pattern.compile("(.+)\\.(\\d+)\\.entities", Pattern.CASE_INSENSITIVE);

  /** Named by the header among its neighbours, or else by its own file name. */
  static SceneFile of(Path path, Neighbours neighbours) throws IOException {
    String fileName = path.getFileName().toString();
    String stem = fileName.replaceFirst("(?i)(?<=.)\\.entities$", "");
    Matcher section = SECTION.matcher(fileName);
    boolean numbered = section.matches();
    Optional<Path> header =
        neighbours.beside(path, (numbered ? section.group(1) : stem) + ".entityheader");
    if (header.isEmpty()) {
      return new SceneFile(path, stem, List.of());
    }
    try {
      String suffix =
          numbered && !section.group(2).equals("0") ? " (section " + section.group(2) + ")" : "";
      return new SceneFile(path, SceneHeader.sceneName(header.get()) + suffix, List.of());
    } catch (InputException e) {
      return new SceneFile(
          path, stem, List.of("Warning: the scene's name is unknown. " + e.getMessage()));
    }
  }

  /** Adds the file's place to each name that several scenes have, so that one can be picked. */
  static List<SceneFile> namedApart(List<SceneFile> scenes, Path root) {
    Map<String, Long> uses =
        scenes.stream().collect(Collectors.groupingBy(SceneFile::key, Collectors.counting()));
    return scenes.stream()
        .map(
            scene ->
                uses.getOrDefault(scene.key(), 0L) == 1
                    ? scene
                    : new SceneFile(
                        scene.path,
                        scene.name + " (" + root.relativize(scene.path) + ")",
                        scene.warnings))
        .toList();
  }

  private String key() {
    return name.toLowerCase(Locale.ROOT);
  }
}

package dev.chunkscope.source.unity;

import dev.chunkscope.input.InputException;
import dev.chunkscope.source.unity.file.SceneHeader;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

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
    return scenes.stream()
        .collect(Collectors.groupingBy(scene -> scene.name.toLowerCase(Locale.ROOT)))
        .values()
        .stream()
        .flatMap(
            namesakes -> namesakes.size() == 1 ? namesakes.stream() : withPlaces(namesakes, root))
        .sorted(Comparator.comparing(SceneFile::path))
        .toList();
  }

  /** The top folder is usually enough: a client's build and a server's share their scenes. */
  private static Stream<SceneFile> withPlaces(List<SceneFile> namesakes, Path root) {
    Function<SceneFile, Path> whole = scene -> root.relativize(scene.path);
    Function<SceneFile, Path> place =
        Stream.of(whole.andThen(path -> path.getName(0)), whole.andThen(Path::getFileName))
            .filter(part -> namesakes.stream().map(part).distinct().count() == namesakes.size())
            .findFirst()
            .orElse(whole);
    return namesakes.stream()
        .map(
            scene ->
                new SceneFile(
                    scene.path, scene.name + " (" + place.apply(scene) + ")", scene.warnings));
  }
}

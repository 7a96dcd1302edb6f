package dev.chunkscope.source.unity;

import dev.chunkscope.input.InputException;
import dev.chunkscope.input.InputFile;
import dev.chunkscope.source.unity.file.SceneHeader;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A scene's file, and the name by which its world goes.
 *
 * @param notes about the files beside it
 */
record SceneFile(InputFile file, String name, List<String> notes) {
  static final String EXTENSION = ".entities";

  private static final Pattern SECTION =
      Pattern.compile("(.+)\\.(\\d+)\\.entities", Pattern.CASE_INSENSITIVE);

  /** Named by the header among its neighbours, or else by its own file name. */
  static SceneFile of(InputFile file, Neighbours neighbours) {
    String stem = file.name().replaceFirst("(?i)(?<=.)\\.entities$", "");
    Matcher section = SECTION.matcher(file.name());
    boolean numbered = section.matches();
    Optional<InputFile> header =
        neighbours.beside(file.path(), (numbered ? section.group(1) : stem) + ".entityheader");
    try {
      String name =
          header
              .map(SceneHeader::read)
              .map(it -> it.nameOf(numbered ? section.group(2) : "0"))
              .orElse(stem);
      return new SceneFile(file, name, List.of());
    } catch (InputException e) {
      return new SceneFile(
          file, stem, List.of("Warning: the scene's name is unknown. " + e.getMessage()));
    }
  }

  /** Adds the file's place to each name that several scenes have, so that one can be picked. */
  static List<SceneFile> namedApart(List<SceneFile> scenes, Path root) {
    Map<SceneFile, Path> places = new HashMap<>();
    scenes.stream()
        .collect(Collectors.groupingBy(scene -> scene.name.toLowerCase(Locale.ROOT)))
        .values()
        .stream()
        .filter(namesakes -> namesakes.size() > 1)
        .forEach(namesakes -> places.putAll(placesOf(namesakes, root)));
    return scenes.stream()
        .map(
            scene ->
                places.containsKey(scene)
                    ? new SceneFile(
                        scene.file, scene.name + " (" + places.get(scene) + ")", scene.notes)
                    : scene)
        .toList();
  }

  /** The top folder is usually enough: a client's build and a server's share their scenes. */
  private static Map<SceneFile, Path> placesOf(List<SceneFile> namesakes, Path root) {
    Function<SceneFile, Path> whole =
        scene ->
            root.toAbsolutePath()
                .normalize()
                .relativize(scene.file.path().toAbsolutePath().normalize());
    Function<SceneFile, Path> place =
        Stream.of(whole.andThen(path -> path.getName(0)), whole.andThen(Path::getFileName))
            .filter(part -> namesakes.stream().map(part).distinct().count() == namesakes.size())
            .findFirst()
            .orElse(whole);
    return namesakes.stream().collect(Collectors.toMap(scene -> scene, place));
  }
}

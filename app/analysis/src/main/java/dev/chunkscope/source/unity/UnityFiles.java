package dev.chunkscope.source.unity;

import dev.chunkscope.census.Census;
import dev.chunkscope.census.build.CensusBuilder;
import dev.chunkscope.input.FileTree;
import dev.chunkscope.input.InputException;
import dev.chunkscope.input.InputFile;
import dev.chunkscope.input.Progress;
import dev.chunkscope.source.unity.file.EntitiesFile;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Opens one Unity scene or save, or all the scenes of a build or project. */
public final class UnityFiles {
  private final Options options;
  private final SceneFinder finder;
  private final SceneReader reader;

  /**
   * What a user may add to what lies around the files.
   *
   * @param typeNames an {@code ExportedTypes.log}
   * @param assemblies folders whose assemblies come before those of a scene's own build
   * @param scene the name of the only scene that is wanted
   */
  public record Options(Optional<Path> typeNames, List<Path> assemblies, Optional<String> scene) {}

  /**
   * The scenes of a folder.
   *
   * @param censuses those that could be read: one or more
   * @param leftOut the others
   */
  public record Scenes(List<Census> censuses, List<DamagedScene> leftOut) {}

  public UnityFiles(FileTree tree, Options options, Progress progress) {
    this.options = options;
    Neighbours neighbours = new Neighbours(tree);
    finder = new SceneFinder(tree, neighbours, progress);
    reader = new SceneReader(tree, neighbours, options, progress);
  }

  /** Whether a file starts as a Unity world's does, or is named as one. */
  public static boolean recognises(InputFile file) {
    return InputFile.hasExtension(file.path(), SceneFile.EXTENSION) || EntitiesFile.hasMagic(file);
  }

  /**
   * The census of one scene or save.
   *
   * @throws InputException if it cannot be read
   */
  public Census readFile(InputFile file) {
    return reader.read(finder.sceneIn(file));
  }

  /**
   * A census of each scene under a folder. One that is damaged does not keep the others from
   * opening.
   *
   * @throws InputException if no scene can be read
   */
  public Scenes readFolder(Path folder) {
    List<SceneFile> scenes = wanted(finder.scenesUnder(folder));
    // If a zip's assemblies would unpack too far, that is not the fault of one scene.
    scenes.forEach(reader::assembliesFor);
    List<Census> censuses = new ArrayList<>();
    List<InputException> failures = new ArrayList<>();
    List<DamagedScene> leftOut = new ArrayList<>();
    for (SceneFile scene : scenes) {
      try {
        censuses.add(reader.read(scene));
      } catch (InputException damaged) {
        failures.add(damaged);
        leftOut.add(new DamagedScene(scene.name(), String.valueOf(damaged.getMessage())));
      }
    }
    if (censuses.isEmpty()) {
      throw failures.getFirst();
    }
    List<String> warnings = leftOut.stream().map(DamagedScene::warning).toList();
    return new Scenes(
        censuses.stream().map(census -> withNotes(census, warnings)).toList(), leftOut);
  }

  /** All of them if none has the name, so that the error can list what there is. */
  private List<SceneFile> wanted(List<SceneFile> scenes) {
    List<SceneFile> named =
        scenes.stream()
            .filter(scene -> options.scene().filter(scene.name()::equalsIgnoreCase).isPresent())
            .toList();
    return named.isEmpty() ? scenes : named;
  }

  private static Census withNotes(Census census, List<String> notes) {
    return notes.isEmpty()
        ? census
        : CensusBuilder.like(census)
            .archetypes(census.archetypes())
            .sharedValues(census.sharedValues())
            .notes(notes)
            .build();
  }
}

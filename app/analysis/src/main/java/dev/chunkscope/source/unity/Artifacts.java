package dev.chunkscope.source.unity;

import dev.chunkscope.input.FileTree;
import dev.chunkscope.input.InputException;
import dev.chunkscope.input.InputFile;
import dev.chunkscope.input.Progress;
import dev.chunkscope.source.unity.file.EntitiesFile;
import dev.chunkscope.source.unity.file.SceneHeader;
import dev.chunkscope.source.unity.file.SceneHeader.SceneSection;
import dev.chunkscope.text.Units;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/**
 * The baked scenes among a project's artifacts. Artifacts have neither names nor extensions, so
 * each is told by its first bytes, and a scene is matched to its header by the size that the header
 * states. Earlier bakes of a scene linger, and the one written last is taken to be the present one.
 */
final class Artifacts {
  private static final int FIRST_BYTES = 152;
  private static final int MAX_OLDER_LISTED = 3;

  private final List<InputFile> worlds = new ArrayList<>();
  private final Map<Long, List<Claim>> claimsBySize = new HashMap<>();

  /** A header's word that a section of its scene has a file of some size. */
  private record Claim(String name, SceneSection section, Instant written) {}

  private record Bake(InputFile file, String name) {}

  Artifacts(Project project, Progress progress) {
    FileTree tree = project.tree();
    List<Path> files = new ArrayList<>();
    for (Path entry : tree.entriesOf(project.artifacts())) {
      progress.report("Listing artifacts", files.size(), 0);
      files.addAll(tree.isFolder(entry) ? tree.entriesOf(entry) : List.of(entry));
    }
    long done = 0;
    for (Path file : files) {
      progress.report("Looking for baked scenes", done++, files.size());
      Optional<InputFile> artifact = tree.file(file);
      try {
        artifact.ifPresent(this::examine);
      } catch (InputException _) {
        // It only looked like a header, or a running editor has locked or removed it.
      }
    }
  }

  private void examine(InputFile file) {
    byte[] start = file.start(FIRST_BYTES);
    if (EntitiesFile.isWorld(file.path(), start)) {
      worlds.add(file);
    } else if (SceneHeader.mayStartWith(start)) {
      SceneHeader header = SceneHeader.read(file);
      for (SceneSection section : header.sections()) {
        claimsBySize
            .computeIfAbsent((long) section.fileBytes(), _ -> new ArrayList<>())
            .add(
                new Claim(
                    header.nameOf(String.valueOf(section.number())), section, file.modified()));
      }
    }
  }

  /** The newest bake of each scene, in name order. */
  List<SceneFile> newest() {
    return bakesByScene().stream()
        .map(Artifacts::newestOf)
        .sorted(Comparator.comparing(SceneFile::name))
        .toList();
  }

  /** One artifact, which may be an older bake. */
  Optional<SceneFile> sceneIn(Path artifact) {
    for (List<Bake> bakes : bakesByScene()) {
      for (Bake bake : bakes) {
        if (bake.file.path().endsWith(artifact.getFileName())) {
          return Optional.of(
              bake.equals(bakes.getFirst()) ? newestOf(bakes) : older(bake, bakes.getFirst()));
        }
      }
    }
    return Optional.empty();
  }

  /** Each scene's bakes, the newest first. */
  private Collection<List<Bake>> bakesByScene() {
    Map<String, List<Bake>> scenes = new LinkedHashMap<>();
    worlds.sort(Comparator.comparing(InputFile::modified).reversed());
    for (InputFile file : worlds) {
      // Where two scenes have one size, the header that was written at the same time decides.
      Optional<Claim> claim =
          claimsBySize.getOrDefault(file.size(), List.of()).stream()
              .min(Comparator.comparing(it -> Duration.between(it.written, file.modified()).abs()));
      scenes
          .computeIfAbsent(
              claim.map(it -> it.section.scene() + "." + it.section.number()).orElse(file.name()),
              _ -> new ArrayList<>())
          .add(new Bake(file, claim.map(Claim::name).orElse(file.name())));
    }
    return scenes.values();
  }

  private static SceneFile newestOf(List<Bake> bakes) {
    Bake newest = bakes.getFirst();
    List<String> notes = new ArrayList<>();
    if (bakes.size() > 1) {
      notes.add(
          "This is the newest bake of the scene, %s. The project also keeps %s, which can be opened by path: %s."
              .formatted(
                  timeOf(newest),
                  Units.count(bakes.size() - 1L, "older bake"),
                  bakes.stream()
                          .skip(1)
                          .limit(MAX_OLDER_LISTED)
                          .map(bake -> bake.file.path() + " (" + timeOf(bake) + ")")
                          .collect(Collectors.joining(", "))
                      + (bakes.size() - 1 > MAX_OLDER_LISTED ? " and more" : "")));
    }
    if (newest.name.equals(newest.file.name())) {
      notes.add("No header in the project names this scene. It may be an old bake, or a prefab.");
    }
    return new SceneFile(newest.file, newest.name, notes);
  }

  private static SceneFile older(Bake bake, Bake newest) {
    return new SceneFile(
        bake.file,
        bake.name + " (older bake)",
        List.of("This bake was %s. The newest is %s.".formatted(timeOf(bake), newest.file.path())));
  }

  private static String timeOf(Bake bake) {
    return "written " + bake.file.modified().truncatedTo(ChronoUnit.SECONDS);
  }
}

package dev.chunkscope.source.unity;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/** Finds a file beside another in any letter case, listing each folder only once. */
final class Neighbours {
  private final Map<Path, Map<String, Path>> folders = new HashMap<>();

  Optional<Path> beside(Path file, String name) throws IOException {
    Path folder = file.toAbsolutePath().resolveSibling("");
    Map<String, Path> entries = folders.get(folder);
    if (entries == null) {
      entries = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
      for (Path entry : BuildFolder.entriesOf(folder)) {
        entries.put(entry.getFileName().toString(), entry.getFileName());
      }
      folders.put(folder, entries);
    }
    return Optional.ofNullable(entries.get(name))
        .map(file::resolveSibling)
        .filter(Files::isRegularFile);
  }
}

package dev.chunkscope.source.unity;

import dev.chunkscope.input.FileTree;
import dev.chunkscope.input.InputFile;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/** Finds a file beside another in any letter case, listing each folder only once. */
final class Neighbours {
  private final FileTree tree;
  private final Map<Path, Map<String, Path>> folders = new HashMap<>();

  Neighbours(FileTree tree) {
    this.tree = tree;
  }

  Optional<InputFile> beside(Path file, String name) {
    Map<String, Path> entries =
        folders.computeIfAbsent(file.toAbsolutePath().resolveSibling(""), this::list);
    return Optional.ofNullable(entries.get(name)).map(file::resolveSibling).flatMap(tree::file);
  }

  private Map<String, Path> list(Path folder) {
    Map<String, Path> entries = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    tree.entriesOf(folder)
        .forEach(entry -> entries.put(entry.getFileName().toString(), entry.getFileName()));
    return entries;
  }
}

package dev.chunkscope.input;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** Folders and their files: those of the disk, or those with one zip taken as a folder too. */
public sealed interface FileTree permits DiskTree, ZipTree {
  /** What a folder holds, in name order. Nothing, if it is no folder or cannot be listed. */
  List<Path> entriesOf(Path folder);

  boolean isFolder(Path path);

  /** The file at this path, if it is a regular one. */
  Optional<InputFile> file(Path path);

  /** The files of a folder whose names end in this way, in name order. */
  default List<InputFile> filesIn(Path folder, String extension) {
    return entriesOf(folder).stream()
        .filter(entry -> InputFile.hasExtension(entry, extension))
        .flatMap(entry -> file(entry).stream())
        .toList();
  }
}

package dev.chunkscope.source.unity;

import dev.chunkscope.census.Census;
import dev.chunkscope.input.DiskTree;
import dev.chunkscope.input.InputFile;
import dev.chunkscope.input.Progress;
import dev.chunkscope.source.OpenOptions;
import dev.chunkscope.source.Sources;
import dev.chunkscope.source.unity.types.TypeCatalog;
import java.nio.file.Path;
import java.util.List;

/** Opens Unity files as the commands do. */
final class Opening {
  private Opening() {}

  static List<Census> read(Path source, Path... assemblies) {
    return read(source, OpenOptions.DEFAULT.withAssemblies(List.of(assemblies)));
  }

  static List<Census> read(Path source, OpenOptions options) {
    return Sources.censuses(source.toString(), options, Progress.NONE);
  }

  static List<InputFile> assembliesIn(Path folder) {
    return new AssemblyFinder(new DiskTree()).in(folder);
  }

  static TypeCatalog catalogOf(List<Path> files) {
    return new TypeCatalog(files.stream().map(InputFile::of).toList(), Progress.NONE);
  }
}

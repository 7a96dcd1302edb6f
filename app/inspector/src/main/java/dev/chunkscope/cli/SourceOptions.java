package dev.chunkscope.cli;

import dev.chunkscope.census.Census;
import dev.chunkscope.input.Progress;
import dev.chunkscope.input.Quantities;
import dev.chunkscope.opening.AnySource;
import dev.chunkscope.source.OpenOptions;
import dev.chunkscope.source.Sources;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Option;
import picocli.CommandLine.TypeConversionException;

/** The options of every command that opens a source. */
final class SourceOptions {
  static final String SOURCE =
      "sample:NAME, a snapshot, a sketch, a capture, a Unity .entities file or build folder.";

  @Option(
      names = "--frames",
      paramLabel = "N",
      converter = Count.class,
      description = "Step a sample this many frames first.")
  private int frames;

  @Option(names = "--world", paramLabel = "NAME", description = "Pick one of a source's worlds.")
  private @Nullable String world;

  @Option(
      names = "--assemblies",
      paramLabel = "DIR",
      description = "A folder of .dll files that describe the types of a Unity file. Repeatable.")
  private List<Path> assemblies = new ArrayList<>();

  @Option(
      names = "--type-names",
      paramLabel = "FILE",
      description = "An ExportedTypes.log that names the types of a Unity file.")
  private @Nullable Path typeNames;

  @Option(
      names = "--max-memory",
      paramLabel = "SIZE",
      converter = Size.class,
      description = "Each world's memory budget, such as 2GiB. Default: half of physical memory.")
  private @Nullable Long maxMemory;

  List<Census> censuses(String source, Progress progress) {
    return Sources.censusesOf(AnySource.open(source, toOpenOptions(), progress));
  }

  OpenOptions toOpenOptions() {
    return new OpenOptions(
        Optional.ofNullable(typeNames),
        assemblies,
        maxMemory == null ? OptionalLong.empty() : OptionalLong.of(maxMemory),
        frames,
        Optional.ofNullable(world));
  }

  /** Reads a whole number of 0 or more. */
  static final class Count implements ITypeConverter<Integer> {
    @Override
    public Integer convert(String typed) {
      long count = Quantities.whole(typed).orElse(-1);
      if (count < 0 || count > Integer.MAX_VALUE) {
        throw new TypeConversionException("\"" + typed + "\" is not a count such as 100");
      }
      return (int) count;
    }
  }

  /** Reads a size of one byte or more. */
  static final class Size implements ITypeConverter<Long> {
    @Override
    public Long convert(String typed) {
      long bytes = Quantities.bytes(typed).orElse(0);
      if (bytes < 1) {
        throw new TypeConversionException("\"" + typed + "\" is not a size such as 512MiB");
      }
      return bytes;
    }
  }
}

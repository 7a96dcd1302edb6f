package dev.chunkscope.cli;

import dev.chunkscope.census.Census;
import dev.chunkscope.input.InputException;
import dev.chunkscope.input.Progress;
import dev.chunkscope.input.Quantities;
import dev.chunkscope.opening.AnySource;
import dev.chunkscope.source.OpenOptions;
import dev.chunkscope.source.OpenedWorld;
import dev.chunkscope.source.Sources;
import dev.chunkscope.source.unity.DamagedScene;
import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Option;
import picocli.CommandLine.TypeConversionException;

/** The options of every command that opens a source. */
final class SourceOptions {
  static final String SOURCE =
      "sample:NAME, live:NAME, a recording, a snapshot, a sketch, a capture, or a Unity scene, save, build or project.";

  @Option(
      names = "--frames",
      paramLabel = "N",
      converter = Count.class,
      description = "Step a sample, or watch a live game, for this many frames first.")
  private int frames;

  @Option(
      names = "--at",
      paramLabel = "FRAME",
      converter = Count.class,
      description = "A recording's census at this frame, or the last before it. Default: the end.")
  private List<Integer> at = new ArrayList<>();

  @Option(
      names = "--token",
      paramLabel = "TOKEN",
      description = "With live:PORT, the token of a game whose port was forwarded.")
  private @Nullable String token;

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

  private final List<DamagedScene> leftOut = new ArrayList<>();

  List<Census> censuses(String source, Progress progress) {
    return censuses(source, toOpenOptions(source), progress);
  }

  List<Census> censuses(String source, OpenOptions options, Progress progress) {
    List<OpenedWorld> worlds = AnySource.open(source, options, progress);
    leftOut.addAll(worlds.getFirst().leftOut());
    return Sources.censusesOf(worlds);
  }

  /** What is wrong with each scene that {@link #censuses} had to leave out. */
  List<String> leftOut() {
    return leftOut.stream().map(DamagedScene::warning).toList();
  }

  /** Whether {@link #censuses} had to leave out a scene of this name, in any source. */
  boolean isLeftOut(String scene) {
    return leftOut.stream().anyMatch(it -> it.name().equals(scene));
  }

  /** The frames that --at gave, for a command that can take two. */
  List<Integer> frames() {
    return at;
  }

  /** The options for these sources, among which --at needs a recording. */
  OpenOptions toOpenOptions(String... sources) {
    if (at.size() > 1) {
      throw new InputException("--at is given more than once. Only diff takes two frames.");
    }
    checkRecording(sources);
    return at(at.stream().findFirst());
  }

  void checkRecording(String... sources) {
    boolean missing =
        Stream.of(sources).anyMatch(it -> AnySource.isPath(it) && !new File(it).exists());
    if (!at.isEmpty() && !missing && Stream.of(sources).noneMatch(AnySource::isRecording)) {
      throw new InputException(
          "--at picks a frame of a recording. To step a sample, use --frames.");
    }
  }

  /** The options, with this frame of a recording or else its end. */
  OpenOptions at(Optional<Integer> frame) {
    return new OpenOptions(
        Optional.ofNullable(typeNames),
        assemblies,
        maxMemory == null ? OptionalLong.empty() : OptionalLong.of(maxMemory),
        frames,
        Optional.ofNullable(world),
        frame.map(OptionalLong::of).orElse(OptionalLong.empty()),
        Optional.ofNullable(token));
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

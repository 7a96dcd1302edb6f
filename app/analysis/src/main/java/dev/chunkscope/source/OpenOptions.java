package dev.chunkscope.source;

import dev.chunkscope.world.WorldOptions;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;

/**
 * How to open a source. Each kind of source takes what applies to it and ignores the rest.
 *
 * @param typeNames an {@code ExportedTypes.log} that names the types of a Unity file
 * @param assemblies folders of assemblies that describe the types of a Unity file
 * @param maxMemory the memory budget of each world, in bytes; by default the engine's
 * @param frames how many frames to step a sample before it is shown
 * @param world the name of the one world to keep, of a source that has several
 * @param at the frame of a recording; by default its end
 * @param token what a game on a forwarded port asks for
 */
public record OpenOptions(
    Optional<Path> typeNames,
    List<Path> assemblies,
    OptionalLong maxMemory,
    int frames,
    Optional<String> world,
    OptionalLong at,
    Optional<String> token) {

  public static final OpenOptions DEFAULT =
      new OpenOptions(
          Optional.empty(),
          List.of(),
          OptionalLong.empty(),
          0,
          Optional.empty(),
          OptionalLong.empty(),
          Optional.empty());

  public OpenOptions {
    assemblies = List.copyOf(assemblies);
  }

  /** The memory budget of each world, in bytes. */
  public long memoryBudget() {
    return maxMemory.orElseGet(() -> WorldOptions.defaults().memoryBudget());
  }

  public OpenOptions withTypeNames(Path log) {
    return new OpenOptions(Optional.of(log), assemblies, maxMemory, frames, world, at, token);
  }

  public OpenOptions withAssemblies(List<Path> folders) {
    return new OpenOptions(typeNames, folders, maxMemory, frames, world, at, token);
  }

  public OpenOptions withMaxMemory(long bytes) {
    return new OpenOptions(typeNames, assemblies, OptionalLong.of(bytes), frames, world, at, token);
  }

  public OpenOptions withFrames(int count) {
    return new OpenOptions(typeNames, assemblies, maxMemory, count, world, at, token);
  }
}

package dev.chunkscope.census.build;

import dev.chunkscope.census.Activity;
import dev.chunkscope.census.Census;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;

/**
 * What a world's systems cost and did while it was watched. Times differ from run to run, so no
 * snapshot or capture holds one.
 *
 * @param activity what they did, over all the frames that the times cover
 * @param systems slowest first
 * @param sites most often sampled first
 */
public record Profile(Activity activity, List<SystemCost> systems, List<CallSite> sites) {
  /**
   * The cost of one system in one run, with the commands that it recorded. Each figure is unknown
   * where the game cannot measure it.
   *
   * @param runs the runs that were timed
   * @param totalNanos over all of them
   * @param garbageBytes what its thread allocated on the Java heap, on average
   */
  public record SystemCost(
      String name,
      long runs,
      OptionalLong totalNanos,
      OptionalLong medianNanos,
      OptionalLong p95Nanos,
      OptionalLong garbageBytes) {}

  /**
   * A place in a game's code that was seen to make an archetype, or a chunk of one.
   *
   * @param place as a stack trace gives it
   */
  public record CallSite(String system, String archetype, String place, long samples) {}

  public Profile {
    systems =
        systems.stream()
            .sorted(Comparator.comparingLong(system -> -system.totalNanos().orElse(0)))
            .toList();
    sites = sites.stream().sorted(Comparator.comparingLong(site -> -site.samples())).toList();
  }

  /** The profile of a sample, a live game or a recording; empty for any other source. */
  public static Optional<Profile> of(Census census) {
    return ((CensusData) census).profile();
  }

  public Optional<SystemCost> system(String name) {
    return systems.stream().filter(system -> system.name().equals(name)).findFirst();
  }
}

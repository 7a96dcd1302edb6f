package dev.chunkscope.hook;

import dev.chunkscope.census.Activity;
import dev.chunkscope.census.build.Profile;
import java.util.List;

/**
 * The size of a world after a frame, and what happened in that frame. Entities, chunks and
 * archetypes count as in a census's totals: meta entities are included, empty archetypes are not.
 *
 * @param frame the number of frames run, this one included
 */
public record FrameCounters(
    long frame,
    long entities,
    long chunks,
    long archetypes,
    Activity activity,
    List<SystemRun> runs,
    List<Profile.CallSite> sites) {

  /**
   * One run of a system, with the commands that it recorded.
   *
   * @param garbageBytes negative if the JVM does not count allocations
   */
  public record SystemRun(String system, long nanos, long garbageBytes) {}
}

package dev.chunkscope.live;

import dev.chunkscope.census.Activity;
import java.util.List;

/**
 * The counters of one frame or, once the timeline has had to make room, of a few frames in a row.
 *
 * @param entities as it stood after the last of the frames; likewise chunks and archetypes
 * @param moves summed over the frames; likewise spills
 */
public record Span(
    long firstFrame,
    long lastFrame,
    long entities,
    long chunks,
    long archetypes,
    long moves,
    long spills,
    Counters counters) {

  /** The events that move an entity to another chunk. */
  public static final List<Activity.Event> MOVES =
      List.of(Activity.Event.ADDED, Activity.Event.REMOVED, Activity.Event.SHARED_SET);

  private static final int OWN_BYTES = 80;

  public long frames() {
    return lastFrame - firstFrame + 1;
  }

  Span followedBy(Span next) {
    return new Span(
        firstFrame,
        next.lastFrame,
        next.entities,
        next.chunks,
        next.archetypes,
        moves + next.moves,
        spills + next.spills,
        Counters.sum(List.of(counters, next.counters)));
  }

  long bytes() {
    return OWN_BYTES + counters.bytes();
  }
}

package dev.chunkscope.live;

import dev.chunkscope.census.Activity;
import dev.chunkscope.link.Message;
import dev.chunkscope.link.Row;
import dev.chunkscope.link.Rows;
import java.util.List;
import java.util.Optional;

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

  static Span of(Message.Frame frame, RowNumbers numbers) {
    List<Row> rows = frame.rows().get();
    long moves = 0;
    long spills = 0;
    for (Row row : rows) {
      if (row.key().kind() == Row.Kind.COUNTER && row.key().names().size() == 1) {
        Optional<Activity.Event> event = Rows.eventOf(row.key());
        moves += event.filter(MOVES::contains).isPresent() ? row.number(0) : 0;
        spills += event.equals(Optional.of(Activity.Event.SPILLED)) ? row.number(0) : 0;
      }
    }
    return new Span(
        frame.number(),
        frame.number(),
        frame.entities(),
        frame.chunks(),
        frame.archetypes(),
        moves,
        spills,
        numbers.pack(rows));
  }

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
        counters.plus(next.counters));
  }

  long bytes() {
    return OWN_BYTES + counters.bytes();
  }
}

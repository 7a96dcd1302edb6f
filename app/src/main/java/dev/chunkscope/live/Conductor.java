package dev.chunkscope.live;

import dev.chunkscope.analysis.filter.Condition;
import dev.chunkscope.census.Census;
import dev.chunkscope.inspect.Inspection;
import dev.chunkscope.supervision.FrameCounters;
import dev.chunkscope.supervision.Supervisor;
import dev.chunkscope.text.Units;
import dev.chunkscope.world.World;
import java.util.Objects;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Decides, on the world's thread, whether the next system runs, and reports what comes of it. This
 * is all that the inspector adds to a game's frame.
 */
final class Conductor implements Supervisor {
  private static final long QUARTER_SECOND = 250_000_000;

  /** In play, censuses are spaced so that they take at most one part in this many of the time. */
  private static final int ONE_PART_IN = 100;

  private final Watch watch;
  private final World world;
  private final boolean mayHold;
  private Order order;
  private Optional<Watch.Failure> failure = Optional.empty();
  private @Nullable Census census;
  private long censusNanos;
  private long censusDue = System.nanoTime();
  private long reportDue = censusDue;
  private long frame;

  /** Whether the world is held, and its last report says so. */
  private boolean settled;

  Conductor(Watch watch, World world, Order first, boolean mayHold) {
    this.watch = watch;
    this.world = world;
    this.mayHold = mayHold;
    order = first;
  }

  Order order() {
    return order;
  }

  boolean isSettled() {
    return settled;
  }

  void obey(Order next) {
    order =
        next instanceof Order.Until(Condition condition)
                && condition.holdsFor(Inspection.quickCensus(world))
            ? new Order.Hold(condition.text() + " holds already")
            : next;
    settled = false;
    reportDue = System.nanoTime();
  }

  /** Holds the world and shows an error. */
  void fail(String text, String reason, Throwable error) {
    failure = Optional.of(new Watch.Failure(text, error));
    obey(mayHold ? new Order.Hold(reason) : order);
  }

  @Override
  public boolean mayRun(String system, boolean startsFrame) {
    watch.mailbox.serve(world);
    if (order instanceof Order.FinishFrame && startsFrame) {
      order = new Order.Hold("");
    }
    if (order instanceof Order.Hold(String reason)) {
      hold(reason, system, startsFrame);
      return false;
    }
    if (order instanceof Order.OneSystem) {
      order = new Order.Hold("");
    } else if (startsFrame) {
      reportInPlay();
    }
    return true;
  }

  @Override
  public void frameEnded(FrameCounters counters) {
    frame = counters.frame();
    watch.timeline.record(counters);
    order =
        switch (order) {
          case Order.Frames(long left) ->
              left > 1 ? new Order.Frames(left - 1) : new Order.Hold("");
          case Order.Until(Condition condition)
              when condition.holdsFor(Inspection.quickCensus(world)) ->
              new Order.Hold("stopped at " + condition.text());
          default -> order;
        };
  }

  @Override
  public boolean systemFailed(String system, Throwable error) {
    String text = "%s threw in frame %s: %s".formatted(system, Units.count(frame + 1), error);
    fail(text, system + " threw", error);
    if (!mayHold) {
      report(Watch.Mode.PLAYING, "");
    }
    return mayHold;
  }

  @Override
  public void worldClosing() {
    watch.mailbox.serve(world);
    watch.mailbox.close();
    takeCensus(World::census, true);
    report(Watch.Mode.ENDED, "the game has closed this world");
  }

  private void hold(String reason, String next, boolean startsFrame) {
    StringJoiner note = new StringJoiner(" · ");
    Stream.of(reason, startsFrame ? "" : "next: " + next)
        .filter(it -> !it.isEmpty())
        .forEach(note::add);
    if (!settled) {
      settled = true;
      takeCensus(World::census, startsFrame);
      report(Watch.Mode.PAUSED, note.toString());
    } else if (System.nanoTime() - censusDue >= 0) {
      // A game's loop goes on while its systems are held, and may change the world itself.
      Census before = Objects.requireNonNull(census);
      if (takeCensus(Inspection::quickCensus, false).totals().equals(before.totals())) {
        census = before;
      } else {
        report(Watch.Mode.PAUSED, note.toString());
      }
    }
  }

  private void reportInPlay() {
    long now = System.nanoTime();
    if (now - reportDue >= 0) {
      reportDue = now + QUARTER_SECOND;
      if (census == null || now - censusDue >= 0) {
        takeCensus(Inspection::quickCensus, true);
      }
      boolean until = order instanceof Order.Until;
      report(Watch.Mode.PLAYING, until ? "until " + ((Order.Until) order).condition().text() : "");
    }
  }

  /** Only a census between two frames is kept: any other has no place on the timeline. */
  private Census takeCensus(Function<World, Census> taker, boolean keep) {
    long start = System.nanoTime();
    Census taken = taker.apply(world);
    censusNanos = System.nanoTime() - start;
    censusDue = start + Math.max(QUARTER_SECOND * 9 / 10, censusNanos * ONE_PART_IN);
    census = taken;
    frame = taken.frame();
    if (keep) {
      watch.timeline.keep(taken);
    }
    return taken;
  }

  private void report(Watch.Mode mode, String note) {
    watch.publish(
        new Watch.Report(Objects.requireNonNull(census), censusNanos, mode, frame, note, failure));
  }
}

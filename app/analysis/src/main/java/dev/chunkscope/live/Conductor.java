package dev.chunkscope.live;

import dev.chunkscope.analysis.filter.Condition;
import dev.chunkscope.census.Census;
import dev.chunkscope.hook.FrameCounters;
import dev.chunkscope.hook.FrameHook;
import dev.chunkscope.text.Units;
import dev.chunkscope.tooling.WorldAccess;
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
final class Conductor implements FrameHook {
  private static final long QUARTER_SECOND = 250_000_000;

  /** Whose world it is, which decides what the inspector may do to it. */
  enum Terms {
    SAMPLE(true, 10),
    GAME(true, 100),
    GAME_NEVER_HELD(false, 100);

    final boolean mayHold;

    /** In play, censuses are spaced to take at most one part in this many of the time. */
    final int onePartIn;

    Terms(boolean mayHold, int onePartIn) {
      this.mayHold = mayHold;
      this.onePartIn = onePartIn;
    }
  }

  private final Watch watch;
  private final World world;
  private final Terms terms;
  private Order order;
  private Optional<Watch.Failure> failure = Optional.empty();
  private @Nullable Census census;
  private long censusNanos;
  private long censusDue = System.nanoTime();
  private long reportDue = censusDue;
  private long frame;

  /** Whether the world is held, and its last report says so. */
  private boolean settled;

  Conductor(Watch watch, World world, Terms terms) {
    this.watch = watch;
    this.world = world;
    this.terms = terms;
    order = terms == Terms.SAMPLE ? new Order.Hold("") : new Order.Play();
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
                && condition.holdsFor(WorldAccess.quickCensus(world))
            ? new Order.Hold(condition.text() + " holds already")
            : next;
    settled = false;
    reportDue = System.nanoTime();
  }

  /** Holds the world and shows an error. */
  void fail(String text, String reason, Throwable error) {
    failure = Optional.of(new Watch.Failure(text, error));
    obey(terms.mayHold ? new Order.Hold(reason) : order);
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
          case Order.Until(Condition condition) -> {
            Census now = WorldAccess.quickCensus(world);
            watch.timeline.keepAtOnce(now);
            yield condition.holdsFor(now)
                ? new Order.Hold("stopped at " + condition.text())
                : order;
          }
          default -> order;
        };
  }

  @Override
  public boolean systemFailed(String system, Throwable error) {
    String text = "%s threw in frame %s: %s".formatted(system, Units.count(frame + 1), error);
    fail(text, system + " threw", error);
    if (!terms.mayHold) {
      report(Watch.Mode.PLAYING, "");
    }
    return terms.mayHold;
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
      if (takeCensus(WorldAccess::quickCensus, false).totals().equals(before.totals())) {
        census = before;
      } else {
        report(Watch.Mode.PAUSED, note.toString());
      }
    }
  }

  private void reportInPlay() {
    long now = System.nanoTime();
    boolean fresh = census == null || now - censusDue >= 0;
    if (fresh) {
      takeCensus(WorldAccess::quickCensus, true);
    }
    if (fresh || now - reportDue >= 0) {
      // Without a census, a report still moves the frame count and the timeline on.
      reportDue = now + 2 * QUARTER_SECOND;
      report(
          Watch.Mode.PLAYING,
          order instanceof Order.Until(Condition goal) ? "until " + goal.text() : "");
    }
  }

  /** Only a census between two frames is kept: any other has no place on the timeline. */
  private Census takeCensus(Function<World, Census> taker, boolean keep) {
    long start = System.nanoTime();
    Census taken = taker.apply(world);
    long took = System.nanoTime() - start;
    // One slow census, as with cold code or a collection, says little about the next.
    censusDue = start + Math.max(QUARTER_SECOND, Math.min(took, censusNanos) * terms.onePartIn);
    censusNanos = took;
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

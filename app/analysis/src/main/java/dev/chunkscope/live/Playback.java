package dev.chunkscope.live;

import dev.chunkscope.analysis.filter.Condition;
import dev.chunkscope.census.Census;
import dev.chunkscope.link.Link;
import dev.chunkscope.link.Order;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Steps and plays a world. Any thread may call it; the world obeys before its next system. */
public final class Playback {
  /** The speed with no pause between frames. */
  public static final double FLAT_OUT = Double.POSITIVE_INFINITY;

  private final Link link;
  private final Feed feed;
  private final Optional<SampleLoop> loop;

  /**
   * What "run until" waits for. The world sends a census after each frame, and it is tested here.
   */
  private @Nullable Condition goal;

  private String stoppedBecause = "";

  Playback(Link link, Feed feed, Optional<SampleLoop> loop) {
    this.link = link;
    this.feed = feed;
    this.loop = loop;
  }

  public void play() {
    give(Order.Simple.PLAY, null, "");
  }

  /** Plays a world that is held. Holds one that runs, once its frame is whole. */
  public void playOrPause() {
    give(Order.Simple.PLAY_OR_PAUSE, null, "");
  }

  /** Runs this many frames, counting one that is half done, and holds. */
  public void step(long frames) {
    give(new Order.Step(frames), null, "");
  }

  public void stepSystem() {
    give(Order.Simple.STEP_SYSTEM, null, "");
  }

  /** Runs to the end of the first frame after which the condition holds. */
  public void runUntil(Condition condition) {
    Watch.Report now = feed.latest;
    if (now != null && now.mode() == Watch.Mode.PAUSED && condition.holdsFor(now.census())) {
      give(Order.Simple.PAUSE, null, condition.text() + " holds already");
      feed.reportAgain();
    } else {
      give(Order.Simple.NEXT_FRAME, condition, "");
    }
  }

  /** Whether the loop is ours and not a game's, so that it has a speed and can be reset. */
  public boolean isHosted() {
    return loop.isPresent();
  }

  public void reset() {
    give(Order.Simple.PAUSE, null, "");
    loop.ifPresent(SampleLoop::resetSoon);
  }

  /** The speed of play, where 1 is real time. Steps always run flat out. */
  public double speed() {
    return loop.map(it -> it.speed).orElse(1.0);
  }

  public void setSpeed(double factor) {
    loop.ifPresent(it -> it.speed = factor);
  }

  synchronized void goOnUnlessReached(Census census) {
    if (goal != null && goal.holdsFor(census)) {
      give(Order.Simple.PAUSE, null, "stopped at " + goal.text());
    } else if (goal != null) {
      link.send(Order.Simple.NEXT_FRAME);
    }
  }

  synchronized String noteFor(Watch.Mode mode) {
    return switch (mode) {
      case PLAYING -> goal == null ? "" : "until " + goal.text();
      case PAUSED -> stoppedBecause;
      case STILL, ENDED -> "";
    };
  }

  private synchronized void give(Order order, @Nullable Condition until, String because) {
    goal = until;
    stoppedBecause = because;
    link.send(order);
  }
}

package dev.chunkscope.live;

import dev.chunkscope.analysis.filter.Condition;
import java.util.Optional;
import java.util.function.Supplier;

/** Steps and plays a world. Any thread may call it; the world obeys before its next system. */
public final class Playback {
  /** The speed with no pause between frames. */
  public static final double FLAT_OUT = Double.POSITIVE_INFINITY;

  private final Mailbox mailbox;
  private final Supplier<Conductor> conductor;
  private final Optional<Host> host;

  Playback(Mailbox mailbox, Supplier<Conductor> conductor, Optional<Host> host) {
    this.mailbox = mailbox;
    this.conductor = conductor;
    this.host = host;
  }

  public void play() {
    give(new Order.Play());
  }

  /** Plays a world that is held. Holds one that runs, once its frame is whole. */
  public void playOrPause() {
    mailbox.tell(
        () -> {
          boolean held = conductor.get().order() instanceof Order.Hold;
          conductor.get().obey(held ? new Order.Play() : new Order.FinishFrame());
        });
  }

  /** Runs this many frames, counting one that is half done, and holds. */
  public void step(long frames) {
    mailbox.tell(
        () -> {
          // Steps that come faster than frames add up.
          long left = conductor.get().order() instanceof Order.Frames(long before) ? before : 0;
          conductor.get().obey(new Order.Frames(Math.max(frames, left + frames)));
        });
  }

  public void stepSystem() {
    give(new Order.OneSystem());
  }

  /** Runs to the end of the first frame after which the condition holds. */
  public void runUntil(Condition condition) {
    give(new Order.Until(condition));
  }

  /** Whether the loop is ours and not a game's, so that it has a speed and can be reset. */
  public boolean isHosted() {
    return host.isPresent();
  }

  public void reset() {
    host.ifPresent(loop -> mailbox.tell(loop::resetSoon));
  }

  /** The speed of play, where 1 is real time. Steps always run flat out. */
  public double speed() {
    return host.map(loop -> loop.speed).orElse(1.0);
  }

  public void setSpeed(double factor) {
    host.ifPresent(loop -> loop.speed = factor);
  }

  private void give(Order order) {
    mailbox.tell(() -> conductor.get().obey(order));
  }
}

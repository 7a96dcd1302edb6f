package dev.chunkscope.live;

import dev.chunkscope.link.LocalLink;
import dev.chunkscope.link.Message;
import dev.chunkscope.link.Subscription;
import dev.chunkscope.link.Terms;
import dev.chunkscope.system.Simulation;
import java.util.function.Supplier;

/** The game loop of a sample, which has no game of its own to run it. */
final class SampleLoop {
  final LocalLink link;
  volatile double speed = 1;

  private final Feed feed;
  private final Supplier<Simulation> restart;
  private final float timeStep;
  private Simulation simulation;
  private volatile boolean resetWanted;

  SampleLoop(Feed feed, Simulation simulation, Supplier<Simulation> restart, float timeStep) {
    this.feed = feed;
    this.simulation = simulation;
    this.restart = restart;
    this.timeStep = timeStep;
    link = new LocalLink(simulation.world(), Terms.SAMPLE, Subscription.OPEN_ENDED, feed);
  }

  void resetSoon() {
    resetWanted = true;
    link.wake();
  }

  void run() {
    long due = System.nanoTime();
    try {
      while (!link.isClosed()) {
        link.serve();
        long now = System.nanoTime();
        if (resetWanted) {
          reset();
        } else if (link.isSettled()) {
          link.await(Long.MAX_VALUE);
        } else if (link.isPlaying() && due - now > 0) {
          link.await(due - now);
        } else {
          long period = (long) (1e9 * timeStep / speed);
          // Sleep runs long, so frames keep to a schedule. One that falls behind is not made up.
          due = now - due < period && due - now <= 0 ? due + period : now + period;
          simulation.update(timeStep);
        }
      }
    } finally {
      link.close();
      simulation.world().close();
    }
  }

  private void reset() {
    resetWanted = false;
    try {
      Simulation fresh = restart.get();
      link.follow(fresh.world());
      simulation.world().close();
      feed.restart();
      simulation = fresh;
    } catch (RuntimeException refused) {
      String text = "The sample could not start again: " + refused.getMessage();
      feed.accept(Message.Failure.of(text, refused));
    }
  }
}

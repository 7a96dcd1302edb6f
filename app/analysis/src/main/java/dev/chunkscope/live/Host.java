package dev.chunkscope.live;

import dev.chunkscope.system.Simulation;
import dev.chunkscope.tooling.WorldAccess;
import java.util.function.Supplier;

/** The game loop of a sample, which has no game of its own to run it. */
final class Host {

  private final Watch watch;
  private final Supplier<Simulation> restart;
  private final float timeStep;
  private Simulation simulation;
  private Conductor conductor;
  private boolean resetWanted;
  volatile double speed = 1;

  Host(Watch watch, Simulation simulation, Supplier<Simulation> restart, float timeStep) {
    this.timeStep = timeStep;
    this.watch = watch;
    this.restart = restart;
    this.simulation = simulation;
    conductor = conduct(watch, simulation);
  }

  Conductor conductor() {
    return conductor;
  }

  /** Requests are served in the middle of a frame, so the loop does this once that has returned. */
  void resetSoon() {
    resetWanted = true;
    conductor.obey(new Order.Hold(""));
  }

  void run() {
    long due = System.nanoTime();
    try {
      while (!watch.mailbox.isClosed()) {
        watch.mailbox.serve(simulation.world());
        long now = System.nanoTime();
        if (resetWanted) {
          reset();
        } else if (conductor.isSettled()) {
          watch.mailbox.await(Long.MAX_VALUE);
        } else if (conductor.order() instanceof Order.Play && due - now > 0) {
          watch.mailbox.await(due - now);
        } else {
          long period = (long) (1e9 * timeStep / speed);
          // Sleep runs long, so frames keep to a schedule. One that falls behind is not made up.
          due = now - due < period && due - now <= 0 ? due + period : now + period;
          simulation.update(timeStep);
        }
      }
    } finally {
      watch.mailbox.close();
      end();
    }
  }

  private static Conductor conduct(Watch watch, Simulation simulation) {
    Conductor conductor = new Conductor(watch, simulation.world(), Conductor.Terms.SAMPLE);
    WorldAccess.hooksOf(simulation.world()).add(conductor);
    return conductor;
  }

  private void reset() {
    resetWanted = false;
    try {
      Simulation fresh = restart.get();
      end();
      watch.timeline.clear();
      simulation = fresh;
      conductor = conduct(watch, fresh);
    } catch (RuntimeException refused) {
      conductor.fail("The sample could not start again: " + refused.getMessage(), "", refused);
    }
  }

  private void end() {
    WorldAccess.hooksOf(simulation.world()).remove(conductor);
    simulation.world().close();
  }
}

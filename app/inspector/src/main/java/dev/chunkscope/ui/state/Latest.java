package dev.chunkscope.ui.state;

import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Background work of which only the newest request matters. One piece runs at a time and at most
 * one waits, so a slow view drops censuses and does not queue them. For the JavaFX thread only.
 */
public final class Latest {
  private final Background background;
  private @Nullable Runnable waiting;
  private boolean running;

  Latest(Background background) {
    this.background = background;
  }

  /** Computes in the background, then shows the result on the JavaFX thread. */
  public <T> void submit(Supplier<T> work, Consumer<? super T> show) {
    waiting = () -> background.run(work, show, this::next);
    if (!running) {
      next();
    }
  }

  /** Whether a result is still to come. */
  public boolean isBusy() {
    return running;
  }

  private void next() {
    Runnable start = waiting;
    waiting = null;
    running = start != null;
    if (start != null) {
      start.run();
    }
  }
}

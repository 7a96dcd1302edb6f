package dev.chunkscope.ui.state;

import java.util.List;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.application.Platform;

/**
 * The threads on which the window reads files and analyses, so that the JavaFX thread never does.
 */
public final class Background implements AutoCloseable {
  private final ExecutorService threads =
      Executors.newCachedThreadPool(Thread.ofPlatform().name("chunkscope-", 1).daemon().factory());
  private final AtomicInteger pending = new AtomicInteger();
  private final Consumer<Throwable> onFailure;

  Background(Consumer<Throwable> onFailure) {
    this.onFailure = onFailure;
  }

  /** A queue for one kind of work, in which a newer request replaces one that has not begun. */
  public Latest latest() {
    return new Latest(this);
  }

  /**
   * Does work on another thread, and hands its result over on the JavaFX thread.
   *
   * @param after runs on the JavaFX thread in any case, before the result or the failure is told
   */
  public <T> void run(Supplier<T> work, Consumer<? super T> then, Runnable after) {
    if (threads.isShutdown()) {
      return;
    }
    pending.incrementAndGet();
    threads.execute(
        () -> {
          Runnable outcome = attempt(work, then);
          post(after, outcome);
          pending.decrementAndGet();
        });
  }

  /** Runs these on the JavaFX thread, in order. May be called from any thread. */
  public void post(Runnable... actions) {
    pending.incrementAndGet();
    Platform.runLater(
        () -> {
          try {
            List.of(actions).forEach(Runnable::run);
          } catch (RuntimeException failure) {
            onFailure.accept(failure);
          } finally {
            pending.decrementAndGet();
          }
        });
  }

  /** Whether all work is done and shown. */
  public boolean isIdle() {
    return pending.get() == 0;
  }

  @Override
  public void close() {
    threads.shutdown();
  }

  private <T> Runnable attempt(Supplier<T> work, Consumer<? super T> then) {
    try {
      T result = work.get();
      return () -> then.accept(result);
    } catch (RuntimeException | OutOfMemoryError failure) {
      return () -> onFailure.accept(failure);
    }
  }
}

package dev.chunkscope.link;

import dev.chunkscope.world.World;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;

/** Requests from any thread, which the world's own thread serves when it is between systems. */
final class Mailbox {
  private sealed interface Mail {}

  private record Told(Order order) implements Mail {}

  private record Asked<T>(Question<T> question, CompletableFuture<T> answer) implements Mail {
    void serve(World world) {
      try {
        if (!answer.isCancelled()) {
          T result = question.answerFrom(world);
          if (!answer.complete(result)) {
            Question.discard(result);
          }
        }
      } catch (Throwable failure) {
        // It is the asker's problem, and no reason to stop watching.
        answer.completeExceptionally(failure);
      }
    }
  }

  private final Queue<Mail> queue = new ConcurrentLinkedQueue<>();
  private final Semaphore bell = new Semaphore(0);
  private volatile boolean closed;

  void send(Order order) {
    post(new Told(order));
  }

  <T> CompletableFuture<T> ask(Question<T> question) {
    Asked<T> asked = new Asked<>(question, new CompletableFuture<>());
    post(asked);
    return asked.answer();
  }

  int size() {
    return queue.size();
  }

  /** Serves what is there now. What comes meanwhile waits, so that no client can keep the game. */
  void serve(World world, Consumer<Order> obey) {
    for (int left = queue.isEmpty() ? 0 : queue.size(); left > 0; left--) {
      switch (queue.poll()) {
        case Told(Order order) -> obey.accept(order);
        case Asked<?> asked -> asked.serve(world);
        case null -> {}
      }
    }
  }

  /** Sleeps until there may be mail, or the time is up. Only for a thread that is our own. */
  void await(long nanos) {
    try {
      if (bell.tryAcquire(nanos, TimeUnit.NANOSECONDS)) {
        bell.drainPermits();
      }
    } catch (InterruptedException stop) {
      close();
    }
  }

  boolean isClosed() {
    return closed;
  }

  /** Cancels the questions that wait, and all later ones. */
  void close() {
    closed = true;
    for (Mail next = queue.poll(); next != null; next = queue.poll()) {
      if (next instanceof Asked<?> asked) {
        asked.answer().cancel(false);
      }
    }
    ring();
  }

  void ring() {
    if (bell.availablePermits() == 0) {
      bell.release();
    }
  }

  private void post(Mail mail) {
    queue.add(mail);
    if (closed) {
      close();
    }
    ring();
  }
}

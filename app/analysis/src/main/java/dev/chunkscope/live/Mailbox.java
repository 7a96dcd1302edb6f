package dev.chunkscope.live;

import dev.chunkscope.world.World;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;

/** Requests from any thread, which the world's own thread serves when it is between systems. */
final class Mailbox {
  private record Request<T>(Function<World, T> work, CompletableFuture<T> answer) {
    void serve(World world) {
      try {
        if (!answer.isCancelled()) {
          answer.complete(work.apply(world));
        }
      } catch (RuntimeException | OutOfMemoryError failure) {
        // It is the asker's problem, and must never reach a game's loop.
        answer.completeExceptionally(failure);
      }
    }
  }

  private final Queue<Request<?>> requests = new ConcurrentLinkedQueue<>();
  private final Semaphore bell = new Semaphore(0);
  private volatile boolean closed;

  /** Queues work. Its answer is cancelled if the mailbox closes first. */
  <T> CompletableFuture<T> ask(Function<World, T> work) {
    Request<T> request = new Request<>(work, new CompletableFuture<>());
    requests.add(request);
    if (closed) {
      close();
    }
    bell.release();
    return request.answer();
  }

  void tell(Runnable order) {
    var _ =
        ask(
            _ -> {
              order.run();
              return true;
            });
  }

  void serve(World world) {
    for (Request<?> next = requests.poll(); next != null; next = requests.poll()) {
      next.serve(world);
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

  void close() {
    closed = true;
    for (Request<?> next = requests.poll(); next != null; next = requests.poll()) {
      next.answer().cancel(false);
    }
    bell.release();
  }
}

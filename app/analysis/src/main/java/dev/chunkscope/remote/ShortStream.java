package dev.chunkscope.remote;

import dev.chunkscope.input.InputException;
import dev.chunkscope.input.Progress;
import dev.chunkscope.link.Message;
import dev.chunkscope.link.Order;
import dev.chunkscope.link.Subscription;
import dev.chunkscope.stream.BadStreamException;
import java.io.IOException;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.BooleanSupplier;

/** One stream from a game, for a command: read on a thread of its own until it is finished. */
final class ShortStream {
  /** A game serves requests only inside its update, so one that stands still never answers. */
  static final Duration PATIENCE = Duration.ofSeconds(10);

  static final String SILENT =
      "the game has not called update for %s s, and answers only there"
          .formatted(PATIENCE.toSeconds());

  private static final long POLL_MILLIS = 20;

  private final String source;
  private final RemoteLink link;
  private final CompletableFuture<Optional<String>> ended = new CompletableFuture<>();
  private final AtomicLong frames = new AtomicLong();
  private final long wantedFrames;
  private boolean gaveUp;
  private volatile boolean worldHasEnded;
  private volatile long lastHeard = System.nanoTime();

  ShortStream(String source, RemoteLink link, Subscription wanted, RemoteLink.Receiver receiver) {
    this.source = source;
    this.link = link;
    wantedFrames = wanted.frames();
    link.watch(wanted);
    Thread.ofPlatform().name("chunkscope-game").daemon().start(() -> read(receiver));
  }

  long frames() {
    return frames.get();
  }

  /** Whether all the frames that were asked for have come. */
  boolean isFull() {
    return wantedFrames > 0 && frames() >= wantedFrames;
  }

  /** Whether the game has closed the world, and has put no other in its place. */
  boolean worldHasEnded() {
    return worldHasEnded;
  }

  boolean isSilent() {
    return System.nanoTime() - lastHeard > PATIENCE.toNanos();
  }

  /**
   * Waits for the stream to end, and asks the game to finish it once there has been enough.
   *
   * @return the game's reason for ending it; empty if the game died or fell silent
   * @throws IOException if the receiver threw it
   */
  Optional<String> await(BooleanSupplier enough, Progress progress) throws IOException {
    boolean finishing = false;
    while (true) {
      try {
        return ended.get(POLL_MILLIS, TimeUnit.MILLISECONDS);
      } catch (TimeoutException notYet) {
        progress.report("Watching " + source, Math.min(frames(), wantedFrames), wantedFrames);
        if (!finishing && (enough.getAsBoolean() || isFull())) {
          finishing = true;
          link.send(Order.Simple.FINISH);
          lastHeard = System.nanoTime();
        } else if (finishing && isSilent()) {
          gaveUp = true;
          link.close();
        }
      } catch (ExecutionException failed) {
        switch (failed.getCause()) {
          case BadStreamException rubbish ->
              throw new InputException(
                  source + ": what the game sent cannot be read: " + rubbish.getMessage() + ".",
                  rubbish);
          case IOException cause -> throw cause;
          case RuntimeException cause -> throw cause;
          case null, default -> throw new CompletionException(failed.getCause());
        }
      } catch (InterruptedException stop) {
        Thread.currentThread().interrupt();
        throw new CancellationException();
      }
    }
  }

  /** Why a stream that the game did not end has stopped. */
  String whyCut() {
    return gaveUp ? SILENT : "the game has gone";
  }

  private void read(RemoteLink.Receiver receiver) {
    try {
      ended.complete(
          link.read(
              message -> {
                receiver.receive(message);
                lastHeard = System.nanoTime();
                if (message instanceof Message.Frame) {
                  frames.incrementAndGet();
                } else if (message instanceof Message.State state) {
                  worldHasEnded = state.mode() == Message.Mode.ENDED;
                }
              }));
    } catch (IOException | RuntimeException | OutOfMemoryError failure) {
      ended.completeExceptionally(failure);
    }
  }
}

package dev.chunkscope.probe;

import dev.chunkscope.link.LocalLink;
import dev.chunkscope.link.Message;
import dev.chunkscope.link.Question;
import dev.chunkscope.stream.StreamWriter;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Iterator;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Takes messages from the game's thread, and writes them on a thread of its own. When the writing
 * falls behind, the oldest are lost, so that the game neither waits nor fills its heap.
 */
final class Outbox {
  private static final int MAX_MESSAGES = 8_192;
  private static final int MAX_CENSUSES = 64;

  /** Frames are collected at this pace. Waking the writer for each would cost the game more. */
  private static final long POLL_NANOS = 50_000_000;

  private record Answer(long id, Object value) {}

  /** Each is a {@link Message} or an {@link Answer}. Its lock is never held while writing. */
  private final Deque<Object> queue = new ArrayDeque<>();

  private final AtomicInteger answers = new AtomicInteger();
  private final Thread writer;
  private int censuses;
  private boolean ended;

  /**
   * Makes one that is not yet writing.
   *
   * @param whenDone is given the failure, if there was one, once the stream is closed
   */
  Outbox(StreamWriter out, Consumer<Optional<Throwable>> whenDone) {
    writer =
        Thread.ofPlatform()
            .name("chunkscope-writer")
            .daemon()
            .unstarted(() -> whenDone.accept(writeAll(out)));
  }

  void start() {
    writer.start();
  }

  void add(Message message) {
    synchronized (queue) {
      if (ended) {
        return;
      }
      ended = message instanceof Message.End;
      if (message instanceof Message.CensusTaken && ++censuses > MAX_CENSUSES) {
        loseOldest(Message.CensusTaken.class);
      } else if (queue.size() >= MAX_MESSAGES) {
        loseOldest(Message.class);
      }
      queue.add(message);
    }
    if (!(message instanceof Message.Frame)) {
      LockSupport.unpark(writer);
    }
  }

  /** Queues the answer to a question, or its failure. No answer is lost to make room. */
  void answer(long id, Object value) {
    synchronized (queue) {
      if (!ended) {
        answers.incrementAndGet();
        queue.add(new Answer(id, value));
        LockSupport.unpark(writer);
        return;
      }
    }
    Question.discard(value);
  }

  int unwrittenAnswers() {
    return answers.get();
  }

  /** Ends the stream, with a last census if the calling thread owns the world. */
  void end(LocalLink link, String reason) {
    try {
      link.finishNow(reason);
    } catch (IllegalStateException notTheOwner) {
      // The stream then ends with the census that it has.
    }
    link.close();
    add(new Message.End(reason));
  }

  /** Waits until all is written, or {@link System#nanoTime} reaches the deadline. */
  void await(long deadline) {
    try {
      writer.join(Math.max(1, (deadline - System.nanoTime()) / 1_000_000));
    } catch (InterruptedException stop) {
      Thread.currentThread().interrupt();
    }
  }

  private void loseOldest(Class<? extends Message> kind) {
    for (Iterator<Object> items = queue.iterator(); items.hasNext(); ) {
      Object item = items.next();
      if (kind.isInstance(item)) {
        censuses -= item instanceof Message.CensusTaken ? 1 : 0;
        items.remove();
        return;
      }
    }
  }

  private Optional<Throwable> writeAll(StreamWriter out) {
    try (out) {
      for (Object item = take(); ; item = take()) {
        switch (item) {
          case null -> {
            out.flush();
            LockSupport.parkNanos(POLL_NANOS);
          }
          case Answer(long id, Object value) -> {
            try {
              out.answer(id, value);
            } finally {
              Question.discard(value);
              answers.decrementAndGet();
            }
          }
          default -> out.write((Message) item);
        }
        if (item instanceof Message.End) {
          return Optional.empty();
        }
      }
    } catch (IOException | RuntimeException | OutOfMemoryError failure) {
      return Optional.of(failure);
    } finally {
      abandon();
    }
  }

  private @Nullable Object take() {
    synchronized (queue) {
      Object item = queue.poll();
      censuses -= item instanceof Message.CensusTaken ? 1 : 0;
      return item;
    }
  }

  private void abandon() {
    synchronized (queue) {
      ended = true;
    }
    for (Object item = take(); item != null; item = take()) {
      if (item instanceof Answer unsent) {
        Question.discard(unsent.value());
      }
    }
  }
}

package dev.chunkscope.live;

import dev.chunkscope.census.Census;
import dev.chunkscope.link.Message;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.ReentrantLock;

/**
 * Records a running world within a fixed amount of memory. The world's thread only queues what
 * happened; whoever asks for the {@link History} does the filing.
 */
public final class Timeline {
  /** What a timeline may take: half for counters, half for censuses. */
  public static final long BUDGET = 128L << 20;

  /** With more entries than this waiting, the world's thread files some itself. */
  private static final int BACKLOG = 4_096;

  private static final int CENSUS_BACKLOG = 16;

  private final AtomicInteger waitingCensuses = new AtomicInteger();
  private final Queue<Runnable> inbox = new ConcurrentLinkedQueue<>();
  private final AtomicInteger waiting = new AtomicInteger();
  private final ReentrantLock filing = new ReentrantLock();
  private final RowNumbers numbers = new RowNumbers();
  private final long halfBudget;
  private List<Span> spans = new ArrayList<>();
  private KeptCensuses censuses;
  private long spanBytes;

  public Timeline(long budget) {
    halfBudget = budget / 2;
    censuses = new KeptCensuses(halfBudget);
  }

  public void record(Message.Frame frame) {
    queue(() -> file(Span.of(frame, numbers)));
  }

  void keep(Census census) {
    queue(() -> censuses.add(census));
    // Censuses are large, so few may wait.
    if (waitingCensuses.incrementAndGet() % CENSUS_BACKLOG == 0) {
      fileAll();
    }
  }

  /** Files what waits, unless another thread is at it. */
  private void fileAll() {
    fileAllBut(0);
  }

  /** Forgets everything, for a world that starts again. */
  void clear() {
    queue(
        () -> {
          spans = new ArrayList<>();
          spanBytes = 0;
          censuses = new KeptCensuses(halfBudget);
        });
  }

  /** What has been recorded so far. Not for the world's thread, nor for the JavaFX thread. */
  public History history() {
    filing.lock();
    try {
      // Only what is there now: a fast world could keep the queue from ever running dry.
      waitingCensuses.set(0);
      fileNext(waiting.get());
      return new History(
          List.copyOf(spans),
          censuses.list(),
          spanBytes + numbers.bytes() + censuses.bytes(),
          numbers);
    } finally {
      filing.unlock();
    }
  }

  /** A loop with no pause can outrun every reader. It then pays a little, and never waits. */
  private void queue(Runnable entry) {
    inbox.add(entry);
    waiting.incrementAndGet();
    fileAllBut(BACKLOG);
  }

  private void fileAllBut(int backlog) {
    if (waiting.get() > backlog && filing.tryLock()) {
      try {
        fileNext(waiting.get() - backlog);
      } finally {
        filing.unlock();
      }
    }
  }

  private void fileNext(int entries) {
    for (int i = 0; i < entries; i++) {
      waiting.decrementAndGet();
      inbox.remove().run();
    }
  }

  private void file(Span span) {
    spans.add(span);
    spanBytes += span.bytes();
    if (spanBytes + numbers.bytes() > halfBudget) {
      coarsen();
    }
  }

  /** Joins the older half of the spans into even runs. Sums stay exact; only the detail goes. */
  private void coarsen() {
    long longest = 8 * Math.ceilDiv(History.framesIn(spans), spans.size());
    List<Span> fewer = new ArrayList<>();
    for (Span next : spans.subList(0, spans.size() / 2)) {
      boolean joins =
          !fewer.isEmpty() && fewer.getLast().counters().frames + next.counters().frames <= longest;
      fewer.add(joins ? fewer.removeLast().followedBy(next) : next);
    }
    fewer.addAll(spans.subList(spans.size() / 2, spans.size()));
    spans = fewer;
    spanBytes = fewer.stream().mapToLong(Span::bytes).sum();
  }
}

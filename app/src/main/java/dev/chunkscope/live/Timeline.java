package dev.chunkscope.live;

import dev.chunkscope.census.Activity;
import dev.chunkscope.census.Census;
import dev.chunkscope.supervision.FrameCounters;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;

/**
 * Records a running world within a fixed amount of memory. The world's thread only queues what
 * happened; whoever asks for the {@link History} does the filing.
 */
public final class Timeline {
  /** What a timeline may take: half for counters, half for censuses. */
  public static final long BUDGET = 128L << 20;

  private final Queue<Runnable> inbox = new ConcurrentLinkedQueue<>();
  private final CounterNames names = new CounterNames();
  private final long halfBudget;
  private List<Span> spans = new ArrayList<>();
  private KeptCensuses censuses;
  private long spanBytes;

  Timeline(long budget) {
    halfBudget = budget / 2;
    censuses = new KeptCensuses(halfBudget);
  }

  void record(FrameCounters after) {
    long frame = after.frame();
    Activity activity = after.activity();
    inbox.add(
        () -> {
          long moves = Span.MOVES.stream().mapToLong(activity::total).sum();
          long spills = activity.total(Activity.Event.SPILLED);
          file(
              new Span(
                  frame,
                  frame,
                  after.entities(),
                  after.chunks(),
                  after.archetypes(),
                  moves,
                  spills,
                  names.pack(activity)));
        });
  }

  void keep(Census census) {
    inbox.add(() -> censuses.add(census));
  }

  /** Forgets everything, for a world that starts again. */
  void clear() {
    inbox.add(
        () -> {
          spans = new ArrayList<>();
          spanBytes = 0;
          censuses = new KeptCensuses(halfBudget);
        });
  }

  /** What has been recorded so far. Not for the world's thread, nor for the JavaFX thread. */
  public synchronized History history() {
    // Only what is there now: a fast world could keep the queue from ever running dry.
    for (int waiting = inbox.size(); waiting > 0; waiting--) {
      inbox.remove().run();
    }
    return new History(List.copyOf(spans), censuses.list(), spanBytes + censuses.bytes(), names);
  }

  private void file(Span span) {
    spans.add(span);
    spanBytes += span.bytes();
    if (spanBytes > halfBudget) {
      coarsen();
    }
  }

  /** Joins the older half of the spans in pairs. Sums stay exact; only the detail goes. */
  private void coarsen() {
    List<Span> fewer = new ArrayList<>();
    int next = 0;
    for (; next + 1 < spans.size() / 2; next += 2) {
      fewer.add(spans.get(next).followedBy(spans.get(next + 1)));
    }
    fewer.addAll(spans.subList(next, spans.size()));
    spans = fewer;
    spanBytes = fewer.stream().mapToLong(Span::bytes).sum();
  }
}

package dev.chunkscope.live;

import dev.chunkscope.census.Activity;
import dev.chunkscope.census.Census;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** What a timeline held at one moment. Immutable. */
public final class History {
  /** The history of a world that does not run. */
  public static final History NONE = new History(List.of(), List.of(), 0, new CounterNames());

  private final List<Span> spans;
  private final List<Census> censuses;
  private final long bytes;
  private final CounterNames names;

  History(List<Span> spans, List<Census> censuses, long bytes, CounterNames names) {
    this.spans = spans;
    this.censuses = censuses;
    this.bytes = bytes;
    this.names = names;
  }

  /** The counters of every frame, oldest first. */
  public List<Span> spans() {
    return spans;
  }

  /** The kept censuses, oldest first. */
  public List<Census> censuses() {
    return censuses;
  }

  /** An estimate of the heap that all this takes. */
  public long bytes() {
    return bytes;
  }

  /** The kept census that is closest to a frame; of two that are as close, the earlier. */
  public Optional<Census> nearest(long frame) {
    return censuses.stream().min(Comparator.comparingLong(kept -> Math.abs(kept.frame() - frame)));
  }

  /** The spans that hold any of these frames, both ends included. */
  public List<Span> between(long firstFrame, long lastFrame) {
    return spans.stream()
        .filter(span -> span.lastFrame() >= firstFrame && span.firstFrame() <= lastFrame)
        .toList();
  }

  /** What the systems did in these spans. */
  public Activity activityOf(List<Span> some) {
    return names.unpack(
        some.stream().mapToLong(Span::frames).sum(),
        Counters.total(some.stream().map(Span::counters).toList()));
  }
}

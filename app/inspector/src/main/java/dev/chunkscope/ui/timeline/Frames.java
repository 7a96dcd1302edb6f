package dev.chunkscope.ui.timeline;

import dev.chunkscope.live.Span;
import dev.chunkscope.text.Units;
import java.util.List;

/** A run of frames, both ends included. */
record Frames(long first, long last) {
  private static final long MIN_ZOOMED = 10;

  static Frames between(long one, long other) {
    return new Frames(Math.min(one, other), Math.max(one, other));
  }

  /** All the frames of these spans, of which there must be some. */
  static Frames of(List<Span> spans) {
    return new Frames(spans.getFirst().firstFrame(), spans.getLast().lastFrame());
  }

  long count() {
    return last - first + 1;
  }

  /** This many times as many frames, with one of them staying where it is on the chart. */
  Frames zoomed(double factor, long fixed) {
    long count = Math.max(MIN_ZOOMED, Math.round((double) count() * factor));
    long start = fixed - Math.round((double) (fixed - first) * (double) count / (double) count());
    return new Frames(start, start + count - 1);
  }

  /** These frames, moved and if need be shortened to lie within others. */
  Frames within(Frames all) {
    long count = Math.min(count(), all.count());
    long start = Math.clamp(first, all.first, all.last - count + 1);
    return new Frames(start, start + count - 1);
  }

  @Override
  public String toString() {
    return first == last
        ? "frame " + Units.count(first)
        : "frames " + Units.count(first) + " to " + Units.count(last);
  }
}

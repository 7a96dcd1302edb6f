package dev.chunkscope.ui.timeline;

import dev.chunkscope.live.History;
import dev.chunkscope.live.Span;
import java.util.Arrays;
import java.util.List;

/**
 * A history, reduced in the background to as many columns as a screen can show. A column that
 * stands for several frames has their peak, so that no spike is lost.
 */
final class Traces {
  private static final int MOST_COLUMNS = 720;

  final History history;

  /** The frame before the first one recorded: the left edge. */
  final long start;

  final long end;
  final int columns;
  private final long[][] peaks;

  /** Reduces a history that has at least one frame. */
  Traces(History history) {
    this.history = history;
    start = history.spans().getFirst().firstFrame() - 1;
    end = history.spans().getLast().lastFrame();
    columns = (int) Math.min(MOST_COLUMNS, end - start);
    Series[] all = Series.values();
    peaks = new long[all.length][columns];
    for (Span span : history.spans()) {
      int last = Math.max(columnOf(span.lastFrame()), columnOf(span.lastFrame() + 1) - 1);
      for (int column = columnOf(span.firstFrame()); column <= last; column++) {
        for (Series series : all) {
          long[] row = peaks[series.ordinal()];
          row[column] = Math.max(row[column], series.of(span));
        }
      }
    }
  }

  long valueAt(Series series, int column) {
    return peaks[series.ordinal()][column];
  }

  long highest(Series series) {
    return Arrays.stream(peaks[series.ordinal()]).max().orElse(0);
  }

  /** The span that holds a frame, or the nearest. */
  Span spanAt(long frame) {
    List<Span> spans = history.spans();
    int low = 0;
    for (int high = spans.size() - 1; low < high; ) {
      int middle = (low + high) >>> 1;
      if (spans.get(middle).lastFrame() < frame) {
        low = middle + 1;
      } else {
        high = middle;
      }
    }
    return spans.get(low);
  }

  private int columnOf(long frame) {
    return (int) ((frame - start - 1) * columns / (end - start));
  }
}

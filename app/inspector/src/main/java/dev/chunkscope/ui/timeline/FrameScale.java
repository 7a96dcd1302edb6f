package dev.chunkscope.ui.timeline;

/** The frames that a chart shows, in no more columns than a screen has room for. */
record FrameScale(Frames frames) {
  private static final int MAX_COLUMNS = 720;

  int columns() {
    return (int) Math.min(MAX_COLUMNS, frames.count());
  }

  /** The first column of a frame, or the nearest. */
  int columnOf(long frame) {
    return Math.clamp((frame - frames.first()) * columns() / frames.count(), 0, columns() - 1);
  }

  /** The frames of one column. */
  Frames framesOf(int column) {
    return new Frames(firstFrameOf(column), firstFrameOf(column + 1) - 1);
  }

  /** Where the world stood after a frame, from 0 at the left edge to 1 at the right. */
  double shareAfter(long frame) {
    return (double) (frame - frames.first() + 1) / (double) frames.count();
  }

  /** The frame at such a place; at the left edge, the one before the first. */
  long frameAt(double share) {
    return frames.first() - 1 + (long) Math.ceil(Math.clamp(share, 0, 1) * (double) frames.count());
  }

  private long firstFrameOf(int column) {
    return frames.first() + Math.ceilDiv(column * frames.count(), columns());
  }
}

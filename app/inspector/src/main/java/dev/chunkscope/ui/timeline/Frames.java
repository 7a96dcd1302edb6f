package dev.chunkscope.ui.timeline;

import dev.chunkscope.text.Units;

/** A run of frames, both ends included. */
record Frames(long first, long last) {
  static Frames between(long one, long other) {
    return new Frames(Math.min(one, other), Math.max(one, other));
  }

  @Override
  public String toString() {
    return first == last
        ? "frame " + Units.count(first)
        : "frames " + Units.count(first) + " to " + Units.count(last);
  }
}

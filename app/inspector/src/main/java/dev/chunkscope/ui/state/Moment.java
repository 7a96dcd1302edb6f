package dev.chunkscope.ui.state;

import dev.chunkscope.census.Census;

/** A census that can be compared with another: an open world, or a kept frame of one. */
public record Moment(String label, Census census) {
  @Override
  public String toString() {
    return label;
  }
}

package dev.chunkscope.samples.common;

/** The element of a route. Each sample declares its own, to choose the inline capacity. */
public interface Stop {
  /** Where it is. */
  Position place();
}

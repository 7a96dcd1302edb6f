package dev.chunkscope.live;

import dev.chunkscope.analysis.filter.Condition;

/** How far a world is to run. */
sealed interface Order {
  /** Run nothing. The reason is for the user, and empty if they asked for it themselves. */
  record Hold(String reason) implements Order {}

  /** Run to the end of the frame in progress, if there is one. */
  record FinishFrame() implements Order {}

  record OneSystem() implements Order {}

  record Frames(long left) implements Order {}

  record Until(Condition condition) implements Order {}

  record Play() implements Order {}
}

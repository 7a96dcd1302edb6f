package dev.chunkscope.link;

/** A request that has no answer but the messages that follow. */
public sealed interface Order {
  /** The orders that need nothing more said. */
  enum Simple implements Order {
    PLAY,
    /** Hold, once the frame is whole. */
    PAUSE,
    PLAY_OR_PAUSE,
    STEP_SYSTEM,
    /** Run one frame, send a census, and wait for the next order. */
    NEXT_FRAME,
    /** Send a last census, and end the stream. */
    FINISH
  }

  /** Run this many frames, counting one that is half done, and hold. */
  record Step(long frames) implements Order {}
}

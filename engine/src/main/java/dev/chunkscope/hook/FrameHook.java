package dev.chunkscope.hook;

/**
 * Is consulted between systems, on the world's owner thread, where it may read the world. It must
 * not block: that thread may be a game's render thread.
 */
public interface FrameHook {
  /**
   * Decides whether the next system runs now. If not, the frame is held: the call that drives it
   * returns, and the next such call asks again.
   *
   * @param system the system's name; empty for a frame without systems
   * @param startsFrame whether it is the first of its frame
   */
  boolean mayRun(String system, boolean startsFrame);

  /** A frame has run to its end. */
  void frameEnded(FrameCounters counters);

  /**
   * A system threw. Its deferred changes are dropped.
   *
   * @return true to go on to the next system, if that may run; false to let the game have the error
   */
  boolean systemFailed(String system, Throwable error);

  /** The world is about to close, and can be read for the last time. */
  void worldClosing();

  /** One of the calls above threw, and the hook is consulted no more. */
  default void dropped(Throwable fault) {}
}

package dev.chunkscope.link;

/** Whose world it is, which decides what a watcher may do to it. */
public enum Terms {
  /** Ours. It starts paused, and a system that throws pauses it. */
  SAMPLE(true, 0.1),
  /** A game that has asked to be paused when a system throws. */
  DEBUGGED_GAME(true, 0.01),
  /** A game that gets its errors as if nobody watched. */
  GAME(false, 0.01);

  final boolean pausesOnError;

  /** In play, censuses are spaced to take at most this share of the time. */
  final double censusShare;

  Terms(boolean pausesOnError, double censusShare) {
    this.pausesOnError = pausesOnError;
    this.censusShare = censusShare;
  }
}

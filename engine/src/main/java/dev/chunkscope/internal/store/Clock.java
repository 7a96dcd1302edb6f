package dev.chunkscope.internal.store;

import java.util.LinkedHashMap;
import java.util.Map;

/** How far one simulation has run. */
public final class Clock {
  /** The frames run, and their time steps added up. */
  public long frame;

  public double time;

  /** By system, the change version of its last run that came to its end. */
  public final Map<String, Long> lastRuns = new LinkedHashMap<>();

  /** Whether a simulation runs by it. One that was loaded waits for its simulation. */
  public boolean running;

  /** The world's frame when this clock last ended one of its own. */
  public long endedIn = -1;

  public Clock(long frame, double time) {
    this.frame = frame;
    this.time = time;
  }
}

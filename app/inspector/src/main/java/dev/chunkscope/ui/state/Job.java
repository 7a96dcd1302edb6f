package dev.chunkscope.ui.state;

import java.util.concurrent.CancellationException;

/** Slow work that the user asked for, such as loading. The status bar shows it, and cancels it. */
public final class Job {
  private final String title;
  private volatile String step = "";
  private volatile double share = -1;
  private volatile boolean cancelled;

  Job(String title) {
    this.title = title;
  }

  public String text() {
    return step.isEmpty() ? title + "…" : title + ": " + step + "…";
  }

  /** From 0 to 1, or -1 if it is not known. */
  public double share() {
    return share;
  }

  public void cancel() {
    cancelled = true;
  }

  /** Called by the work, on its own thread. */
  void report(String newStep, long done, long total) {
    if (cancelled) {
      throw new CancellationException();
    }
    step = newStep;
    share = total > 0 ? (double) done / total : -1;
  }
}

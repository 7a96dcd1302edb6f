package dev.chunkscope.input;

/** Told how far long work has come, on the thread that does it. It is also the way to cancel. */
@FunctionalInterface
public interface Progress {
  /** Shows nothing and never cancels. */
  Progress NONE = (_, _, _) -> {};

  /**
   * Reports that {@code done} of a step's {@code total} units are finished. Cheap enough to call
   * thousands of times a second.
   *
   * @param total 0 if it is not known
   * @throws java.util.concurrent.CancellationException to stop the work, which then frees whatever
   *     it had made
   */
  void report(String step, long done, long total);
}

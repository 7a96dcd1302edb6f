package dev.chunkscope.benchmarks.harness;

/** One contender's way to do some work, again and again. */
public interface Workload extends AutoCloseable {
  /** Gets ready for a pass. This is not measured. */
  default void prepare() {}

  /** Does one pass. */
  void run();

  /**
   * What the passes have led to, worked out from values. All contenders must give the same text.
   */
  Object result();

  /**
   * Whether a pass waits for other threads or the disk, so that only the wall clock can time it.
   */
  default boolean waits() {
    return false;
  }

  @Override
  void close();
}

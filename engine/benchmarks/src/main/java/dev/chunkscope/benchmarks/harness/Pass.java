package dev.chunkscope.benchmarks.harness;

/**
 * What one pass cost.
 *
 * @param pauseNanos the collector's pauses that the clock did not count. The JVM gives them to the
 *     millisecond
 */
public record Pass(long nanos, long pauseNanos, long garbageBytes) {
  /** The time that a player would have waited. */
  public double millis() {
    return (nanos + pauseNanos) / 1e6;
  }

  String toLine() {
    return nanos + " " + pauseNanos + " " + garbageBytes;
  }

  static Pass parse(String line) {
    String[] words = line.split(" ", -1);
    return new Pass(Long.parseLong(words[0]), Long.parseLong(words[1]), Long.parseLong(words[2]));
  }
}

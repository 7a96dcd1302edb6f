package dev.chunkscope.benchmarks.harness;

/**
 * What one pass cost.
 *
 * @param nanos without the collector's pauses
 * @param pauseNanos the collector's pauses, which the JVM gives to the millisecond
 */
public record Pass(long nanos, long pauseNanos, long garbageBytes) {
  /** The time that a player would have waited. */
  public double millis() {
    return (nanos + pauseNanos) / 1e6;
  }

  Pass since(Pass start) {
    return new Pass(
        nanos - start.nanos, pauseNanos - start.pauseNanos, garbageBytes - start.garbageBytes);
  }

  String toLine() {
    return nanos + " " + pauseNanos + " " + garbageBytes;
  }

  static Pass parse(String line) {
    String[] words = line.split(" ", -1);
    return new Pass(Long.parseLong(words[0]), Long.parseLong(words[1]), Long.parseLong(words[2]));
  }
}

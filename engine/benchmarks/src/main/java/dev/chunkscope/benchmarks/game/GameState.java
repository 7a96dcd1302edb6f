package dev.chunkscope.benchmarks.game;

/**
 * Where a game stands.
 *
 * @param checksum the sum of a hash of every creep, bar, tower and shot, over all their values
 */
record GameState(int entities, int slowed, int burning, int killed, int leaked, long checksum) {
  /** Stands for the serial number of a target that is dead, or was never chosen. */
  static final int NO_TARGET = -1;

  /** Hashes the values of one entity. A double holds every int and every float exactly. */
  static long hashOf(double... values) {
    long hash = values.length;
    for (double value : values) {
      hash = hash(hash, Double.doubleToLongBits(value));
    }
    return hash;
  }

  static long hash(long seed, long value) {
    long mixed = (seed * 0x9E3779B97F4A7C15L + value) * 0xD6E8FEB86659FD93L;
    mixed = (mixed ^ mixed >>> 32) * 0xD6E8FEB86659FD93L;
    return mixed ^ mixed >>> 32;
  }
}

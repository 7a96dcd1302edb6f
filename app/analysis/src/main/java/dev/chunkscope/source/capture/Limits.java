package dev.chunkscope.source.capture;

/** Far past any real world, and small enough that no figure of a capture can overflow. */
final class Limits {
  /** Of a chunk, a type, or a chunk's capacity. */
  static final int MAX_SIZE = 1 << 26;

  static final long MAX_AMOUNT = 1L << 48;

  private Limits() {}
}

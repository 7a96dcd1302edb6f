package dev.chunkscope.internal.access;

/**
 * Whether the lambda that a world's loop is running has ever made a look-up. Its row then works
 * {@linkplain OutOfLine out of line} too. That is slower, but keeps the lambda small enough to be
 * compiled into the loop.
 */
public final class LookupFlag {
  public boolean raised;
}

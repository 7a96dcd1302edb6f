package dev.chunkscope.snapshot;

/**
 * Saves and loads the shared values, component objects or companions of a class that is not plain
 * data.
 *
 * @param <T> the class
 */
public interface ValueCodec<T> {
  /** The value as bytes. */
  byte[] encode(T value);

  /** A value from the bytes that {@link #encode} gave. */
  T decode(byte[] bytes);
}

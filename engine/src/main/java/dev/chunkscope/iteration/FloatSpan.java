package dev.chunkscope.iteration;

/**
 * A column whose component has only float fields, as one run of floats: all fields of slot 0, then
 * of slot 1, and so on. It covers every slot, whatever is disabled, and is valid only during the
 * visit of its chunk.
 *
 * <p>The whole-span operations use SIMD if the JVM runs with {@code --add-modules
 * jdk.incubator.vector}, and give the same results without.
 */
public interface FloatSpan {
  /** The number of floats. */
  int length();

  /** One float. */
  float get(int index);

  /** Writes one float. The span must have been taken for writing, as for the methods below. */
  void set(int index, float value);

  /** {@code this[i] += other[i] * factor}, for spans of one length. */
  void addScaled(FloatSpan other, float factor);

  /** {@code this[i] *= factor}. */
  void scale(float factor);
}

package dev.chunkscope.internal.access;

import dev.chunkscope.iteration.FloatSpan;

/** A column as a run of floats. */
public final class FloatWindow extends Window implements FloatSpan {
  private static final FloatKernels KERNELS = FloatKernels.fastest();

  public FloatWindow(boolean writable) {
    super(writable);
  }

  @Override
  public int length() {
    checkRead(0);
    return length;
  }

  @Override
  public float get(int index) {
    checkRead(index);
    return Bytes.offHeap(memory)
        .get(Bytes.FLOAT, Bytes.inChunk(start) + (long) index * Float.BYTES);
  }

  @Override
  public void set(int index, float value) {
    checkWrite(index);
    Bytes.offHeap(memory)
        .set(Bytes.FLOAT, Bytes.inChunk(start) + (long) index * Float.BYTES, value);
  }

  @Override
  public void addScaled(FloatSpan other, float factor) {
    checkWrite(0);
    if (!(other instanceof FloatWindow source) || source.length() != length) {
      throw new IllegalArgumentException(
          "Both spans must come from a chunk, and from components with equally many floats.");
    }
    KERNELS.addScaled(memory, start, source.memory, source.start, length, factor);
  }

  @Override
  public void scale(float factor) {
    checkWrite(0);
    KERNELS.scale(memory, start, length, factor);
  }
}

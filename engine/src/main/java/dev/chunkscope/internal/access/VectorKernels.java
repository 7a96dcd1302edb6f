package dev.chunkscope.internal.access;

import static java.nio.ByteOrder.LITTLE_ENDIAN;

import java.lang.foreign.MemorySegment;
import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.VectorSpecies;

/** The kernels with SIMD. None fuses a multiply with an add, which would round differently. */
final class VectorKernels extends FloatKernels {
  /** Apart, so that the outer class can be loaded before its module may read the Vector API. */
  private static final class Lanes {
    static final VectorSpecies<Float> SPECIES = FloatVector.SPECIES_PREFERRED;
  }

  @Override
  void addScaled(
      MemorySegment target, long at, MemorySegment source, long from, int length, float factor) {
    MemorySegment sums = Bytes.offHeap(target);
    MemorySegment terms = Bytes.offHeap(source);
    int whole = Lanes.SPECIES.loopBound(length);
    for (int i = 0; i < whole; i += Lanes.SPECIES.length()) {
      long step = (long) i * Float.BYTES;
      FloatVector.fromMemorySegment(Lanes.SPECIES, terms, Bytes.inChunk(from) + step, LITTLE_ENDIAN)
          .mul(factor)
          .add(
              FloatVector.fromMemorySegment(
                  Lanes.SPECIES, sums, Bytes.inChunk(at) + step, LITTLE_ENDIAN))
          .intoMemorySegment(sums, Bytes.inChunk(at) + step, LITTLE_ENDIAN);
    }
    if (whole < length) {
      long done = (long) whole * Float.BYTES;
      super.addScaled(target, at + done, source, from + done, length - whole, factor);
    }
  }

  @Override
  void scale(MemorySegment target, long at, int length, float factor) {
    MemorySegment floats = Bytes.offHeap(target);
    int whole = Lanes.SPECIES.loopBound(length);
    for (int i = 0; i < whole; i += Lanes.SPECIES.length()) {
      long place = Bytes.inChunk(at) + (long) i * Float.BYTES;
      FloatVector.fromMemorySegment(Lanes.SPECIES, floats, place, LITTLE_ENDIAN)
          .mul(factor)
          .intoMemorySegment(floats, place, LITTLE_ENDIAN);
    }
    super.scale(target, at + (long) whole * Float.BYTES, length - whole, factor);
  }
}

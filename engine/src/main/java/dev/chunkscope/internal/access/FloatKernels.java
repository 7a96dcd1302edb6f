package dev.chunkscope.internal.access;

import java.lang.foreign.MemorySegment;
import java.util.Optional;

/** Arithmetic over runs of floats, one float at a time. {@link VectorKernels} does it with SIMD. */
class FloatKernels {
  /** The Vector API is incubating, so it is there only if the JVM was started with its module. */
  static FloatKernels fastest() {
    Optional<Module> vectors = ModuleLayer.boot().findModule("jdk.incubator.vector");
    vectors.ifPresent(module -> FloatKernels.class.getModule().addReads(module));
    return vectors.isPresent() ? new VectorKernels() : new FloatKernels();
  }

  void addScaled(
      MemorySegment target, long at, MemorySegment source, long from, int length, float factor) {
    MemorySegment sums = Bytes.offHeap(target);
    MemorySegment terms = Bytes.offHeap(source);
    for (int i = 0; i < length; i++) {
      long step = (long) i * Float.BYTES;
      float term = terms.get(Bytes.FLOAT, Bytes.inChunk(from) + step) * factor;
      sums.set(
          Bytes.FLOAT,
          Bytes.inChunk(at) + step,
          sums.get(Bytes.FLOAT, Bytes.inChunk(at) + step) + term);
    }
  }

  void scale(MemorySegment target, long at, int length, float factor) {
    MemorySegment floats = Bytes.offHeap(target);
    for (int i = 0; i < length; i++) {
      long place = Bytes.inChunk(at) + (long) i * Float.BYTES;
      floats.set(Bytes.FLOAT, place, floats.get(Bytes.FLOAT, place) * factor);
    }
  }
}

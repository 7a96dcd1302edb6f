package dev.chunkscope.internal.access;

import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;

/** Memory for each thread, in which a value is put together before it is stored. */
final class Scratch {
  /** Not from a confined arena, whose thread check would then be compiled into every loop. */
  private final ThreadLocal<MemorySegment> memory =
      ThreadLocal.withInitial(() -> MemorySegment.NULL);

  /** At least this many bytes, which the next call may overwrite. */
  MemorySegment of(int bytes) {
    if (memory.get().byteSize() < bytes) {
      memory.set(Arena.ofAuto().allocate(bytes));
    }
    return memory.get();
  }
}

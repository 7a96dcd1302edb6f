package dev.chunkscope.internal.access;

import java.lang.foreign.MemorySegment;
import java.lang.invoke.MethodHandles;

/** Copied for each record type. */
final class AccessorTemplate extends Accessor {
  private static final RecordHandles RECORD =
      Templates.constants(MethodHandles.lookup(), RecordHandles.class);

  @Override
  public int size() {
    return RECORD.size();
  }

  @Override
  public Object read(MemorySegment memory, long at) {
    try {
      return RECORD.read().invokeExact(Bytes.offHeap(memory), at);
    } catch (Throwable thrown) {
      throw Templates.unchecked(thrown);
    }
  }

  @Override
  public void write(MemorySegment memory, long at, Object value) {
    try {
      RECORD.write().invokeExact(Bytes.offHeap(memory), at, value);
    } catch (Throwable thrown) {
      throw Templates.unchecked(thrown);
    }
  }

  @Override
  void writeAnyEntity(MemorySegment memory, long at, Object value) {
    try {
      RECORD.writeAnyEntity().invokeExact(Bytes.offHeap(memory), at, value);
    } catch (Throwable thrown) {
      throw Templates.unchecked(thrown);
    }
  }
}

package dev.chunkscope.internal.access;

import java.lang.invoke.MethodHandles;

/** Copied for each record type. */
final class ColumnTemplate extends ColumnWindow {
  private static final RecordHandles RECORD =
      Templates.constants(MethodHandles.lookup(), RecordHandles.class);

  ColumnTemplate() {
    this(false);
  }

  private ColumnTemplate(boolean writable) {
    super(writable);
  }

  @Override
  ColumnWindow another(boolean forWriting) {
    return new ColumnTemplate(forWriting);
  }

  @Override
  public Object get(int slot) {
    checkRead(slot);
    try {
      return RECORD
          .read()
          .invokeExact(Bytes.offHeap(memory), Bytes.inChunk(start) + (long) slot * RECORD.size());
    } catch (Throwable thrown) {
      throw Templates.unchecked(thrown);
    }
  }

  @Override
  public void set(int slot, Object value) {
    checkWrite(slot);
    try {
      RECORD
          .write()
          .invokeExact(
              Bytes.offHeap(memory), Bytes.inChunk(start) + (long) slot * RECORD.size(), value);
    } catch (Throwable thrown) {
      throw Templates.unchecked(thrown);
    }
  }
}

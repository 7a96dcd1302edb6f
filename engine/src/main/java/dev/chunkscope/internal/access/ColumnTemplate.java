package dev.chunkscope.internal.access;

import java.lang.invoke.MethodHandles;

/** Copied for each record type. */
final class ColumnTemplate extends ColumnWindow {
  private static final Accessor RECORD =
      Templates.constants(MethodHandles.lookup(), Accessor.class);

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
    return RECORD.read(memory, Bytes.inChunk(start) + (long) slot * RECORD.size());
  }

  @Override
  public void set(int slot, Object value) {
    checkWrite(slot);
    RECORD.write(memory, Bytes.inChunk(start) + (long) slot * RECORD.size(), value);
  }
}

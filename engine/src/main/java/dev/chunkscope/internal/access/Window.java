package dev.chunkscope.internal.access;

import java.lang.foreign.MemorySegment;

/** A view of part of a chunk, which is pointed at one chunk after another and then at nothing. */
public abstract class Window {
  final boolean writable;
  MemorySegment memory = MemorySegment.NULL;
  long start;

  /** 0 while it points at nothing, so that the check of an index also catches a stale view. */
  int length;

  Window(boolean writable) {
    this.writable = writable;
  }

  public final void pointAt(MemorySegment chunk, long offset, int elements) {
    memory = chunk;
    start = offset;
    length = elements;
  }

  public final void expire() {
    length = 0;
  }

  /** The error for a row, column, span or chunk view that was kept too long. */
  public static IllegalStateException stale(String what) {
    return new IllegalStateException(
        "This %s was kept after the query moved on. Use it only inside the visit that gave it."
            .formatted(what));
  }

  final void checkRead(int index) {
    if (index < 0 || index >= length) {
      throw outside(index);
    }
  }

  final void checkWrite(int index) {
    checkRead(index);
    if (!writable) {
      throw readOnly();
    }
  }

  private RuntimeException outside(int index) {
    return length == 0
        ? stale("column")
        : new IndexOutOfBoundsException(
            "Index %s is outside this chunk's column of %s.".formatted(index, length));
  }

  private static IllegalStateException readOnly() {
    return new IllegalStateException(
        "This column was taken for reading. Take it with write or writeFloats to change it.");
  }
}

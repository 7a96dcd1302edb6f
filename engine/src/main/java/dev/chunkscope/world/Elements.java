package dev.chunkscope.world;

import dev.chunkscope.internal.access.OutOfLine;
import dev.chunkscope.internal.store.BufferHeader;
import dev.chunkscope.internal.store.Buffers;
import dev.chunkscope.internal.store.Chunk;
import dev.chunkscope.internal.store.ListTable;
import java.lang.foreign.MemorySegment;
import java.util.Objects;

/**
 * Reads and changes the elements of a buffer, which comes as {@link BufferAccess} takes it. An
 * element goes through that one's stage.
 */
final class Elements extends OutOfLine {
  private Elements() {}

  static long cellOf(BufferAccess access, Chunk chunk, int slot, int hotId, Class<?> element) {
    return find(access, chunk, slot, hotId, element);
  }

  private static long find(
      BufferAccess access, Chunk chunk, int slot, int hotId, Class<?> element) {
    return access.cellOf(chunk, slot, hotId, element);
  }

  static int count(BufferAccess access, long cell, Object source, long structure) {
    return length(access, cell, source, structure);
  }

  private static int length(BufferAccess access, long cell, Object source, long structure) {
    return BufferHeader.length(access.home(cell, source, structure), CellFinder.headerOf(cell));
  }

  /** Puts an element on the stage, and returns its first word. */
  static long load(
      BufferAccess access, long cell, Object source, long structure, int index, int size) {
    return read(access, cell, source, structure, index, size);
  }

  private static long read(
      BufferAccess access, long cell, Object source, long structure, int index, int size) {
    MemorySegment home = access.home(cell, source, structure);
    int header = CellFinder.headerOf(cell);
    long at = (long) Objects.checkIndex(index, BufferHeader.length(home, header)) * size;
    int block = BufferHeader.block(home, header);
    return access.stage.copyFrom(
        access.buffers.elements(home, block), Buffers.startOf(header, block) + at, size);
  }

  static void store(
      BufferAccess access,
      long cell,
      Object source,
      long structure,
      int index,
      int size,
      long first) {
    write(access, cell, source, structure, index, size, first);
  }

  private static void write(
      BufferAccess access,
      long cell,
      Object source,
      long structure,
      int index,
      int size,
      long first) {
    MemorySegment home = access.homeToWrite(cell, source, structure);
    int header = CellFinder.headerOf(cell);
    long at = (long) Objects.checkIndex(index, BufferHeader.length(home, header)) * size;
    int block = BufferHeader.block(home, header);
    access.stage.copyTo(
        access.buffers.elements(home, block), Buffers.startOf(header, block) + at, size, first);
  }

  static void add(BufferAccess access, long cell, Object source, long structure, long first) {
    append(access, cell, source, structure, first);
  }

  private static void append(
      BufferAccess access, long cell, Object source, long structure, long first) {
    BufferHeader buffer = access.writable(cell, source, structure);
    int length = buffer.length();
    if (length == buffer.capacity()) {
      access.buffers.ensureCapacity(
          buffer.copy(), Math.addExact(length, 1), !(source instanceof ListTable.Entry));
    }
    access.stage.copyTo(
        access.buffers.elements(buffer), buffer.offsetOf(length), buffer.type().size, first);
    buffer.setLength(length + 1);
  }

  static void remove(BufferAccess access, long cell, Object source, long structure, int index) {
    BufferHeader buffer = access.writable(cell, source, structure);
    int length = buffer.length();
    long to = buffer.offsetOf(Objects.checkIndex(index, length));
    long from = buffer.offsetOf(index + 1);
    MemorySegment elements = access.buffers.elements(buffer);
    MemorySegment.copy(elements, from, elements, to, buffer.offsetOf(length) - from);
    buffer.setLength(length - 1);
  }

  static void truncate(BufferAccess access, long cell, Object source, long structure, int size) {
    shorten(access, cell, source, structure, size);
  }

  private static void shorten(
      BufferAccess access, long cell, Object source, long structure, int size) {
    BufferHeader buffer = access.writable(cell, source, structure);
    buffer.setLength(Objects.checkIndex(size, buffer.length() + 1));
  }
}

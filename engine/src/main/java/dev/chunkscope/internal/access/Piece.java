package dev.chunkscope.internal.access;

import java.lang.foreign.MemoryLayout;
import java.lang.foreign.ValueLayout;
import java.lang.invoke.VarHandle;
import java.util.ArrayList;
import java.util.List;

/**
 * Up to eight bytes of a record, which are moved as one long.
 *
 * @param number its place among the pieces of the record
 */
record Piece(int number, int offset, int size) {
  /** The method that writes more pieces than this is too long to be inlined. */
  private static final int MAX_HALVED = 15;

  /** A record in {@linkplain Stage words}. */
  static List<Piece> words(int recordSize) {
    return cut(recordSize, new boolean[Stage.wordsIn(recordSize)]);
  }

  /** As {@link #words}, but each float alone, so that it goes straight to a float register. */
  static List<Piece> floatsApart(List<Part> parts, int recordSize) {
    boolean[] halved = new boolean[Stage.wordsIn(recordSize)];
    for (Part part : parts) {
      if (part.type() == float.class) {
        halved[part.offset() / Long.BYTES] = true;
      }
    }
    List<Piece> pieces = cut(recordSize, halved);
    return pieces.size() <= MAX_HALVED ? pieces : words(recordSize);
  }

  private static List<Piece> cut(int recordSize, boolean[] halved) {
    List<Piece> pieces = new ArrayList<>();
    for (int offset = 0; offset < recordSize; offset += pieces.getLast().size) {
      int size = halved[offset / Long.BYTES] ? Integer.BYTES : Long.BYTES;
      pieces.add(new Piece(pieces.size(), offset, Math.min(size, recordSize - offset)));
    }
    return pieces;
  }

  /** Whether it is neither a long nor an int, and so has no handle. */
  boolean isOdd() {
    return size != Long.BYTES && size != Integer.BYTES;
  }

  /**
   * What reaches it from where its record starts. The handle checks the bounds of the whole record,
   * so that compiled code checks them once for all its pieces.
   */
  VarHandle handle(int recordSize) {
    MemoryLayout scalar = size == Long.BYTES ? Bytes.LONG : Bytes.INT;
    return MemoryLayout.structLayout(
            bytes(offset), scalar, bytes(recordSize - offset - scalar.byteSize()))
        .varHandle(MemoryLayout.PathElement.groupElement(1));
  }

  private static MemoryLayout bytes(long count) {
    return MemoryLayout.sequenceLayout(count, ValueLayout.JAVA_BYTE);
  }

  boolean holds(Part part) {
    return part.isScalar() && part.offset() >= offset && part.offset() < offset + size;
  }

  /** The bit at which a scalar that it holds starts. */
  int shiftOf(Part scalar) {
    return (scalar.offset() - offset) * Byte.SIZE;
  }
}

package dev.chunkscope.source.unity.scene;

import dev.chunkscope.census.TypeInfo;
import dev.chunkscope.source.unity.file.LittleEndian;
import dev.chunkscope.source.unity.file.StoredChunk;
import java.lang.foreign.MemorySegment;
import java.util.Map;
import java.util.Optional;

/**
 * One entity's dynamic buffer of one type.
 *
 * @param elements all the room that it has, in the chunk or on the heap
 */
record StoredBuffer(int length, int capacity, boolean spilled, MemorySegment elements) {
  private static final int HEADER_BYTES = 16;

  /**
   * The buffer in a chunk's slot, if the bytes there are the header of a buffer of this type.
   *
   * @param heap the chunk's {@linkplain StoredChunk#heapBuffers() heap buffers}
   */
  static Optional<StoredBuffer> at(
      StoredChunk chunk,
      Map<Integer, MemorySegment> heap,
      TypeInfo type,
      int columnOffset,
      int slot) {
    int bytes = type.bytesPerEntity().orElseThrow();
    int header = columnOffset + slot * bytes;
    int length = LittleEndian.i32(chunk.bytes(), header + 8L);
    int capacity = LittleEndian.i32(chunk.bytes(), header + 12L);
    MemorySegment onHeap = heap.get(header);
    MemorySegment elements =
        onHeap != null
            ? onHeap
            : chunk.bytes().asSlice((long) header + HEADER_BYTES, bytes - HEADER_BYTES);
    long room = (long) capacity * type.size().orElseThrow();
    // Setting the capacity of an inline buffer can lower it, though the chunk keeps all the room.
    boolean sound =
        LittleEndian.i64(chunk.bytes(), header) == 0
            && length >= 0
            && length <= capacity
            && (onHeap == null ? room <= elements.byteSize() : room == elements.byteSize());
    return sound
        ? Optional.of(new StoredBuffer(length, capacity, onHeap != null, elements))
        : Optional.empty();
  }
}

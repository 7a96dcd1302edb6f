package dev.chunkscope.source.unity.file;

import dev.chunkscope.layout.ChunkRules;
import java.lang.foreign.MemorySegment;
import java.util.HashMap;
import java.util.Map;

/**
 * One chunk.
 *
 * @param bytes its header and its columns
 * @param firstEntity how many entities the file has before this chunk's first
 * @param spills how many of its buffers are on the heap
 * @param heapRecords for each of those, where its header is, a byte count and that many bytes
 */
public record StoredChunk(
    MemorySegment bytes, int entities, long firstEntity, int spills, MemorySegment heapRecords) {
  static final int HEAP_RECORD_HEADER = 8;

  private static final MemorySegment ZEROS =
      MemorySegment.ofArray(new byte[ChunkRules.STANDARD.chunkBytes()]);

  /** Capacity × element size, over its spilled buffers. */
  public long heapBytes() {
    return heapRecords.byteSize() - (long) spills * HEAP_RECORD_HEADER;
  }

  /**
   * The elements of each spilled buffer, by the offset in {@link #bytes} of the buffer's header.
   */
  public Map<Integer, MemorySegment> heapBuffers() {
    Map<Integer, MemorySegment> buffers = HashMap.newHashMap(spills);
    long at = 0;
    while (at < heapRecords.byteSize()) {
      int header = ChunkRules.STANDARD.headerBytes() + LittleEndian.i32(heapRecords, at);
      int length = LittleEndian.i32(heapRecords, at + 4);
      buffers.put(header, heapRecords.asSlice(at + HEAP_RECORD_HEADER, length));
      at += HEAP_RECORD_HEADER + (long) length;
    }
    return buffers;
  }

  /** Whether all bytes in this range are zero, as Unity leaves those that hold nothing. */
  public boolean isBlank(int from, int to) {
    return MemorySegment.mismatch(bytes, from, to, ZEROS, from, to) < 0;
  }
}

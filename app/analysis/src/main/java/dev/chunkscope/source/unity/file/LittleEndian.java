package dev.chunkscope.source.unity.file;

import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.nio.ByteOrder;

/** Numbers as Unity's files hold them: low byte first, at any offset. */
public final class LittleEndian {
  private static final ValueLayout.OfInt I32 =
      ValueLayout.JAVA_INT_UNALIGNED.withOrder(ByteOrder.LITTLE_ENDIAN);
  private static final ValueLayout.OfLong I64 =
      ValueLayout.JAVA_LONG_UNALIGNED.withOrder(ByteOrder.LITTLE_ENDIAN);

  private LittleEndian() {}

  public static int i32(MemorySegment bytes, long offset) {
    return bytes.get(I32, offset);
  }

  public static long i64(MemorySegment bytes, long offset) {
    return bytes.get(I64, offset);
  }
}

package dev.chunkscope.source.capture;

import dev.chunkscope.census.OutsideMemory;
import dev.chunkscope.census.build.OutsideMemoryData;
import java.util.List;

/** Reads a world's {@code outside}. */
final class OutsideJson {
  private static final List<String> KEYS =
      List.of("blobs", "blobBytes", "nativeLists", "nativeListBytes", "pooledChunks");

  private OutsideJson() {}

  static OutsideMemory read(JsonCursor in) {
    long[] figures = new long[KEYS.size()];
    in.object(
        KEYS,
        key -> figures[KEYS.indexOf(key)] = key.endsWith("Bytes") ? in.amount() : in.natural());
    return new OutsideMemoryData(figures[0], figures[1], figures[2], figures[3], figures[4]);
  }
}

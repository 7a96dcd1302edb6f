package dev.chunkscope.source.capture;

import dev.chunkscope.census.OutsideMemory;
import dev.chunkscope.census.build.OutsideMemoryData;
import java.util.List;
import tools.jackson.core.JsonGenerator;

/** A world's {@code outside}, both ways. */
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

  static void write(OutsideMemory memory, JsonGenerator out) {
    long[] figures = {
      memory.blobs(),
      memory.blobBytes(),
      memory.nativeLists(),
      memory.nativeListBytes(),
      memory.pooledChunks()
    };
    out.writeStartObject();
    for (int i = 0; i < figures.length; i++) {
      out.writeNumberProperty(KEYS.get(i), figures[i]);
    }
    out.writeEndObject();
  }
}

package dev.chunkscope.source.capture;

import dev.chunkscope.census.OutsideMemory;
import dev.chunkscope.census.build.OutsideMemoryData;
import dev.chunkscope.census.build.OutsideMemoryData.BlobUse;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Reads a world's {@code outside}. */
final class OutsideJson {
  private static final List<String> KEYS =
      List.of("blobs", "blobBytes", "nativeLists", "nativeListBytes", "pooledChunks", "blobUses");

  private OutsideJson() {}

  static OutsideMemory read(JsonCursor in) {
    Place place = in.place();
    long[] figures = new long[KEYS.size()];
    List<BlobUse> uses = new ArrayList<>();
    in.object(
        KEYS,
        key -> {
          if (key.equals("blobUses")) {
            uses.addAll(in.list(OutsideJson::blobUse));
          } else {
            figures[KEYS.indexOf(key)] = key.endsWith("Bytes") ? in.amount() : in.natural();
          }
        });
    if (uses.stream().mapToDouble(BlobUse::bytes).sum() > figures[1]) {
      throw place.error("the \"blobUses\" add up to more than \"blobBytes\".");
    }
    return new OutsideMemoryData(figures[0], figures[1], figures[2], figures[3], figures[4], uses);
  }

  private static BlobUse blobUse(JsonCursor in) {
    List<String> types = new ArrayList<>();
    Map<String, Long> amounts = new HashMap<>();
    in.object(
        List.of("types", "blobs", "bytes"),
        key -> {
          if (key.equals("types")) {
            types.addAll(in.list(JsonCursor::name));
          } else {
            amounts.put(key, in.amount());
          }
        });
    return new BlobUse(types, amounts.getOrDefault("blobs", 0L), amounts.getOrDefault("bytes", 0L));
  }
}

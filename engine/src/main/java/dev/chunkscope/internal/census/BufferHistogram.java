package dev.chunkscope.internal.census;

import dev.chunkscope.census.BufferLengths;
import dev.chunkscope.census.build.BufferLengthsData;
import dev.chunkscope.internal.store.BufferHeader;
import dev.chunkscope.internal.store.Chunk;
import dev.chunkscope.internal.store.StoredType;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Counts the buffers of one column by length and capacity. */
final class BufferHistogram {
  private final StoredType type;
  private final int column;
  private final long[] inlineByLength;

  /** Keyed by length in the high half and capacity in the low. */
  private final Map<Long, long[]> spilled = new HashMap<>();

  BufferHistogram(StoredType type, int column) {
    this.type = type;
    this.column = column;
    inlineByLength = new long[type.description.inlineCapacity() + 1];
  }

  /** Counts a chunk's buffers, and returns how many of them have spilled. */
  int add(Chunk chunk) {
    int spills = 0;
    for (int slot = 0; slot < chunk.count; slot++) {
      BufferHeader buffer = chunk.buffer(column, slot);
      if (buffer.spilled()) {
        long key = (long) buffer.length() << 32 | buffer.capacity();
        spilled.computeIfAbsent(key, _ -> new long[1])[0]++;
        spills++;
      } else {
        inlineByLength[buffer.length()]++;
      }
    }
    return spills;
  }

  BufferLengths build() {
    List<BufferLengths.Group> groups = new ArrayList<>();
    int inline = inlineByLength.length - 1;
    for (int length = 0; length <= inline; length++) {
      if (inlineByLength[length] > 0) {
        groups.add(new BufferLengthsData.GroupData(length, inline, false, inlineByLength[length]));
      }
    }
    spilled.forEach(
        (key, count) ->
            groups.add(
                new BufferLengthsData.GroupData(
                    (int) (key >>> 32), key.intValue(), true, count[0])));
    return new BufferLengthsData(type.info, groups);
  }
}

package dev.chunkscope.source.capture;

import dev.chunkscope.census.BufferLengths;
import dev.chunkscope.census.TypeInfo;
import dev.chunkscope.census.build.BufferLengthsData.GroupData;
import dev.chunkscope.layout.BufferPolicy;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Buffers that are alike: an entry under {@code buffers} of a chunk or an archetype. */
final class BufferDraft {
  private static final List<String> KEYS = List.of("length", "capacity", "spilled", "count");

  private final Place place;
  private int length = -1;
  private int capacity = -1;
  private Optional<Boolean> spilled = Optional.empty();
  private long count = 1;

  private BufferDraft(JsonCursor in) {
    place = in.place();
    in.object(
        KEYS,
        key -> {
          switch (key) {
            case "length" -> length = in.natural();
            case "capacity" -> capacity = in.natural();
            case "spilled" -> spilled = Optional.of(in.flag());
            case "count" -> count = in.natural();
            default -> throw new AssertionError(key);
          }
        });
    if (length < 0) {
      throw place.error("buffers need a \"length\".");
    }
  }

  /** The groups of each buffer type, by the type's id. */
  static Map<String, List<BufferDraft>> byType(JsonCursor in) {
    return in.map(groups -> groups.list(BufferDraft::new));
  }

  BufferLengths.Group build(TypeInfo type, BufferPolicy policy) {
    int inline = type.inlineCapacity().orElseThrow();
    int room = capacity >= 0 ? capacity : policy.capacityAfterFilling(inline, length);
    boolean onHeap = spilled.orElse(room > inline);
    if (length > room) {
      throw place.error(
          "a buffer's length of %s is more than its capacity of %s.".formatted(length, room));
    }
    if (!onHeap && room > inline) {
      throw place.error(
          "a buffer with a capacity of %s must be spilled: %s holds %s inline."
              .formatted(room, type.name(), inline));
    }
    return new GroupData(length, room, onHeap, count);
  }
}

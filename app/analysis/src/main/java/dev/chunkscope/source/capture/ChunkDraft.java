package dev.chunkscope.source.capture;

import java.util.List;
import java.util.Map;
import java.util.OptionalInt;

/** An entry of an archetype's {@code chunks}. */
final class ChunkDraft {
  private static final List<String> KEYS = List.of("entities", "shared", "buffers", "spills");

  final Place place;
  int entities;
  List<Integer> shared = List.of();
  Map<String, List<BufferDraft>> buffers = Map.of();
  OptionalInt spills = OptionalInt.empty();

  ChunkDraft(JsonCursor in) {
    place = in.place();
    in.object(
        KEYS,
        key -> {
          switch (key) {
            case "entities" -> entities = in.integer(1, Limits.MAX_SIZE);
            case "shared" -> shared = in.list(JsonCursor::natural);
            case "buffers" -> buffers = BufferDraft.byType(in);
            case "spills" -> spills = OptionalInt.of(in.natural());
            default -> throw new AssertionError(key);
          }
        });
    if (entities == 0) {
      throw place.error("a chunk needs its number of \"entities\".");
    }
  }
}

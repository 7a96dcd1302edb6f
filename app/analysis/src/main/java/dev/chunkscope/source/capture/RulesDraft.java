package dev.chunkscope.source.capture;

import dev.chunkscope.layout.BufferPolicy;
import dev.chunkscope.layout.ChunkRules;
import java.util.List;

/** A world's {@code rules}. What is left out is as in Unity Entities 1.x. */
final class RulesDraft {
  private static final List<String> KEYS =
      List.of(
          "chunkBytes",
          "headerBytes",
          "columnAlignment",
          "entityIdBytes",
          "maxEntities",
          "bufferPolicy");

  private final Place place;
  private int chunkBytes = ChunkRules.STANDARD.chunkBytes();
  private int headerBytes = ChunkRules.STANDARD.headerBytes();
  private int columnAlignment = ChunkRules.STANDARD.columnAlignment();
  private int entityIdBytes = ChunkRules.STANDARD.entityIdBytes();
  private int maxEntities = ChunkRules.STANDARD.maxEntities();
  private BufferPolicy bufferPolicy = ChunkRules.STANDARD.bufferPolicy();

  RulesDraft(JsonCursor in) {
    place = in.place();
    in.object(
        KEYS,
        key -> {
          switch (key) {
            case "chunkBytes" -> chunkBytes = in.integer(1, Limits.MAX_SIZE);
            case "headerBytes" -> headerBytes = in.integer(0, Limits.MAX_SIZE);
            case "columnAlignment" -> columnAlignment = in.integer(1, Limits.MAX_SIZE);
            case "entityIdBytes" -> entityIdBytes = in.integer(0, Limits.MAX_SIZE);
            case "maxEntities" -> maxEntities = in.natural();
            case "bufferPolicy" -> bufferPolicy = in.choice(BufferPolicy.class);
            default -> throw new AssertionError(key);
          }
        });
  }

  ChunkRules build() {
    if (chunkBytes <= headerBytes) {
      throw place.error("\"chunkBytes\" must be more than \"headerBytes\".");
    }
    return new ChunkRules(
        chunkBytes,
        headerBytes,
        columnAlignment,
        entityIdBytes,
        maxEntities == 0 ? ChunkRules.NO_CAP : maxEntities,
        bufferPolicy);
  }
}

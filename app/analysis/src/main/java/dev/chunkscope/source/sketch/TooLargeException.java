package dev.chunkscope.source.sketch;

import dev.chunkscope.census.Census;
import dev.chunkscope.input.InputException;
import dev.chunkscope.input.Progress;
import dev.chunkscope.layout.ChunkRules;

/** A sketch has an entity that does not fit a chunk. A what-if can still try to repair it. */
public final class TooLargeException extends InputException {
  private static final int ROOMY_CHUNK_BYTES = 1 << 30;

  private final transient Sketch sketch;

  TooLargeException(InputException cause, Sketch sketch) {
    super(cause.getMessage() + " A what-if on this sketch tries such a change.", cause);
    this.sketch = sketch;
  }

  /** The rules under which it does not fit. */
  public ChunkRules rules() {
    return sketch.rules();
  }

  /** The sketch's entities in chunks that are large enough, for changes to start from. */
  public Census inRoomyChunks(Progress progress) {
    ChunkRules own = sketch.rules();
    return SketchCensus.of(
        sketch,
        new ChunkRules(
            ROOMY_CHUNK_BYTES,
            own.headerBytes(),
            own.columnAlignment(),
            own.entityIdBytes(),
            own.maxEntities(),
            own.bufferPolicy()),
        progress);
  }
}

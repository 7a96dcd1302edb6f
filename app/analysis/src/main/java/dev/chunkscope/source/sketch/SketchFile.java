package dev.chunkscope.source.sketch;

import dev.chunkscope.census.Census;
import dev.chunkscope.input.Document;
import dev.chunkscope.input.InputFile;
import dev.chunkscope.input.Progress;
import dev.chunkscope.layout.ChunkRules;
import dev.chunkscope.world.World;
import dev.chunkscope.world.WorldOptions;

/** A sketch that is sound, fits its chunks and is within its memory budget. */
public final class SketchFile {
  private final Sketch sketch;
  private final long memoryBudget;

  /**
   * Reads and checks a sketch. Nothing is built yet.
   *
   * @throws TooLargeException if all that is wrong is an entity that does not fit a chunk
   * @throws dev.chunkscope.input.InputException if the sketch is wrong, or its world would pass the
   *     memory budget
   */
  public SketchFile(InputFile file, long memoryBudget) {
    sketch = Sketch.read(Document.read(file), file.name().replaceFirst("(?<=.)\\.\\w+$", ""));
    this.memoryBudget = memoryBudget;
    Estimate.requireWithin(memoryBudget, sketch);
  }

  /** Whether its chunks are the engine's, so that it can be {@linkplain #build built}. */
  public boolean hasEngineRules() {
    return sketch
        .rules()
        .equals(ChunkRules.STANDARD.withBufferPolicy(sketch.rules().bufferPolicy()));
  }

  /** Its census under any rules, worked out without a world. */
  public Census describe(Progress progress) {
    return SketchCensus.of(sketch, sketch.rules(), progress);
  }

  /** Builds its world, on the calling thread. */
  public World build(Progress progress) {
    WorldOptions options =
        WorldOptions.defaults()
            .withBufferPolicy(sketch.rules().bufferPolicy())
            .withMemoryBudget(memoryBudget);
    World world = new World(sketch.name(), options);
    try {
      new SketchBuilder(sketch, world, progress).build();
      return world;
    } catch (RuntimeException | Error failure) {
      world.close();
      throw failure;
    }
  }
}

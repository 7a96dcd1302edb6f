package dev.chunkscope.source.sketch;

import dev.chunkscope.input.Document;
import dev.chunkscope.input.InputException;
import dev.chunkscope.input.InputFile;
import dev.chunkscope.input.Progress;
import dev.chunkscope.world.World;
import dev.chunkscope.world.WorldOptions;

/** Opens sketch files. */
public final class Sketches {
  private Sketches() {}

  /**
   * Builds the world that a sketch describes, on the calling thread.
   *
   * @throws InputException if the sketch is wrong, or its world would pass the memory budget
   */
  public static World build(InputFile file, long memoryBudget, Progress progress) {

    Sketch sketch =
        Sketch.read(Document.read(file), file.name().replaceFirst("(?<=.)\\.\\w+$", ""));
    Estimate.requireWithin(memoryBudget, sketch);
    WorldOptions options =
        WorldOptions.defaults()
            .withBufferPolicy(sketch.bufferPolicy())
            .withMemoryBudget(memoryBudget);
    World world = new World(sketch.name(), options);
    try {
      new Dealer(sketch, world, progress).dealAll();
      return world;
    } catch (RuntimeException | Error failure) {
      world.close();
      throw failure;
    }
  }
}

package dev.chunkscope.world;

import dev.chunkscope.internal.query.Selected;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Shares a query's chunks out among the cores. */
final class ParallelVisit {
  /** More batches than cores, so that a slow batch does not leave the others idle. */
  private static final int BATCHES_PER_CORE = 16;

  private ParallelVisit() {}

  static void run(
      World world,
      List<Selected> chunks,
      CommandBuffer commands,
      BiConsumer<ChunkView, CommandBuffer> visit) {
    int cores = Runtime.getRuntime().availableProcessors();
    int batches = Math.min(chunks.size(), cores * BATCHES_PER_CORE);
    List<CommandBuffer> recorded = Stream.generate(commands::forWorker).limit(batches).toList();
    // A parallel stream would rethrow while other batches still run, so failures wait here.
    @Nullable Throwable[] failures = new Throwable[batches];
    IntConsumer runBatch =
        batch -> {
          int from = (int) ((long) chunks.size() * batch / batches);
          int to = (int) ((long) chunks.size() * (batch + 1) / batches);
          ChunkView view = new ChunkView(world);
          try {
            for (Selected part : chunks.subList(from, to)) {
              visit.accept(
                  view.pointAt(part.chunk(), part.low(), part.high()), recorded.get(batch));
            }
          } catch (RuntimeException | Error failure) {
            failures[batch] = failure;
          } finally {
            view.expire();
          }
        };
    world.store.guard.suspendOwner(() -> IntStream.range(0, batches).parallel().forEach(runBatch));
    for (Throwable failure : failures) {
      if (failure instanceof Error error) {
        throw error;
      } else if (failure instanceof RuntimeException exception) {
        throw exception;
      }
    }
    recorded.forEach(commands::takeCommandsOf);
  }
}

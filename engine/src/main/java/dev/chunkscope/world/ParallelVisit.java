package dev.chunkscope.world;

import dev.chunkscope.internal.query.Selected;
import dev.chunkscope.internal.query.Walk;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Shares a query's chunks out among the cores. */
final class ParallelVisit {
  /** More batches than cores, so that a slow batch does not leave the others idle. */
  private static final int BATCHES_PER_CORE = 16;

  /** The batch that this thread is in, by which a command buffer knows a visit of another. */
  private static final ScopedValue<ChunkView> BATCH = ScopedValue.newInstance();

  private final World world;
  private final Walk walk;
  private final List<Selected> chunks;
  private final BiConsumer<ChunkView, CommandBuffer> visit;
  private final ParallelAccess access = new ParallelAccess();
  private final CommandBuffer[] recorded;

  /** A parallel stream would rethrow while other batches still run, so failures wait here. */
  private final @Nullable Throwable[] failures;

  ParallelVisit(World world, Walk walk, BiConsumer<ChunkView, CommandBuffer> visit) {
    this.world = world;
    this.walk = walk;
    chunks = walk.toList();
    this.visit = visit;
    int cores = Runtime.getRuntime().availableProcessors();
    recorded = new CommandBuffer[Math.min(chunks.size(), cores * BATCHES_PER_CORE)];
    failures = new Throwable[recorded.length];
  }

  /** What stands for the batch that this thread is in, if it is visiting chunks of a world. */
  static @Nullable ChunkView currentBatch(World world) {
    return world.store.guard.isSuspended() && BATCH.isBound() ? BATCH.get() : null;
  }

  void run(CommandBuffer commands) {
    world.store.guard.suspendOwner(
        () -> IntStream.range(0, recorded.length).parallel().forEach(this::runBatch));
    for (Throwable failure : failures) {
      switch (failure) {
        case null -> {}
        case Error error -> throw error;
        case RuntimeException exception -> throw exception;
        default -> throw new IllegalStateException(failure);
      }
    }
    for (CommandBuffer batch : recorded) {
      commands.takeCommandsOf(batch);
    }
  }

  private void runBatch(int batch) {
    int from = (int) ((long) chunks.size() * batch / recorded.length);
    int to = (int) ((long) chunks.size() * (batch + 1) / recorded.length);
    ChunkView view = new ChunkView(world, walk, access);
    try {
      ScopedValue.where(BATCH, view)
          .run(
              () -> {
                recorded[batch] = new CommandBuffer(world);
                for (Selected part : chunks.subList(from, to)) {
                  visit.accept(
                      view.pointAt(part.chunk(), part.low(), part.high()), recorded[batch]);
                }
              });
    } catch (Throwable failure) {
      failures[batch] = failure;
    } finally {
      view.expire();
    }
  }
}

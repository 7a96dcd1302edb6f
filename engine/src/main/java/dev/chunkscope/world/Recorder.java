package dev.chunkscope.world;

import dev.chunkscope.component.Entity;
import dev.chunkscope.internal.access.Bytes;
import dev.chunkscope.internal.access.OutOfLine;
import dev.chunkscope.world.CommandLog.Action;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;

/** Records the commands of one {@link CommandBuffer}, and gives out its placeholders. */
final class Recorder extends OutOfLine {
  /** Tells the placeholders of one recording from those of all others. */
  private static final AtomicInteger RECORDINGS = new AtomicInteger();

  private final World world;

  /** The batch of a parallel query in which it was made, if any. No other batch may use it. */
  private final @Nullable ChunkView batch;

  CommandLog log = new CommandLog();

  /** Takes over while the log is played back, in which time the game's code may record more. */
  private CommandLog spare = new CommandLog();

  private int recording;
  private int placeholders;

  Recorder(World world) {
    this.world = world;
    batch = ParallelVisit.currentBatch(world);
  }

  /** Records a command, and returns the placeholder for the entity that it makes, if it does. */
  long record(Action action, long target) {
    return append(action, target);
  }

  /** Records a command with one argument. */
  void record(Action action, long target, Object argument) {
    append(action, target);
    addArgument(argument);
  }

  /** Gives the last command one more argument. */
  void addArgument(Object argument) {
    log.addArgument(argument);
  }

  /** The commands so far. The caller clears them once they are played back. */
  CommandLog finish() {
    CommandLog finished = log;
    // A spare that is not empty is being played back.
    log = spare.size() == 0 ? spare : new CommandLog();
    spare = finished;
    placeholders = 0;
    return finished;
  }

  private long append(Action action, long target) {
    ChunkView visiting = ParallelVisit.currentBatch(world);
    if (visiting != null && visiting != batch) {
      throw new IllegalStateException(
          "The threads of a parallel query cannot share a command buffer. Record in the one that"
              + " the query gives each visit.");
    }
    long result = action == Action.CREATE || action == Action.INSTANTIATE ? nextPlaceholder() : 0;
    String place = world.store.hooks.profiler.sampleCommand(log.size());
    log.add(action, target, result, world.store.counters.actor(), place);
    return result;
  }

  private long nextPlaceholder() {
    if (placeholders == 0) {
      recording = Math.floorMod(RECORDINGS.getAndIncrement(), Integer.MAX_VALUE) + 1;
    }
    return Bytes.idOf(new Entity(- ++placeholders, recording));
  }
}

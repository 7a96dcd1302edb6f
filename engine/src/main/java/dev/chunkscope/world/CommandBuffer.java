package dev.chunkscope.world;

import dev.chunkscope.component.Entity;
import dev.chunkscope.internal.access.Bytes;
import dev.chunkscope.world.CommandLog.Action;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;

/**
 * Changes that are recorded now and made later, in order, with the result that the same calls on
 * the {@link World} would have. One thread uses a buffer at a time.
 *
 * <p>{@link #create} and {@link #instantiate} return a placeholder. It can be the target of later
 * commands of this buffer, and a field of their values if those are plain data. The world refuses
 * it anywhere else.
 */
public final class CommandBuffer {
  /** Tells the placeholders of one recording from those of all others. */
  private static final AtomicInteger RECORDINGS = new AtomicInteger();

  private final World world;

  /** The batch of a parallel query in which it was made, if any. No other batch may use it. */
  private final @Nullable ChunkView batch;

  private CommandLog log = new CommandLog();

  /** Takes over while the log is played back, in which time the game's code may record more. */
  private CommandLog spare = new CommandLog();

  private int recording;
  private int placeholders;

  /** Makes an empty buffer for a world. */
  public CommandBuffer(World world) {
    this.world = world;
    batch = ParallelVisit.currentBatch(world);
  }

  /** Records {@link World#create}, and returns a placeholder for the entity. */
  public Entity create(Object... components) {
    long placeholder = recordMaking(Action.CREATE, 0);
    addArguments(components);
    return Bytes.entityOf(placeholder);
  }

  /** Records {@link World#instantiate(Entity)}, and returns a placeholder for the copy. */
  public Entity instantiate(Entity original) {
    return Bytes.entityOf(recordMaking(Action.INSTANTIATE, Bytes.idOf(original)));
  }

  /** Records {@link World#destroy}. If the entity is dead by then, nothing happens. */
  public void destroy(Entity entity) {
    record(Action.DESTROY, Bytes.idOf(entity), 0);
  }

  /** Records {@link World#add}. */
  public void add(Entity entity, Object... components) {
    record(Action.ADD, Bytes.idOf(entity), 0);
    addArguments(components);
  }

  /** Records {@link World#remove}. */
  public void remove(Entity entity, Object... types) {
    record(Action.REMOVE, Bytes.idOf(entity), 0);
    addArguments(types);
  }

  /** Records {@link World#set}. */
  public void set(Entity entity, Object value) {
    recordWith(Action.SET, Bytes.idOf(entity), value);
  }

  /** Records {@link World#setEnabled}. */
  public void setEnabled(Entity entity, Object type, boolean enabled) {
    recordWith(enabled ? Action.ENABLE : Action.DISABLE, Bytes.idOf(entity), type);
  }

  /** Records {@link World#addEnabled}. */
  public void addEnabled(Entity entity, Object component) {
    recordWith(Action.ADD_ENABLED, Bytes.idOf(entity), component);
  }

  /** Records adding an element to a buffer that the entity will have by then. */
  public void append(Entity entity, Record element) {
    recordWith(Action.APPEND, Bytes.idOf(entity), element);
  }

  /** Whether there is nothing to play back. */
  public boolean isEmpty() {
    return log.size() == 0;
  }

  /**
   * Makes the changes and empties the buffer. Each counts against the system that recorded it.
   *
   * @throws IllegalStateException if a command fails. Those before it stay done, it has done
   *     nothing, and those after it are dropped.
   */
  public void playBack() {
    world.store.guard.checkIdle("play back commands in");
    CommandLog due = log;
    log = spare;
    spare = due;
    placeholders = 0;
    try {
      world.playback.run(due);
    } finally {
      due.clear();
    }
  }

  /** Drops all commands. */
  public void clear() {
    log.clear();
    placeholders = 0;
  }

  void takeCommandsOf(CommandBuffer worker) {
    log.addAll(worker.log);
  }

  /** Records a command that makes an entity, and returns the placeholder for it. */
  private long recordMaking(Action action, long target) {
    checkBatch();
    if (placeholders == 0) {
      recording = RECORDINGS.updateAndGet(last -> last % Integer.MAX_VALUE + 1);
    }
    long placeholder = Bytes.idOf(new Entity(- ++placeholders, recording));
    record(action, target, placeholder);
    return placeholder;
  }

  private void recordWith(Action action, long target, Object argument) {
    record(action, target, 0);
    log.addArgument(argument);
  }

  private void record(Action action, long target, long result) {
    checkBatch();
    String place = world.store.hooks.profiler.sampleCommand(log.size());
    log.add(action, target, result, world.store.counters.actor(), place);
  }

  private void addArguments(Object[] arguments) {
    for (Object argument : arguments) {
      log.addArgument(argument);
    }
  }

  private void checkBatch() {
    ChunkView visiting = ParallelVisit.currentBatch(world);
    if (visiting != null && visiting != batch) {
      throw new IllegalStateException(
          "The threads of a parallel query cannot share a command buffer. Record in the one that"
              + " the query gives each visit.");
    }
  }
}

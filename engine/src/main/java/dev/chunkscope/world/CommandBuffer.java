package dev.chunkscope.world;

import dev.chunkscope.component.Entity;
import dev.chunkscope.internal.access.Bytes;
import dev.chunkscope.world.CommandLog.Action;

/**
 * Changes that are recorded now and made later, in order, with the result that the same calls on
 * the {@link World} would have. One thread uses a buffer at a time.
 *
 * <p>{@link #create} and {@link #instantiate} return a placeholder. It can be the target of later
 * commands of this buffer, and a field of their values if those are plain data. The world refuses
 * it anywhere else.
 */
public final class CommandBuffer {
  private final World world;
  private final Recorder recorder;

  /** Makes an empty buffer for a world. */
  public CommandBuffer(World world) {
    this.world = world;
    recorder = new Recorder(world);
  }

  /** Records {@link World#create}, and returns a placeholder for the entity. */
  public Entity create(Object... components) {
    long placeholder = recorder.record(Action.CREATE, 0);
    addArguments(components);
    return Bytes.entityOf(placeholder);
  }

  /** Records {@link World#instantiate(Entity)}, and returns a placeholder for the copy. */
  public Entity instantiate(Entity original) {
    return Bytes.entityOf(recorder.record(Action.INSTANTIATE, Bytes.idOf(original)));
  }

  /** Records {@link World#destroy}. If the entity is dead by then, nothing happens. */
  public void destroy(Entity entity) {
    recorder.record(Action.DESTROY, Bytes.idOf(entity));
  }

  /** Records {@link World#add}. */
  public void add(Entity entity, Object... components) {
    recorder.record(Action.ADD, Bytes.idOf(entity));
    addArguments(components);
  }

  /** Records {@link World#remove}. */
  public void remove(Entity entity, Object... types) {
    recorder.record(Action.REMOVE, Bytes.idOf(entity));
    addArguments(types);
  }

  /** Records {@link World#set}. */
  public void set(Entity entity, Object value) {
    recorder.record(Action.SET, Bytes.idOf(entity), value);
  }

  /** Records {@link World#setEnabled}. */
  public void setEnabled(Entity entity, Object type, boolean enabled) {
    recorder.record(enabled ? Action.ENABLE : Action.DISABLE, Bytes.idOf(entity), type);
  }

  /** Records {@link World#addEnabled}. */
  public void addEnabled(Entity entity, Object component) {
    recorder.record(Action.ADD_ENABLED, Bytes.idOf(entity), component);
  }

  /** Records adding an element to a buffer that the entity will have by then. */
  public void append(Entity entity, Record element) {
    recorder.record(Action.APPEND, Bytes.idOf(entity), element);
  }

  /** Whether there is nothing to play back. */
  public boolean isEmpty() {
    return recorder.log.size() == 0;
  }

  /**
   * Makes the changes and empties the buffer. Each counts against the system that recorded it.
   *
   * @throws IllegalStateException if a command fails. Those before it stay done, it has done
   *     nothing, and those after it are dropped.
   */
  public void playBack() {
    world.store.guard.checkIdle("play back commands in");
    CommandLog due = recorder.finish();
    try {
      world.playback.run(due);
    } finally {
      due.clear();
    }
  }

  /** Drops all commands. */
  public void clear() {
    recorder.finish().clear();
  }

  void takeCommandsOf(CommandBuffer worker) {
    recorder.log.addAll(worker.recorder.log);
  }

  private void addArguments(Object[] arguments) {
    for (Object argument : arguments) {
      recorder.addArgument(argument);
    }
  }
}

package dev.chunkscope.world;

import dev.chunkscope.component.Entity;
import dev.chunkscope.component.MemoryBudgetException;
import dev.chunkscope.hook.Profiler;
import dev.chunkscope.internal.store.Actor;
import dev.chunkscope.internal.store.Counters;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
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
  private record Command(
      Actor recorder, String action, @Nullable String place, Consumer<Placeholders> run) {}

  /** Tells the placeholders of one recording from those of all others. */
  private static final AtomicInteger RECORDINGS = new AtomicInteger();

  private final World world;

  /** The batch of a parallel query in which it was made, if any. No other batch may use it. */
  private final @Nullable ChunkView batch;

  private List<Command> commands = new ArrayList<>();
  private int recording;
  private int placeholders;

  /** Makes an empty buffer for a world. */
  public CommandBuffer(World world) {
    this.world = world;
    batch = ParallelVisit.currentBatch(world);
  }

  /** Records {@link World#create}, and returns a placeholder for the entity. */
  public Entity create(Object... components) {
    Object[] kept = components.clone();
    Entity placeholder = nextPlaceholder();
    record("create", real -> real.put(placeholder, world.create(real.in(kept))));
    return placeholder;
  }

  /** Records {@link World#instantiate(Entity)}, and returns a placeholder for the copy. */
  public Entity instantiate(Entity original) {
    Entity placeholder = nextPlaceholder();
    record("instantiate", real -> real.put(placeholder, world.instantiate(real.of(original))));
    return placeholder;
  }

  /** Records {@link World#destroy}. If the entity is dead by then, nothing happens. */
  public void destroy(Entity entity) {
    record(
        "destroy",
        real -> {
          if (world.isAlive(real.of(entity))) {
            world.destroy(real.of(entity));
          }
        });
  }

  /** Records {@link World#add}. */
  public void add(Entity entity, Object... components) {
    Object[] kept = components.clone();
    record("add", real -> world.add(real.of(entity), real.in(kept)));
  }

  /** Records {@link World#remove}. */
  public void remove(Entity entity, Object... types) {
    Object[] kept = types.clone();
    record("remove", real -> world.remove(real.of(entity), kept));
  }

  /** Records {@link World#set}. */
  public void set(Entity entity, Object value) {
    record("set", real -> world.set(real.of(entity), real.in(value)));
  }

  /** Records {@link World#setEnabled}. */
  public void setEnabled(Entity entity, Object type, boolean enabled) {
    record("setEnabled", real -> world.setEnabled(real.of(entity), type, enabled));
  }

  /** Records {@link World#addEnabled}. */
  public void addEnabled(Entity entity, Object component) {
    record("addEnabled", real -> world.addEnabled(real.of(entity), real.in(component)));
  }

  /** Records adding an element to a buffer that the entity will have by then. */
  public void append(Entity entity, Record element) {
    record("append", real -> appendNow(real.of(entity), element.getClass(), real.in(element)));
  }

  private <T extends Record> void appendNow(Entity entity, Class<T> type, Object element) {
    world.buffer(entity, type).add(type.cast(element));
  }

  /** Whether there is nothing to play back. */
  public boolean isEmpty() {
    return commands.isEmpty();
  }

  /**
   * Makes the changes and empties the buffer. Each counts against the system that recorded it.
   *
   * @throws IllegalStateException if a command fails. Those before it stay done, it has done
   *     nothing, and those after it are dropped.
   */
  public void playBack() {
    world.store.guard.checkIdle("play back commands in");
    List<Command> due = commands;
    clear();
    Counters counters = world.store.counters;
    Profiler profiler = world.store.hooks.profiler;
    Actor player = counters.actor();
    Placeholders real = new Placeholders(world.store.types);
    try {
      for (int i = 0; i < due.size(); i++) {
        Command command = due.get(i);
        counters.actAs(command.recorder());
        profiler.playBack(command.place());
        try {
          command.run().accept(real);
        } catch (IllegalArgumentException | IllegalStateException | NullPointerException e) {
          throw failure(command, i, due.size(), e);
        }
      }
    } finally {
      profiler.endPlayBack();
      counters.actAs(player);
    }
  }

  /** Drops all commands. */
  public void clear() {
    commands = new ArrayList<>();
    placeholders = 0;
  }

  private static RuntimeException failure(
      Command command, int index, int count, RuntimeException cause) {
    String message =
        "Command %s of %s (%s), recorded by %s, failed: %s"
            .formatted(
                index + 1, count, command.action(), command.recorder().name, cause.getMessage());
    return cause instanceof MemoryBudgetException
        ? new MemoryBudgetException(message)
        : new IllegalStateException(message, cause);
  }

  void takeCommandsOf(CommandBuffer worker) {
    commands.addAll(worker.commands);
  }

  private void record(String action, Consumer<Placeholders> run) {
    checkBatch();
    String place = world.store.hooks.profiler.sampleCommand(commands.size());
    commands.add(new Command(world.store.counters.actor(), action, place, run));
  }

  private void checkBatch() {
    ChunkView visiting = ParallelVisit.currentBatch(world);
    if (visiting != null && visiting != batch) {
      throw new IllegalStateException(
          "The threads of a parallel query cannot share a command buffer. Record in the one that"
              + " the query gives each visit.");
    }
  }

  private Entity nextPlaceholder() {
    checkBatch();
    if (placeholders == 0) {
      recording = RECORDINGS.incrementAndGet();
    }
    return new Entity(- ++placeholders, recording);
  }
}

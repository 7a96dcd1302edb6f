package dev.chunkscope.world;

import dev.chunkscope.component.Entity;
import dev.chunkscope.component.MemoryBudgetException;
import dev.chunkscope.hook.Profiler;
import dev.chunkscope.internal.access.Bytes;
import dev.chunkscope.internal.store.Actor;
import dev.chunkscope.internal.store.Counters;
import dev.chunkscope.world.CommandLog.Command;

/** Makes the calls that a log of commands stands for. */
final class Playback {
  private final World world;
  private final Placeholders real;

  /** An array for each small number of arguments, to pass them to the world in. */
  private final Object[][] arrays = new Object[16][];

  Playback(World world) {
    this.world = world;
    real = new Placeholders(world.store.types);
    for (int length = 0; length < arrays.length; length++) {
      arrays[length] = new Object[length];
    }
  }

  void run(CommandLog log) {
    Counters counters = world.store.counters;
    Profiler profiler = world.store.hooks.profiler;
    Actor player = counters.actor();
    int index = 0;
    try {
      for (int argument = 0; index < log.size(); index++) {
        Command command = log.get(index);
        int count = command.arguments;
        Object[] arguments = count < arrays.length ? arrays[count] : new Object[count];
        log.copyArguments(argument, arguments);
        argument += count;
        counters.actAs(command.recorder());
        profiler.playBack(command.place);
        run(command, arguments);
      }
    } catch (IllegalArgumentException | IllegalStateException | NullPointerException e) {
      throw failure(log, index, e);
    } finally {
      real.clear();
      profiler.endPlayBack();
      counters.actAs(player);
    }
  }

  private void run(Command command, Object[] arguments) {
    long target = real.of(command.target);
    switch (command.action) {
      case CREATE -> real.put(command.result, world.createId(real.in(arguments)));
      case INSTANTIATE -> real.put(command.result, world.instantiateId(target));
      case DESTROY -> world.destroyIfAlive(target);
      case ADD -> world.add(Bytes.entityOf(target), real.in(arguments));
      case ADD_ENABLED -> world.addEnabled(Bytes.entityOf(target), real.in(arguments)[0]);
      case REMOVE -> world.remove(Bytes.entityOf(target), arguments);
      case SET -> world.set(target, real.in(arguments)[0]);
      case ENABLE -> world.setEnabled(Bytes.entityOf(target), arguments[0], true);
      case DISABLE -> world.setEnabled(Bytes.entityOf(target), arguments[0], false);
      case APPEND -> {
        Record element = (Record) real.in(arguments)[0];
        append(Bytes.entityOf(target), element.getClass(), element);
      }
    }
  }

  private <T extends Record> void append(Entity entity, Class<T> type, Record element) {
    world.buffer(entity, type).add(type.cast(element));
  }

  private static RuntimeException failure(CommandLog log, int index, RuntimeException cause) {
    Command command = log.get(index);
    String message =
        "Command %s of %s (%s), recorded by %s, failed: %s"
            .formatted(
                index + 1,
                log.size(),
                command.action.method,
                command.recorder().name,
                cause.getMessage());
    return cause instanceof MemoryBudgetException
        ? new MemoryBudgetException(message)
        : new IllegalStateException(message, cause);
  }
}

package dev.chunkscope.world;

import dev.chunkscope.internal.store.Actor;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Recorded commands, in arrays that are used again, so that recording one makes no object. */
final class CommandLog {
  /** What a command does. */
  enum Action {
    CREATE("create"),
    INSTANTIATE("instantiate"),
    DESTROY("destroy"),
    ADD("add"),
    ADD_ENABLED("addEnabled"),
    REMOVE("remove"),
    SET("set"),
    ENABLE("setEnabled"),
    DISABLE("setEnabled"),
    APPEND("append");

    final String method;

    Action(String method) {
      this.method = method;
    }
  }

  /** One command. Its arguments follow those of the command before. */
  static final class Command {
    Action action = Action.CREATE;

    /** The entity that it is about, and the placeholder for the one that it makes. */
    long target;

    long result;
    int arguments;
    @Nullable Actor recorder;

    /** The line that recorded it, if that was sampled. */
    @Nullable String place;

    Actor recorder() {
      return Objects.requireNonNull(recorder);
    }
  }

  private Command[] commands = new Command[0];
  private @Nullable Object[] arguments = new Object[0];
  private int size;
  private int argumentCount;

  int size() {
    return size;
  }

  Command get(int index) {
    return commands[index];
  }

  /** Appends a command without arguments. */
  void add(Action action, long target, long result, Actor recorder, @Nullable String place) {
    if (size == commands.length) {
      grow();
    }
    Command command = commands[size++];
    command.action = action;
    command.target = target;
    command.result = result;
    command.arguments = 0;
    command.recorder = recorder;
    command.place = place;
  }

  /** Gives the last command one more argument. */
  void addArgument(@Nullable Object argument) {
    if (argumentCount == arguments.length) {
      arguments = Arrays.copyOf(arguments, argumentCount * 2 + 16);
    }
    arguments[argumentCount++] = argument;
    commands[size - 1].arguments++;
  }

  /** Fills an array with the arguments from a position on. */
  void copyArguments(int first, Object[] into) {
    System.arraycopy(arguments, first, into, 0, into.length);
  }

  void addAll(CommandLog other) {
    int argument = 0;
    for (int i = 0; i < other.size; i++) {
      Command next = other.commands[i];
      add(next.action, next.target, next.result, next.recorder(), next.place);
      for (int left = next.arguments; left > 0; left--) {
        addArgument(other.arguments[argument++]);
      }
    }
  }

  void clear() {
    Arrays.fill(arguments, 0, argumentCount, null);
    argumentCount = 0;
    size = 0;
  }

  private void grow() {
    commands = Arrays.copyOf(commands, size * 2 + 4);
    for (int i = size; i < commands.length; i++) {
      commands[i] = new Command();
    }
  }
}

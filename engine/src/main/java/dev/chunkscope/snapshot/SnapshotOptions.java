package dev.chunkscope.snapshot;

import dev.chunkscope.world.WorldOptions;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What a game adds to saving and loading. Each {@code with} method returns a changed copy. */
public final class SnapshotOptions {
  private static final SnapshotOptions DEFAULTS =
      new SnapshotOptions(List.of(), Map.of(), WorldOptions.defaults().memoryBudget());

  /** A codec with its class, so that it can be used on objects. */
  record Codec<T>(Class<T> type, ValueCodec<T> codec) {
    byte[] encode(Object value) {
      return codec.encode(type.cast(value));
    }
  }

  final List<Class<?>> types;
  final long memoryBudget;
  private final Map<String, Codec<?>> codecs;

  private SnapshotOptions(List<Class<?>> types, Map<String, Codec<?>> codecs, long memoryBudget) {
    this.types = types;
    this.codecs = codecs;
    this.memoryBudget = memoryBudget;
  }

  /** No types, no codecs, and the default memory budget. */
  public static SnapshotOptions defaults() {
    return DEFAULTS;
  }

  /**
   * Names component classes to check while loading, so that one whose fields have changed is
   * refused then. Any other class is checked when the world first meets it.
   */
  public SnapshotOptions withTypes(Class<?>... components) {
    List<Class<?>> all = Stream.concat(types.stream(), Stream.of(components)).toList();
    return new SnapshotOptions(all, codecs, memoryBudget);
  }

  /**
   * Registers the codec for objects of exactly this class. Without one, an object is saved as its
   * text, and loads as a {@linkplain dev.chunkscope.component.RuntimeValue#standIn stand-in} with
   * the same identity.
   */
  public <T> SnapshotOptions withCodec(Class<T> type, ValueCodec<T> codec) {
    Map<String, Codec<?>> all = new HashMap<>(codecs);
    all.put(type.getName(), new Codec<>(type, codec));
    return new SnapshotOptions(types, all, memoryBudget);
  }

  /** Sets the memory budget of the loaded world. */
  public SnapshotOptions withMemoryBudget(long bytes) {
    return new SnapshotOptions(types, codecs, bytes);
  }

  @Nullable Codec<?> codecFor(String className) {
    return codecs.get(className);
  }
}

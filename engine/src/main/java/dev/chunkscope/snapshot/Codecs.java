package dev.chunkscope.snapshot;

import dev.chunkscope.internal.migration.Migrations;
import dev.chunkscope.internal.migration.SavedClass;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;

/**
 * The game's codecs.
 *
 * @param required whether a save fails on an object that has none
 */
record Codecs(Map<String, Codecs.Codec<?>> byClassName, boolean required) {
  static final Codecs NONE = new Codecs(Map.of(), false);

  /** A codec with its class, so that it can be used on objects. */
  record Codec<T>(Class<T> type, ValueCodec<T> codec) {
    byte[] encode(Object value) {
      return codec.encode(type.cast(value));
    }
  }

  Codecs with(Codec<?> codec) {
    Map<String, Codec<?>> all = new LinkedHashMap<>(byClassName);
    all.put(codec.type().getName(), codec);
    return new Codecs(all, required);
  }

  Optional<Codec<?>> toEncode(Object value) {
    return named(value.getClass().getName())
        .or(
            () ->
                value instanceof Enum<?> it
                    ? named(it.getDeclaringClass().getName())
                    : Optional.empty());
  }

  /** The codec of a saved class, or of the class that has taken its place. */
  Optional<Codec<?>> toDecode(String className, Migrations migrations) {
    SavedClass saved = new SavedClass(className);
    return named(className)
        .or(() -> first(it -> migrations.renames(saved, it.type())))
        .or(() -> first(it -> saved.hasBecome(it.type())))
        .or(() -> first(it -> migrations.listsInPlaceOf(saved, it.type())));
  }

  private Optional<Codec<?>> first(Predicate<Codec<?>> test) {
    return byClassName.values().stream().filter(test).findFirst();
  }

  private Optional<Codec<?>> named(String className) {
    return Optional.ofNullable(byClassName.get(className));
  }
}

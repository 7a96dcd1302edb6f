package dev.chunkscope.world;

import dev.chunkscope.component.RuntimeValue;
import dev.chunkscope.internal.access.Bytes;
import dev.chunkscope.internal.access.PlaceholderCheck;
import dev.chunkscope.internal.store.IdMap;
import dev.chunkscope.internal.store.StoredType;
import dev.chunkscope.internal.store.Types;
import java.util.function.LongUnaryOperator;
import org.jspecify.annotations.Nullable;

/** The entities that one playback has made, by the placeholders that stood for them. */
final class Placeholders implements LongUnaryOperator {
  private final Types types;
  private final IdMap made = new IdMap();

  /** By position, the class of an argument that had no entities. The next mostly has it too. */
  private final @Nullable Class<?>[] withoutEntities = new Class<?>[16];

  Placeholders(Types types) {
    this.types = types;
  }

  void put(long placeholder, long entity) {
    made.put(placeholder, entity);
  }

  void clear() {
    made.clear();
  }

  /** The entity behind a placeholder, or the handle itself if it is none. */
  long of(long id) {
    if (!PlaceholderCheck.isPlaceholder(id)) {
      return id;
    }
    long real = made.get(id);
    if (real == IdMap.ABSENT) {
      throw new IllegalArgumentException(
          "Placeholder %s comes from another command buffer, or from an earlier playback."
              .formatted(Bytes.entityOf(id)));
    }
    return real;
  }

  @Override
  public long applyAsLong(long id) {
    return of(id);
  }

  /** Replaces each placeholder among the fields of these values. */
  Object[] in(Object[] components) {
    for (int i = 0; i < components.length; i++) {
      int position = i % withoutEntities.length;
      if (components[i] != null && components[i].getClass() != withoutEntities[position]) {
        components[i] = in(components[i], position);
      }
    }
    return components;
  }

  private Object in(Object value, int position) {
    if (Types.isBare(value) || (value instanceof RuntimeValue given && given.isStandIn())) {
      return value;
    }
    StoredType type = types.ofComponent(value);
    if (type.entityOffsets.length > 0) {
      return type.accessorFor(value).edit(value, type.entityOffsets, this);
    }
    withoutEntities[position] = value instanceof RuntimeValue ? null : value.getClass();
    return value;
  }
}

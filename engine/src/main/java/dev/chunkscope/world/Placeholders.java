package dev.chunkscope.world;

import dev.chunkscope.component.Entity;
import dev.chunkscope.component.RuntimeValue;
import dev.chunkscope.internal.access.Bytes;
import dev.chunkscope.internal.access.PlaceholderCheck;
import dev.chunkscope.internal.store.StoredType;
import dev.chunkscope.internal.store.Types;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;

/** The entities that one playback has made, by the placeholders that stood for them. */
final class Placeholders {
  private final Types types;
  private final Map<Entity, Entity> made = new HashMap<>();

  Placeholders(Types types) {
    this.types = types;
  }

  void put(Entity placeholder, Entity entity) {
    made.put(placeholder, entity);
  }

  /** The entity behind a placeholder, or the handle itself if it is none. */
  Entity of(Entity entity) {
    Entity real = PlaceholderCheck.isPlaceholder(entity) ? made.get(entity) : entity;
    if (real == null) {
      throw new IllegalArgumentException(
          "Placeholder %s comes from another command buffer, or from an earlier playback."
              .formatted(entity));
    }
    return real;
  }

  Object[] in(Object[] components) {
    Arrays.setAll(components, i -> in(components[i]));
    return components;
  }

  /** A value with each placeholder among its fields replaced. */
  Object in(Object value) {
    if (Types.isBare(value) || (value instanceof RuntimeValue given && given.isStandIn())) {
      return value;
    }
    StoredType type = types.ofComponent(value);
    if (type.entityOffsets.length == 0) {
      return value;
    }
    return type.accessorFor(value)
        .edit(value, type.entityOffsets, id -> Bytes.idOf(of(Bytes.entityOf(id))));
  }
}

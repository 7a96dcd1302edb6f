package dev.chunkscope.world;

import dev.chunkscope.component.Entity;
import dev.chunkscope.internal.access.Bytes;
import dev.chunkscope.internal.store.Archetype;
import dev.chunkscope.internal.store.Chunk;
import dev.chunkscope.internal.store.StoredType;
import dev.chunkscope.internal.store.Types;
import java.util.ArrayList;
import java.util.List;

/** Finds the one entity that holds a component, also where queries do not see it. */
final class Singletons {
  private Singletons() {}

  static void set(World world, Object value) {
    StoredType type = world.store.types.ofComponent(value);
    Query visible = world.query().with(Types.keyOf(value)).build();
    if (visible.count() > 0) {
      world.set(visible.single(), value);
      return;
    }
    List<Entity> hidden = holders(world, type);
    if (hidden.size() > 1) {
      throw new IllegalStateException(
          "Expected one entity with %s, but there are %s, all switched off or disabled. A singleton must exist exactly once."
              .formatted(type, hidden.size()));
    }
    if (hidden.isEmpty()) {
      world.create(value);
    } else {
      world.set(hidden.getFirst(), value);
    }
  }

  private static List<Entity> holders(World world, StoredType type) {
    List<Entity> found = new ArrayList<>();
    for (Archetype archetype : world.store.archetypes.all) {
      if (!archetype.isPrefab && archetype.columnOf(type) != Archetype.ABSENT) {
        for (Chunk chunk : archetype.chunks) {
          for (int slot = 0; slot < chunk.count; slot++) {
            found.add(Bytes.entityOf(chunk.idAt(slot)));
          }
        }
      }
    }
    return found;
  }
}

package dev.chunkscope.world;

import dev.chunkscope.component.Entity;
import dev.chunkscope.internal.access.Bytes;
import dev.chunkscope.internal.access.OutOfLine;
import dev.chunkscope.internal.store.Archetype;
import dev.chunkscope.internal.store.Chunk;
import dev.chunkscope.internal.store.StoredType;
import java.util.ArrayList;
import java.util.List;

/** Finds the one entity that holds a component, also where queries do not see it. */
final class Singletons extends OutOfLine {
  static final long NONE = 0;

  private final World world;

  Singletons(World world) {
    this.world = world;
  }

  /** The id of the one entity that queries see with a class. */
  long visibleHolder(Class<?> type) {
    return single(queryFor(type));
  }

  /** The id of the holder of a class or description, or {@link #NONE}. */
  long anyHolder(Object named) {
    Query visible = queryFor(named);
    return isEmpty(visible) ? hiddenHolder(named) : single(visible);
  }

  private Query queryFor(Object named) {
    world.store.guard.checkOwner();
    return world.everything.then(QueryTree.Term.ALL, named).query();
  }

  private static boolean isEmpty(Query query) {
    return query.count() == 0;
  }

  private static long single(Query query) {
    return query.singleId();
  }

  private long hiddenHolder(Object named) {
    StoredType type = world.store.types.ofComponent(named);
    List<Entity> hidden = holders(type);
    if (hidden.size() > 1) {
      throw new IllegalStateException(
          "Expected one entity with %s, but there are %s, all switched off or disabled. A singleton must exist exactly once."
              .formatted(type, hidden.size()));
    }
    return hidden.isEmpty() ? NONE : Bytes.idOf(hidden.getFirst());
  }

  private List<Entity> holders(StoredType type) {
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

package dev.chunkscope.world;

import dev.chunkscope.internal.store.StoredType;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** Keeps one parallel query from writing a type that it also reads from other entities. */
final class ParallelAccess {
  private enum Use {
    READ_FROM_OTHERS,
    WRITTEN
  }

  private final Map<StoredType, Use> uses = new ConcurrentHashMap<>();

  void readsOthers(StoredType type) {
    claim(type, Use.READ_FROM_OTHERS);
  }

  void writes(StoredType type) {
    claim(type, Use.WRITTEN);
  }

  private void claim(StoredType type, Use use) {
    Use first = uses.get(type);
    if (first != use && uses.computeIfAbsent(type, _ -> use) != use) {
      throw new IllegalStateException(
          ("A parallel query cannot both write %s and read it from other entities. Write the result"
                  + " to another type, or through the command buffer that the query gave you.")
              .formatted(type));
    }
  }
}

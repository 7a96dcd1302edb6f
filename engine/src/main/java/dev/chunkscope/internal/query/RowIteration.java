package dev.chunkscope.internal.query;

import dev.chunkscope.internal.access.RowLoop;
import dev.chunkscope.internal.store.Archetype;
import dev.chunkscope.internal.store.Chunk;
import dev.chunkscope.internal.store.Store;
import dev.chunkscope.internal.store.StoredType;

/** Runs a lambda for each entity of a walk. */
public final class RowIteration {
  private RowIteration() {}

  /**
   * Runs it.
   *
   * @param types the data types that the lambda takes, which the walk's query requires
   */
  public static void run(Store store, Walk walk, RowLoop loop, Object lambda, StoredType[] types) {
    int[] columns = new int[types.length];
    Archetype current = null;
    for (Chunk chunk = walk.next(); chunk != null; chunk = walk.next()) {
      if (chunk.archetype != current) {
        current = chunk.archetype;
        for (int i = 0; i < types.length; i++) {
          columns[i] = current.columnOf(types[i]);
          loop.startAt(i, current.offsets[columns[i]]);
        }
      }
      for (int column : columns) {
        ReadAhead.before(chunk, column);
      }
      try {
        loop.run(lambda, chunk.memory, chunk.count, walk.low, walk.high);
      } finally {
        for (int written = loop.leave(); written != 0; written &= written - 1) {
          chunk.written[columns[Integer.numberOfTrailingZeros(written)]] = store.counters.version;
        }
      }
    }
  }
}

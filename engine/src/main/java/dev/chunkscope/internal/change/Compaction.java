package dev.chunkscope.internal.change;

import dev.chunkscope.internal.store.Archetype;
import dev.chunkscope.internal.store.Chunk;
import dev.chunkscope.internal.store.Segment;
import dev.chunkscope.internal.store.Store;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Closes the holes: leaves each segment with at most one chunk that has room. */
public final class Compaction {
  private Compaction() {}

  /** Compacts every segment, and returns how many chunks that freed. */
  public static int run(EntityChanges changes) {
    Store store = changes.store;
    int before = store.chunks.inUse;
    // Freeing a chunk destroys its meta entity, which leaves a hole of its own.
    for (boolean meta : new boolean[] {false, true}) {
      for (Archetype archetype : store.archetypes.all) {
        if (archetype.isMeta == meta) {
          archetype.chunks.stream()
              .filter(chunk -> chunk.room() > 0 && chunk.segment.chunks > 1)
              .map(chunk -> chunk.segment)
              .distinct()
              .toList()
              .forEach(segment -> compact(changes, segment));
        }
      }
    }
    return before - store.chunks.inUse;
  }

  /** Empties the emptiest chunks into the fullest, which moves the fewest entities. */
  private static void compact(EntityChanges changes, Segment segment) {
    Route route = new Route(segment.archetype, segment.archetype);
    List<Chunk> open = new ArrayList<>(segment.openChunks());
    open.sort(Comparator.comparingInt(Chunk::room));
    int fullest = 0;
    int emptiest = open.size() - 1;
    while (fullest < emptiest) {
      Chunk target = open.get(fullest);
      Chunk origin = open.get(emptiest);
      int run = Math.min(target.room(), origin.count);
      int remaining = origin.count - run;
      changes.mover.transfer(route, origin, remaining, run, target);
      changes.store.chunks.truncate(origin, remaining);
      fullest += target.room() == 0 ? 1 : 0;
      emptiest -= remaining == 0 ? 1 : 0;
    }
  }
}

package dev.chunkscope.internal.change;

import dev.chunkscope.internal.access.Bytes;
import dev.chunkscope.internal.query.Selected;
import dev.chunkscope.internal.store.Archetype;
import dev.chunkscope.internal.store.Cells;
import dev.chunkscope.internal.store.Chunk;
import dev.chunkscope.internal.store.EntityTable;
import dev.chunkscope.internal.store.Segment;
import dev.chunkscope.internal.store.Store;
import java.lang.foreign.MemorySegment;
import java.util.Arrays;
import java.util.List;
import java.util.function.LongConsumer;

/** Destroys entities and those that they list as linked, and leaves their cleanup types behind. */
public final class Destruction {
  private static final class IdQueue implements LongConsumer {
    long[] ids = new long[16];
    int size;

    @Override
    public void accept(long id) {
      if (size == ids.length) {
        ids = Arrays.copyOf(ids, size * 2);
      }
      ids[size++] = id;
    }

    void clear() {
      size = 0;
    }
  }

  private final Store store;
  private final Plans plans;
  private final Mover mover;
  private final Cells cells;

  /** The ids that destroyed roots have listed, and that are still to be destroyed. */
  private final IdQueue members = new IdQueue();

  private final long[] runIds = new long[2 * Long.SIZE];

  Destruction(Store store, Plans plans, Mover mover) {
    this.store = store;
    this.plans = plans;
    this.mover = mover;
    cells = new Cells(store);
  }

  /** Destroys the entity at a place. */
  public void destroy(int place) {
    Chunk chunk = store.chunks.at(place);
    int slot = Chunk.slotOf(place);
    if (chunk.archetype.linksColumn == Archetype.ABSENT) {
      destroyAlone(chunk, slot, 1);
    } else {
      members.clear();
      destroyRun(chunk, slot, 1);
      destroyMembers();
    }
  }

  /** Destroys what a query matched. */
  public void destroy(List<Selected> selection) {
    members.clear();
    for (Selected part : selection) {
      part.forEachRun((slot, count) -> destroyRun(part.chunk(), slot, count));
    }
    destroyMembers();
  }

  /** Destroys the members that are alive, neighbours together, and then the members of those. */
  private void destroyMembers() {
    for (int next = 0; next < members.size; ) {
      for (int end = members.size; next < end; ) {
        next += destroyNeighbours(next, end);
      }
    }
  }

  /** Destroys a member, and those after it that lie behind it. Returns how many that is. */
  private int destroyNeighbours(int first, int end) {
    int place = store.placeOf(members.ids[first]);
    if (place == EntityTable.NOWHERE) {
      return 1;
    }
    Chunk chunk = store.chunks.at(place);
    int slot = Chunk.slotOf(place);
    int count = 1;
    while (first + count < end
        && slot + count < chunk.count
        && chunk.idAt(slot + count) == members.ids[first + count]) {
      count++;
    }
    destroyRun(chunk, slot, count);
    return count;
  }

  private void destroyRun(Chunk chunk, int slot, int count) {
    if (chunk.archetype.linksColumn != Archetype.ABSENT && !chunk.archetype.isDestroyed) {
      for (int n = 0; n < count; n++) {
        LinkedGroups.forEachListed(store, chunk, slot + n, members);
      }
    }
    destroyAlone(chunk, slot, count);
  }

  private void destroyAlone(Chunk chunk, int slot, int count) {
    Archetype archetype = chunk.archetype;
    if (archetype.isDestroyed) {
      return;
    }
    if (archetype.hasCleanupTypes) {
      keepCleanupTypes(chunk, slot, count);
    } else {
      free(chunk, slot, count);
    }
    store.counters.add(archetype.destroyed, count);
  }

  private void keepCleanupTypes(Chunk chunk, int slot, int count) {
    Route route = plans.destroying(chunk.archetype);
    Segment destination = route.destinationOf(chunk.segment);
    try {
      if (count == chunk.count && route.sameLayout) {
        mover.relabel(route, chunk, destination);
      } else {
        mover.moveRun(route, chunk, slot, count, destination, (_, _, _) -> {});
      }
    } finally {
      store.chunks.dropIfUnused(destination);
    }
  }

  /** Ends a run of entities for good: frees their ids, their slots and what they own. */
  void free(Chunk chunk, int slot, int count) {
    int[] owning = chunk.archetype.owningColumns;
    if (count == 1) {
      cells.release(chunk, owning, slot);
      store.entities.destroy(chunk.idAt(slot));
      store.chunks.vacate(chunk, slot);
    } else {
      freeMany(chunk, owning, slot, count);
    }
  }

  private void freeMany(Chunk chunk, int[] owning, int slot, int count) {
    for (int next = slot + count - 1; owning.length > 0 && next >= slot; next--) {
      cells.release(chunk, owning, next);
    }
    MemorySegment.copy(chunk.memory, Bytes.LONG, Chunk.idOffset(slot), runIds, 0, count);
    for (int n = count - 1; n >= 0; n--) {
      store.entities.destroy(runIds[n]);
    }
    store.chunks.vacate(chunk, slot, count);
  }
}

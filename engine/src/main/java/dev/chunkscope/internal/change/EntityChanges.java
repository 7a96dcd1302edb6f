package dev.chunkscope.internal.change;

import dev.chunkscope.component.Entity;
import dev.chunkscope.internal.store.Archetype;
import dev.chunkscope.internal.store.Cells;
import dev.chunkscope.internal.store.Chunk;
import dev.chunkscope.internal.store.EntityTable;
import dev.chunkscope.internal.store.Segment;
import dev.chunkscope.internal.store.Store;

/** Creates entities, and changes or destroys one at a time. */
public final class EntityChanges {
  final Store store;
  final Plans plans;
  final Mover mover;
  final Cells cells;

  public EntityChanges(Store store) {
    this.store = store;
    plans = new Plans(store);
    mover = new Mover(store);
    cells = new Cells(store);
  }

  public long create(Object[] components) {
    Plan plan = plans.creating(components);
    plan.check(components);
    Segment segment = mover.destination(plan, null, components);
    try {
      Chunk chunk = store.chunks.withRoom(segment);
      int slot = store.chunks.createIn(chunk);
      mover.assign(plan, components, chunk, slot, 1);
      store.counters.add(plan.target.created, 1);
      return chunk.idAt(slot);
    } finally {
      store.chunks.dropIfUnused(segment);
    }
  }

  /** Creates all of the entities or, past the memory budget, none. */
  public long[] create(int count, Object[] components) {
    Plan plan = plans.creating(components);
    plan.check(components);
    Segment segment = mover.destination(plan, null, components);
    try {
      store.chunks.pool.reserve(store.chunks.needed(segment, count));
      long[] ids = new long[count];
      for (int done = 0; done < count; ) {
        Chunk chunk = store.chunks.withRoom(segment);
        int first = chunk.count;
        int run = Math.min(chunk.room(), count - done);
        for (int slot = first; slot < first + run; slot++) {
          ids[done] = store.entities.create(chunk.placeOf(slot));
          chunk.setId(slot, ids[done++]);
        }
        store.chunks.fill(chunk, run);
        mover.assign(plan, components, chunk, first, run);
      }
      store.counters.add(plan.target.created, count);
      return ids;
    } finally {
      store.chunks.dropIfUnused(segment);
    }
  }

  /** Gives the entity at a place the components that it lacks, and writes all the values. */
  public void add(int place, Object[] components) {
    Chunk chunk = store.chunks.at(place);
    Plan plan = plans.adding(chunk.archetype, components);
    plan.check(components);
    int now = follow(plan, chunk, Chunk.slotOf(place), components);
    mover.assign(plan, components, store.chunks.at(now), Chunk.slotOf(now), 1);
  }

  /** Takes from the entity at a place those of the types that it has; false if it has none. */
  public boolean remove(int place, Object[] types) {
    Chunk chunk = store.chunks.at(place);
    Archetype before = chunk.archetype;
    Plan plan = plans.removing(before, types);
    follow(plan, chunk, Chunk.slotOf(place), Mover.NO_VALUES);
    return plan.target != before;
  }

  private int follow(Plan plan, Chunk chunk, int slot, Object[] components) {
    Segment origin = chunk.segment;
    Segment destination = mover.destination(plan, origin, components);
    if (destination == origin) {
      return chunk.placeOf(slot);
    }
    try {
      int place = mover.move(plan.route(), chunk, slot, destination);
      mover.countMoves(plan, origin, destination, 1);
      return place;
    } finally {
      store.chunks.dropIfUnused(destination);
    }
  }

  /** Destroys the entity at a place, and those that it lists as linked. */
  public void destroy(int place) {
    Chunk chunk = store.chunks.at(place);
    int slot = Chunk.slotOf(place);
    if (chunk.archetype.linksColumn == Archetype.ABSENT) {
      destroyAlone(chunk, slot);
    } else {
      LinkedGroups.of(store, chunk, slot).forEach(this::destroyAloneIfAlive);
    }
  }

  void destroyAloneIfAlive(Entity entity) {
    int place = store.placeOf(entity);
    if (place != EntityTable.NOWHERE) {
      destroyAlone(store.chunks.at(place), Chunk.slotOf(place));
    }
  }

  void destroyAlone(Chunk chunk, int slot) {
    cells.release(chunk, chunk.archetype.owningColumns, slot);
    store.entities.destroy(chunk.idAt(slot));
    store.counters.add(chunk.archetype.destroyed, 1);
    store.chunks.vacate(chunk, slot);
  }
}

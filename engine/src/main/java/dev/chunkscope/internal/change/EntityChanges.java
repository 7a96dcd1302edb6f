package dev.chunkscope.internal.change;

import dev.chunkscope.internal.access.Bytes;
import dev.chunkscope.internal.store.Archetype;
import dev.chunkscope.internal.store.Chunk;
import dev.chunkscope.internal.store.Segment;
import dev.chunkscope.internal.store.Store;
import java.lang.foreign.MemorySegment;
import org.jspecify.annotations.Nullable;

/** Creates entities, and changes one at a time. */
public final class EntityChanges {
  final Store store;
  final Plans plans;
  final Mover mover;
  public final Destruction destruction;
  public final Cloning cloning;

  public EntityChanges(Store store) {
    this.store = store;
    plans = new Plans(store);
    mover = new Mover(store);
    destruction = new Destruction(store, plans, mover);
    cloning = new Cloning(store, plans, destruction);
  }

  public long create(Object[] components) {
    Plan plan = plans.creating(components);
    Chunk written = Mover.writeAhead(plan, components, 0);
    if (written == null) {
      return createAny(plan, components);
    }
    store.counters.add(plan.target.created, 1);
    return store.chunks.createIdIn(written);
  }

  private long createAny(Plan plan, Object[] components) {
    Segment segment = prepare(plan, null, components);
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
    Segment segment = prepare(plan, null, components);
    try {
      store.chunks.pool.reserve(store.chunks.needed(segment, count));
      long[] ids = new long[count];
      for (int done = 0; done < count; ) {
        Chunk chunk = store.chunks.withRoom(segment);
        int first = chunk.count;
        int run = Math.min(chunk.room(), count - done);
        giveIds(chunk, run, ids, done);
        done += run;
        store.chunks.fill(chunk, run);
        mover.assign(plan, components, chunk, first, run);
      }
      store.counters.add(plan.target.created, count);
      return ids;
    } finally {
      store.chunks.dropIfUnused(segment);
    }
  }

  private void giveIds(Chunk chunk, int count, long[] ids, int from) {
    for (int n = 0; n < count; n++) {
      ids[from + n] = store.entities.create(chunk.placeOf(chunk.count + n));
    }
    MemorySegment.copy(ids, from, chunk.memory, Bytes.LONG, Chunk.idOffset(chunk.count), count);
  }

  /** Gives the entity at a place the components that it lacks, and writes all the values. */
  public void add(int place, Object[] components) {
    Chunk chunk = store.chunks.at(place);
    Plan plan = plans.adding(chunk.archetype, components);
    Chunk written = Mover.writeAhead(plan, components, 0);
    if (written != null) {
      follow(plan, chunk, Chunk.slotOf(place), written.segment);
      return;
    }
    Segment destination = prepare(plan, chunk.segment, components);
    int now = follow(plan, chunk, Chunk.slotOf(place), destination);
    mover.assign(plan, components, store.chunks.at(now), Chunk.slotOf(now), 1);
  }

  /** Takes from the entity at a place those of the types that it has; false if it has none. */
  public boolean remove(int place, Object[] types) {
    Chunk chunk = store.chunks.at(place);
    Archetype before = chunk.archetype;
    Plan plan = plans.removing(before, types);
    if (plan.endsEntity) {
      destruction.free(chunk, Chunk.slotOf(place), 1);
      return true;
    }
    follow(plan, chunk, Chunk.slotOf(place), plan.route().destinationOf(chunk.segment));
    return plan.target != before;
  }

  /** Takes the values and finds their segment, which the caller drops if it stays empty. */
  private Segment prepare(Plan plan, @Nullable Segment origin, Object[] components) {
    boolean taken = false;
    try {
      mover.values.take(plan, components);
      taken = true;
      return mover.destination(plan, origin, components);
    } finally {
      mover.values.release(taken);
    }
  }

  private int follow(Plan plan, Chunk chunk, int slot, Segment destination) {
    Segment origin = chunk.segment;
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
}

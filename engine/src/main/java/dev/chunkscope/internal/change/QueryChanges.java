package dev.chunkscope.internal.change;

import dev.chunkscope.component.Entity;
import dev.chunkscope.internal.query.Selected;
import dev.chunkscope.internal.store.Archetype;
import dev.chunkscope.internal.store.Chunk;
import dev.chunkscope.internal.store.Segment;
import dev.chunkscope.internal.store.Store;
import java.util.ArrayList;
import java.util.List;

/** Changes every entity that a query matches, a chunk at a time where it can. */
public final class QueryChanges {
  private final EntityChanges single;
  private final Store store;
  private final Mover mover;

  public QueryChanges(EntityChanges single) {
    this.single = single;
    store = single.store;
    mover = single.mover;
  }

  public void add(List<Selected> selection, Object[] components) {
    List<Plan> plans = new ArrayList<>(selection.size());
    Plan checked = null;
    for (Selected part : selection) {
      Plan plan = single.plans.adding(part.chunk().archetype, components);
      if (plan != checked) {
        plan.check(components);
        checked = plan;
      }
      plans.add(plan);
    }
    for (int i = 0; i < plans.size(); i++) {
      apply(plans.get(i), selection.get(i), components);
    }
  }

  public void remove(List<Selected> selection, Object[] types) {
    for (Selected part : selection) {
      apply(single.plans.removing(part.chunk().archetype, types), part, Mover.NO_VALUES);
    }
  }

  public void destroy(List<Selected> selection) {
    List<Entity> linked = new ArrayList<>();
    for (Selected part : selection) {
      if (part.chunk().archetype.linksColumn != Archetype.ABSENT) {
        part.forEachDescending(slot -> linked.addAll(LinkedGroups.of(store, part.chunk(), slot)));
      }
    }
    for (Selected part : selection) {
      Chunk chunk = part.chunk();
      if (part.isWholeChunk()) {
        destroyWhole(chunk);
      } else {
        part.forEachDescending(slot -> single.destroyAlone(chunk, slot));
      }
    }
    linked.forEach(single::destroyAloneIfAlive);
  }

  private void destroyWhole(Chunk chunk) {
    int[] owning = chunk.archetype.owningColumns;
    for (int slot = chunk.count - 1; slot >= 0; slot--) {
      single.cells.release(chunk, owning, slot);
      store.entities.destroy(chunk.idAt(slot));
    }
    store.counters.add(chunk.archetype.destroyed, chunk.count);
    store.chunks.truncate(chunk, 0);
  }

  private void apply(Plan plan, Selected part, Object[] components) {
    Chunk chunk = part.chunk();
    Segment origin = chunk.segment;
    Segment destination = mover.destination(plan, origin, components);
    if (destination == origin) {
      part.forEachDescending(slot -> mover.assign(plan, components, chunk, slot, 1));
      return;
    }
    try {
      if (part.isWholeChunk() && plan.route().sameLayout) {
        mover.relabel(plan.route(), chunk, destination);
        mover.assign(plan, components, chunk, 0, chunk.count);
      } else {
        store.chunks.pool.reserve(store.chunks.needed(destination, part.count()));
        if (part.isWholeChunk()) {
          copyWhole(plan, chunk, destination, components);
        } else {
          part.forEachDescending(slot -> copyOne(plan, chunk, slot, destination, components));
        }
      }
      mover.countMoves(plan, origin, destination, part.count());
    } finally {
      store.chunks.dropIfUnused(destination);
    }
  }

  private void copyWhole(Plan plan, Chunk chunk, Segment destination, Object[] components) {
    for (int done = 0; done < chunk.count; ) {
      Chunk target = store.chunks.withRoom(destination);
      int first = target.count;
      int run = Math.min(target.room(), chunk.count - done);
      mover.transfer(plan.route(), chunk, done, run, target);
      mover.assign(plan, components, target, first, run);
      done += run;
    }
    store.chunks.truncate(chunk, 0);
  }

  private void copyOne(Plan plan, Chunk chunk, int slot, Segment destination, Object[] components) {
    int place = mover.move(plan.route(), chunk, slot, destination);
    mover.assign(plan, components, store.chunks.at(place), Chunk.slotOf(place), 1);
  }
}

package dev.chunkscope.internal.change;

import dev.chunkscope.internal.query.Selected;
import dev.chunkscope.internal.store.Chunk;
import dev.chunkscope.internal.store.Segment;
import dev.chunkscope.internal.store.Store;
import java.util.ArrayList;
import java.util.List;

/** Adds and removes components for every entity that a query matches, a chunk at a time. */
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
    try {
      for (Selected part : selection) {
        Plan plan = single.plans.adding(part.chunk().archetype, components);
        if (plans.isEmpty() || plan != plans.getLast()) {
          mover.values.take(plan, components);
        }
        plans.add(plan);
      }
      for (int i = 0; i < plans.size(); i++) {
        apply(plans.get(i), selection.get(i), components);
      }
    } finally {
      mover.values.release(false);
    }
  }

  public void remove(List<Selected> selection, Object[] types) {
    List<Plan> plans =
        selection.stream().map(s -> single.plans.removing(s.chunk().archetype, types)).toList();
    for (int i = 0; i < plans.size(); i++) {
      Selected part = selection.get(i);
      if (plans.get(i).endsEntity) {
        part.forEachRun((slot, count) -> single.destruction.free(part.chunk(), slot, count));
      } else {
        apply(plans.get(i), part, Mover.NO_VALUES);
      }
    }
  }

  private void apply(Plan plan, Selected part, Object[] components) {
    Chunk chunk = part.chunk();
    Segment origin = chunk.segment;
    Segment destination = mover.destination(plan, origin, components);
    Mover.Arrival assign = (to, slot, count) -> mover.assign(plan, components, to, slot, count);
    if (destination == origin) {
      part.forEachRun((slot, count) -> assign.at(chunk, slot, count));
      return;
    }
    try {
      if (part.isWholeChunk() && plan.route().sameLayout) {
        mover.relabel(plan.route(), chunk, destination);
        assign.at(chunk, 0, chunk.count);
        plan.moves.relabelledChunks++;
        if (origin.archetype == destination.archetype) {
          store.counters.add(plan.moves, chunk.count);
        }
      } else {
        store.chunks.pool.reserve(store.chunks.needed(destination, part.count()));
        part.forEachRun(
            (slot, count) -> mover.moveRun(plan.route(), chunk, slot, count, destination, assign));
      }
      mover.countMoves(plan, origin, destination, part.count());
    } finally {
      store.chunks.dropIfUnused(destination);
    }
  }
}

package dev.chunkscope.internal.change;

import dev.chunkscope.component.ComponentKind;
import dev.chunkscope.internal.access.Bytes;
import dev.chunkscope.internal.store.Archetype;
import dev.chunkscope.internal.store.Cells;
import dev.chunkscope.internal.store.Chunk;
import dev.chunkscope.internal.store.Chunks;
import dev.chunkscope.internal.store.Segment;
import dev.chunkscope.internal.store.Store;
import dev.chunkscope.internal.store.StoredType;
import org.jspecify.annotations.Nullable;

/** The steps that all changes share: find the segment, move entities to it, write the values. */
final class Mover {
  /** The arguments of a change that gives no values. */
  static final Object[] NO_VALUES = new Object[0];

  /** Is told of entities that have just been moved to a run of slots. */
  @FunctionalInterface
  interface Arrival {
    void at(Chunk chunk, int slot, int count);
  }

  final Values values;
  private final Store store;
  private final Chunks chunks;
  private final Cells cells;

  Mover(Store store) {
    this.store = store;
    chunks = store.chunks;
    cells = new Cells(store);
    values = new Values(store.shared);
  }

  /**
   * The segment in which entities end up, once the {@link #values} are taken. It may be new and
   * empty, so the caller finishes with {@link Chunks#dropIfUnused}.
   */
  Segment destination(Plan plan, @Nullable Segment origin, Object[] components) {
    Archetype target = plan.target;
    return target.sharedColumns.length == 0
        ? target.plainSegment()
        : sharedDestination(plan, origin, components);
  }

  private Segment sharedDestination(Plan plan, @Nullable Segment origin, Object[] components) {
    Archetype target = plan.target;
    int[] indices =
        origin == null ? new int[target.sharedColumns.length] : plan.route().carryValues(origin);
    for (int i = 0; i < components.length; i++) {
      Argument argument = plan.arguments[i];
      if (argument.setsSharedValue()) {
        indices[target.sharedPosition(argument.column)] = values.sharedIndex(i);
      }
    }
    return target.segment(indices);
  }

  /** Counts entities that are about to move between two segments by a plan. */
  void countMoves(Plan plan, Segment origin, Segment target, int entities) {
    if (origin.archetype != target.archetype) {
      store.counters.add(plan.moves, entities);
    } else {
      countSharedSets(origin, target, entities);
    }
  }

  private void countSharedSets(Segment origin, Segment target, int entities) {
    for (int i = 0; i < origin.values.length; i++) {
      if (origin.values[i] != target.values[i]) {
        Archetype archetype = origin.archetype;
        store.counters.add(archetype.types[archetype.sharedColumns[i]].sharedSets, entities);
      }
    }
  }

  /** Moves one entity, and returns its new place. Columns that it gains hold stale bytes. */
  int move(Route route, Chunk origin, int slot, Segment destination) {
    Chunk target = chunks.withRoom(destination);
    int targetSlot = target.count;
    route.copy(origin, slot, target, targetSlot);
    rehome(origin.idAt(slot), target, targetSlot);
    chunks.fill(target, 1);
    leave(route, origin, slot, 1);
    chunks.vacate(origin, slot);
    return target.placeOf(targetSlot);
  }

  /** Moves a run of neighbours from its end: the last of them go to the first chunk with room. */
  void moveRun(
      Route route, Chunk origin, int slot, int count, Segment destination, Arrival arrival) {
    chunks.pool.reserve(chunks.needed(destination, count));
    for (int left = count; left > 0; ) {
      Chunk target = chunks.withRoom(destination);
      int first = target.count;
      int moved = Math.min(target.room(), left);
      left -= moved;
      transfer(route, origin, slot + left, moved, target);
      arrival.at(target, first, moved);
      chunks.vacate(origin, slot + left, moved);
    }
  }

  /** Copies a run of entities to the end of a chunk. The caller then vacates their slots. */
  void transfer(Route route, Chunk origin, int slot, int count, Chunk target) {
    int first = target.count;
    route.copy(origin, slot, target, first, count);
    for (int n = 0; n < count; n++) {
      rehome(origin.idAt(slot + n), target, first + n);
    }
    chunks.fill(target, count);
    leave(route, origin, slot, count);
  }

  /** Moves a whole chunk to a segment with the same layout, without copying. */
  void relabel(Route route, Chunk chunk, Segment destination) {
    Archetype meta = route.to.meta;
    if (meta != null && meta != route.from.meta) {
      chunks.pool.reserve(chunks.needed(meta.plainSegment(), 1));
    }
    leave(route, chunk, 0, chunk.count);
    chunk.disabled = route.carryMasks(chunk.disabled);
    chunks.relabel(chunk, destination);
  }

  private void rehome(long id, Chunk target, int slot) {
    target.setId(slot, id);
    store.entities.move(id, target.placeOf(slot));
  }

  /** Frees what entities leave behind, and tells the companions that they keep. */
  private void leave(Route route, Chunk origin, int slot, int count) {
    for (int n = 0; route.released.length > 0 && n < count; n++) {
      cells.release(origin, route.released, slot + n);
    }
    for (int n = 0; route.switchesCompanions && n < count; n++) {
      int link = origin.managedSlot(route.from.companionColumn, slot + n);
      store.managed.activate(link, route.to.isActive());
    }
  }

  /**
   * Writes the arguments of a {@linkplain Plan#simple simple} plan, from an index on, to the slot
   * that its next entity will take. Arriving there marks every column as changed.
   *
   * @return that slot's chunk; null, with nothing done, if the plan is not simple or none has room
   */
  static @Nullable Chunk writeAhead(Plan plan, Object[] components, int from) {
    Chunk chunk = plan.simple ? plan.target.plainSegment().firstOpen() : null;
    for (int i = from; chunk != null && i < components.length; i++) {
      Argument argument = plan.arguments[i];
      if (argument.writer != null) {
        argument.writer.write(
            chunk.memory, chunk.offsetOf(argument.column, chunk.count), components[i]);
      } else {
        Cells.clear(chunk, argument.column, chunk.count, 1);
      }
    }
    return chunk;
  }

  /** Writes the {@link #values} to a run of entities that are in a plan's target. Never throws. */
  void assign(Plan plan, Object[] components, Chunk chunk, int slot, int count) {
    for (int i = 0; i < components.length; i++) {
      Argument argument = plan.arguments[i];
      if (argument.writer == null || argument.type.kind != ComponentKind.DATA) {
        assignOther(argument, components[i], chunk, slot, count);
      } else {
        long at = chunk.offsetOf(argument.column, slot);
        Bytes.copy(values.bytes(), argument.offset, chunk.memory, at, argument.type.size);
        if (count > 1) {
          Bytes.repeat(chunk.memory, at, argument.type.size, count);
        }
        chunk.written[argument.column] = store.counters.version;
      }
    }
  }

  private void assignOther(Argument argument, Object value, Chunk chunk, int slot, int count) {
    StoredType type = argument.type;
    if (argument.fresh) {
      Cells.clear(chunk, argument.column, slot, count);
    }
    if (argument.bare) {
      return;
    }
    if (type.kind == ComponentKind.CHUNK) {
      Bytes.copy(values.bytes(), argument.offset, cells.chunkValue(chunk, type), 0, type.size);
    }
    for (int n = 0; type.kind == ComponentKind.MANAGED && n < count; n++) {
      cells.write(chunk, argument.column, slot + n, value);
    }
    chunk.written[argument.column] = store.counters.version;
  }
}

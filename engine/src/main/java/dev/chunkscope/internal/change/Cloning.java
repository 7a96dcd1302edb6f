package dev.chunkscope.internal.change;

import dev.chunkscope.component.Companion;
import dev.chunkscope.component.CompanionLink;
import dev.chunkscope.component.ComponentKind;
import dev.chunkscope.component.Entity;
import dev.chunkscope.internal.access.Bytes;
import dev.chunkscope.internal.store.Archetype;
import dev.chunkscope.internal.store.BufferHeader;
import dev.chunkscope.internal.store.Cells;
import dev.chunkscope.internal.store.Chunk;
import dev.chunkscope.internal.store.EntityTable;
import dev.chunkscope.internal.store.ManagedSlots;
import dev.chunkscope.internal.store.Segment;
import dev.chunkscope.internal.store.Store;
import dev.chunkscope.internal.store.StoredType;
import java.lang.foreign.MemorySegment;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** Instantiates one entity and its linked group, any number of times. */
public final class Cloning {
  /** An original. Nothing moves while it is cloned, so its place holds. */
  private record Member(Chunk chunk, int slot, Route route, Segment destination) {}

  private final EntityChanges changes;
  private final Store store;
  private final List<Member> members = new ArrayList<>();
  private final Map<Long, Integer> memberById = new HashMap<>();

  /** The ids of the copies, by member and then by number; 0 where there is none yet. */
  private final long[][] copies;

  private Cloning(EntityChanges changes, List<Entity> group) {
    this.changes = changes;
    store = changes.store;
    copies = new long[group.size()][0];
    // All routes first: making one can be refused, and must then leave no segment behind.
    List<Route> routes =
        group.stream()
            .map(member -> changes.plans.cloning(store.chunks.at(store.placeOf(member)).archetype))
            .toList();
    for (Entity original : group) {
      int place = store.placeOf(original);
      Chunk chunk = store.chunks.at(place);
      Route route = routes.get(members.size());
      memberById.put(Bytes.idOf(original), members.size());
      members.add(
          new Member(chunk, Chunk.slotOf(place), route, route.destinationOf(chunk.segment)));
    }
  }

  /** Returns the ids of the roots' copies. If one cannot be made, none is left. */
  public static long[] instantiate(EntityChanges changes, int place, int count) {
    Store store = changes.store;
    Cloning cloning =
        new Cloning(changes, LinkedGroups.of(store, store.chunks.at(place), Chunk.slotOf(place)));
    try {
      cloning.reserve(count);
      return cloning.copyGroups(count);
    } finally {
      cloning.members.forEach(member -> store.chunks.dropIfUnused(member.destination()));
    }
  }

  private void reserve(int count) {
    Map<Segment, Long> arrivals = new HashMap<>();
    members.forEach(member -> arrivals.merge(member.destination(), (long) count, Long::sum));
    store.chunks.pool.reserve(
        arrivals.entrySet().stream()
            .mapToLong(entry -> store.chunks.needed(entry.getKey(), entry.getValue()))
            .sum());
  }

  /** Makes all copies of one member before the next member, as Unity does. */
  private long[] copyGroups(int count) {
    boolean done = false;
    try {
      for (int member = 0; member < copies.length; member++) {
        copies[member] = new long[count];
        for (int number = 0; number < count; number++) {
          copy(member, number);
        }
      }
      done = true;
    } finally {
      if (!done) {
        Stream.of(copies).flatMapToLong(LongStream::of).forEach(this::discard);
      }
    }
    for (long[] ids : copies) {
      for (int number = 0; number < count; number++) {
        int place = store.entities.placeOf(ids[number]);
        remap(store.chunks.at(place), Chunk.slotOf(place), number);
      }
    }
    return copies[0];
  }

  private void copy(int index, int number) {
    Member member = members.get(index);
    Chunk chunk = store.chunks.withRoom(member.destination());
    int slot = store.chunks.createIn(chunk);
    copies[index][number] = chunk.idAt(slot);
    member.route().copy(member.chunk(), member.slot(), chunk, slot);
    store.counters.add(chunk.archetype.created, 1);
    if (chunk.archetype.owningColumns.length > 0) {
      copyOwned(member, chunk, slot);
    }
  }

  private void discard(long copy) {
    int place = store.entities.placeOf(copy);
    if (place != EntityTable.NOWHERE) {
      Chunk chunk = store.chunks.at(place);
      store.counters.add(chunk.archetype.destroyed, 1);
      changes.destruction.free(chunk, Chunk.slotOf(place), 1);
    }
  }

  private void copyOwned(Member member, Chunk chunk, int slot) {
    Archetype archetype = chunk.archetype;
    // The copied bytes name the original's blocks and slots, which a failure below must not free.
    for (int column : archetype.owningColumns) {
      Cells.clear(chunk, column, slot, 1);
    }
    IdentityHashMap<Object, Object> replaced = copyCompanion(member, chunk, slot);
    for (int column : archetype.owningColumns) {
      int origin = member.chunk().archetype.columnOf(archetype.types[column]);
      if (archetype.types[column].kind == ComponentKind.BUFFER) {
        store.buffers.copy(
            member.chunk().buffer(origin, member.slot()), chunk.buffer(column, slot));
      } else if (chunk.managedSlot(column, slot) == ManagedSlots.EMPTY) {
        Object object = store.managed.get(member.chunk().managedSlot(origin, member.slot()));
        if (object != null) {
          chunk.setManagedSlot(
              column, slot, store.managed.add(replaced.getOrDefault(object, object)));
        }
      }
    }
  }

  /** Gives a copy its own companion, and returns that one's objects by those that they replace. */
  private IdentityHashMap<Object, Object> copyCompanion(Member member, Chunk chunk, int slot) {
    IdentityHashMap<Object, Object> replaced = new IdentityHashMap<>(0);
    int origin = member.chunk().archetype.companionColumn;
    if (origin != Archetype.ABSENT
        && store.managed.get(member.chunk().managedSlot(origin, member.slot()))
            instanceof CompanionLink link) {
      Map<Class<?>, Object> originals = new HashMap<>();
      link.companion().objects().forEach(object -> originals.put(object.getClass(), object));
      Companion copy = link.companion().copy(Set.copyOf(originals.keySet()));
      int managedSlot = store.managed.add(new CompanionLink(copy));
      chunk.setManagedSlot(chunk.archetype.companionColumn, slot, managedSlot);
      store.managed.activate(managedSlot, chunk.archetype.isActive());
      copy.objects().forEach(object -> replaced.put(originals.get(object.getClass()), object));
    }
    return replaced;
  }

  /** Points a copy's references to members of the group at their copies. */
  private void remap(Chunk chunk, int slot, int number) {
    for (int column : chunk.archetype.sizedColumns) {
      StoredType type = chunk.archetype.types[column];
      if (type.kind == ComponentKind.DATA) {
        remap(type, chunk.memory, chunk.offsetOf(column, slot), number);
      } else if (type.kind == ComponentKind.BUFFER && type.entityOffsets.length > 0) {
        BufferHeader buffer = chunk.buffer(column, slot);
        for (int i = 0; i < buffer.length(); i++) {
          remap(type, store.buffers.elements(buffer), buffer.offsetOf(i), number);
        }
      }
    }
  }

  private void remap(StoredType type, MemorySegment memory, long at, int number) {
    for (int offset : type.entityOffsets) {
      Integer member = memberById.get(memory.get(Bytes.LONG, at + offset));
      if (member != null) {
        memory.set(Bytes.LONG, at + offset, copies[member][number]);
      }
    }
  }
}

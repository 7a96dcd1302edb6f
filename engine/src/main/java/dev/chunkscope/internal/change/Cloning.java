package dev.chunkscope.internal.change;

import dev.chunkscope.component.Companion;
import dev.chunkscope.component.CompanionLink;
import dev.chunkscope.component.ComponentKind;
import dev.chunkscope.internal.access.Bytes;
import dev.chunkscope.internal.store.Archetype;
import dev.chunkscope.internal.store.BufferHeader;
import dev.chunkscope.internal.store.Cells;
import dev.chunkscope.internal.store.Chunk;
import dev.chunkscope.internal.store.EntityTable;
import dev.chunkscope.internal.store.IdMap;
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
import java.util.function.LongConsumer;

/**
 * Instantiates one entity and its linked group, any number of times. A game does that for every
 * shot, so what it needs on the way is kept for the next time.
 */
public final class Cloning {
  /** Room for more ids than this is not kept. */
  private static final int MAX_KEPT_IDS = 256;

  private static final IdentityHashMap<Object, Object> NOTHING_REPLACED = new IdentityHashMap<>(0);

  /** An original. Nothing moves while it is cloned, so its place holds. */
  private static final class Member {
    Chunk chunk;
    int slot;
    Route route;

    Member(Chunk chunk, int slot, Route route) {
      this.chunk = chunk;
      this.slot = slot;
      this.route = route;
    }
  }

  private final Store store;
  private final Plans plans;
  private final Destruction destruction;
  private final LongConsumer addMember = this::addMember;
  private final List<Member> members = new ArrayList<>();
  private final IdMap memberById = new IdMap();
  private final long[] keptIds = new long[MAX_KEPT_IDS];
  private int size;

  Cloning(Store store, Plans plans, Destruction destruction) {
    this.store = store;
    this.plans = plans;
    this.destruction = destruction;
  }

  /**
   * Makes all copies of one member before the next member, as Unity does. If one cannot be made,
   * none is left.
   *
   * @return the ids of the copies, the root's first, which the next call may overwrite
   */
  public long[] instantiate(int place, int count) {
    findGroup(store.chunks.at(place), Chunk.slotOf(place));
    if (count > 1) {
      reserve(count);
    }
    int total = Math.multiplyExact(size, count);
    long[] copies = total <= keptIds.length ? keptIds : new long[total];
    int made = 0;
    boolean done = false;
    try {
      for (int index = 0; index < size; index++) {
        Member member = members.get(index);
        for (int number = 0; number < count; number++) {
          Chunk chunk = withRoomFor(member);
          int slot = store.chunks.createIn(chunk);
          copies[made++] = chunk.idAt(slot);
          copy(member, chunk, slot);
        }
      }
      done = true;
    } finally {
      while (!done && made > 0) {
        discard(copies[--made]);
      }
    }
    for (int i = 0; i < total; i++) {
      int at = store.entities.placeOf(copies[i]);
      remap(store.chunks.at(at), Chunk.slotOf(at), copies, count, i % count);
    }
    return copies;
  }

  private void findGroup(Chunk chunk, int slot) {
    size = 0;
    memberById.clear();
    addMember(chunk.idAt(slot));
    if (chunk.archetype.linksColumn != Archetype.ABSENT) {
      LinkedGroups.forEachListed(store, chunk, slot, addMember);
    }
  }

  private void addMember(long id) {
    int place = store.placeOf(id);
    if (place == EntityTable.NOWHERE || memberById.get(id) != IdMap.ABSENT) {
      return;
    }
    Chunk chunk = store.chunks.at(place);
    Route route = plans.cloning(chunk.archetype);
    if (size == members.size()) {
      members.add(new Member(chunk, Chunk.slotOf(place), route));
    }
    Member member = members.get(size);
    member.chunk = chunk;
    member.slot = Chunk.slotOf(place);
    member.route = route;
    memberById.put(id, size++);
  }

  /** Refuses a large batch at once, and not after it has filled the budget. */
  private void reserve(int count) {
    Map<Segment, Long> arrivals = new HashMap<>();
    for (Member member : members.subList(0, size)) {
      arrivals.merge(member.route.destinationOf(member.chunk.segment), (long) count, Long::sum);
    }
    long chunks = 0;
    for (Map.Entry<Segment, Long> entry : arrivals.entrySet()) {
      chunks += store.chunks.needed(entry.getKey(), entry.getValue());
      store.chunks.dropIfUnused(entry.getKey());
    }
    store.chunks.pool.reserve(chunks);
  }

  private Chunk withRoomFor(Member member) {
    Segment destination = member.route.destinationOf(member.chunk.segment);
    try {
      return store.chunks.withRoom(destination);
    } finally {
      store.chunks.dropIfUnused(destination);
    }
  }

  private void copy(Member member, Chunk chunk, int slot) {
    member.route.copy(member.chunk, member.slot, chunk, slot);
    store.counters.add(chunk.archetype.created, 1);
    if (chunk.archetype.owningColumns.length > 0) {
      copyOwned(member, chunk, slot);
    }
  }

  private void discard(long copy) {
    int place = store.entities.placeOf(copy);
    Chunk chunk = store.chunks.at(place);
    store.counters.add(chunk.archetype.destroyed, 1);
    destruction.free(chunk, Chunk.slotOf(place), 1);
  }

  private void copyOwned(Member member, Chunk chunk, int slot) {
    Archetype archetype = chunk.archetype;
    // The copied bytes name the original's blocks and slots, which a failure below must not free.
    for (int column : archetype.owningColumns) {
      Cells.clear(chunk, column, slot, 1);
    }
    IdentityHashMap<Object, Object> replaced =
        archetype.companionColumn == Archetype.ABSENT
            ? NOTHING_REPLACED
            : copyCompanion(member, chunk, slot);
    for (int column : archetype.owningColumns) {
      int origin = member.chunk.archetype.columnOf(archetype.types[column]);
      if (archetype.types[column].kind == ComponentKind.BUFFER) {
        store.buffers.copy(member.chunk.buffer(origin, member.slot), chunk.buffer(column, slot));
      } else if (chunk.managedSlot(column, slot) == ManagedSlots.EMPTY) {
        Object object = store.managed.get(member.chunk.managedSlot(origin, member.slot));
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
    int origin = member.chunk.archetype.companionColumn;
    if (store.managed.get(member.chunk.managedSlot(origin, member.slot))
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
  private void remap(Chunk chunk, int slot, long[] copies, int count, int number) {
    for (int column : chunk.archetype.sizedColumns) {
      StoredType type = chunk.archetype.types[column];
      if (type.kind == ComponentKind.DATA) {
        remap(type, chunk.memory, chunk.offsetOf(column, slot), copies, count, number);
      } else if (type.kind == ComponentKind.BUFFER && type.entityOffsets.length > 0) {
        BufferHeader buffer = chunk.buffer(column, slot);
        for (int i = 0; i < buffer.length(); i++) {
          remap(type, store.buffers.elements(buffer), buffer.offsetOf(i), copies, count, number);
        }
      }
    }
  }

  private void remap(
      StoredType type, MemorySegment memory, long at, long[] copies, int count, int number) {
    for (int offset : type.entityOffsets) {
      long member = memberById.get(memory.get(Bytes.LONG, at + offset));
      if (member != IdMap.ABSENT) {
        memory.set(Bytes.LONG, at + offset, copies[(int) member * count + number]);
      }
    }
  }
}

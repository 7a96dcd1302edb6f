package dev.chunkscope.internal.store;

import dev.chunkscope.internal.access.Bytes;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Where entities go: allocates and frees chunks, fills their slots and closes their gaps. */
public final class Chunks {
  public final ChunkPool pool;
  private final EntityTable entities;
  private final SharedValues shared;
  private final Counters counters;
  private final Bits occupied;
  private @Nullable Chunk[] byNumber = new Chunk[16];

  /** The chunks in use, the archetypes that have any, and the entities that are meta entities. */
  public int inUse;

  public int archetypesInUse;
  public int metaEntities;

  Chunks(
      ChunkPool pool,
      EntityTable entities,
      SharedValues shared,
      Counters counters,
      Archetypes archetypes) {
    this.pool = pool;
    this.entities = entities;
    this.shared = shared;
    this.counters = counters;
    occupied = archetypes.inUse;
  }

  /** The chunk of a place from the entity table. */
  public Chunk at(int place) {
    return Objects.requireNonNull(byNumber[place >>> Chunk.SLOT_BITS]);
  }

  /** The chunk in which a segment's next entity goes. Call {@link #fill} before anything else. */
  public Chunk withRoom(Segment segment) {
    Chunk open = segment.firstOpen();
    return open != null ? open : allocate(segment);
  }

  /** The chunks to allocate for this many arrivals in a segment, meta chunks included. */
  public long needed(Segment segment, long arrivals) {
    long count = Math.ceilDiv(segment.withoutRoom(arrivals), segment.archetype.capacity);
    Archetype meta = segment.archetype.meta;
    return meta == null || count == 0 ? count : count + needed(meta.plainSegment(), count);
  }

  /** Takes the next slots of a chunk, whose ids and columns the caller then writes. */
  public void fill(Chunk chunk, int slots) {
    chunk.count += slots;
    counters.flowOf(chunk.archetype).entitiesGained += slots;
    chunk.arrived = counters.version;
    chunk.archetype.changed = true;
    if (chunk.room() == 0) {
      chunk.segment.removeOpen(chunk);
    }
  }

  /** Takes the next slot of a chunk for a new entity, and returns the slot. */
  public int createIn(Chunk chunk) {
    createIdIn(chunk);
    return chunk.count - 1;
  }

  /** The same, but returns the entity's id. */
  public long createIdIn(Chunk chunk) {
    long id = entities.create(chunk.placeOf(chunk.count));
    chunk.setId(chunk.count, id);
    fill(chunk, 1);
    return id;
  }

  /** Gives up a slot whose entity has left, by moving the chunk's last entity into it. */
  public void vacate(Chunk chunk, int slot) {
    int last = chunk.count - 1;
    if (slot != last) {
      shift(chunk, last, slot);
    }
    truncate(chunk, last);
  }

  /**
   * Gives up a run of slots whose entities have left. The chunk's last entities close the gap, in
   * their order.
   */
  public void vacate(Chunk chunk, int slot, int count) {
    int moving = Math.min(count, chunk.count - slot - count);
    for (int n = 0; n < moving; n++) {
      shift(chunk, chunk.count - moving + n, slot + n);
    }
    truncate(chunk, chunk.count - count);
  }

  private void shift(Chunk chunk, int from, int to) {
    Archetype archetype = chunk.archetype;
    long id = chunk.idAt(from);
    chunk.setId(to, id);
    entities.move(id, chunk.placeOf(to));
    archetype.slotCopy.copy(chunk.memory, from, chunk.memory, to);
    for (int mask = 0; mask < archetype.masks; mask++) {
      chunk.setOff(mask, to, chunk.isOff(mask, from));
    }
  }

  /** Gives up the slots from {@code count} on, whose entities have left. */
  public void truncate(Chunk chunk, int count) {
    for (int mask = 0; mask < chunk.archetype.masks; mask++) {
      for (int slot = count; slot < chunk.count; slot++) {
        chunk.setOff(mask, slot, false);
      }
    }
    counters.flowOf(chunk.archetype).entitiesLost += chunk.count - count;
    chunk.count = count;
    chunk.archetype.changed = true;
    if (count == 0) {
      free(chunk);
    } else if (chunk.openIndex == Chunk.FULL) {
      chunk.segment.addOpen(chunk);
    }
  }

  /** Gives a chunk, as it is, to a segment with the same layout. The caller mends its masks. */
  public void relabel(Chunk chunk, Segment target) {
    Archetype oldMeta = chunk.archetype.meta;
    Archetype newMeta = target.archetype.meta;
    if (oldMeta != newMeta) {
      long replacement = newMeta == null ? 0 : createMeta(newMeta);
      if (chunk.metaEntity != 0 && replacement != 0) {
        copyCommonColumns(entities.placeOf(chunk.metaEntity), entities.placeOf(replacement));
      }
      destroyMeta(chunk);
      chunk.metaEntity = replacement;
    }
    Segment source = chunk.segment;
    Flow lost = counters.flowOf(source.archetype);
    lost.chunksLost++;
    lost.entitiesLost += chunk.count;
    Flow gained = counters.flowOf(target.archetype);
    gained.chunksGained++;
    gained.entitiesGained += chunk.count;
    leaveSegment(chunk);
    if (source.archetype != target.archetype) {
      leaveArchetype(chunk);
      chunk.archetype = target.archetype;
      chunk.written = new long[target.archetype.types.length];
      joinArchetype(chunk);
    }
    chunk.segment = target;
    chunk.arrived = counters.version;
    joinSegment(chunk);
    dropIfUnused(source);
  }

  /** Returns the pooled chunks to the operating system. No view of a chunk may be open. */
  public void releasePool() {
    pool.releaseAll((memory, number) -> at(number << Chunk.SLOT_BITS).memory = memory);
  }

  /** Forgets a segment that has no chunks, and those of its values that no other chunk holds. */
  public void dropIfUnused(Segment segment) {
    if (segment.chunks == 0 && segment.values.length > 0) {
      segment.archetype.forget(segment);
      for (int value : segment.values) {
        shared.dropIfUnused(value);
      }
    }
  }

  /** A chunk with this many slots taken and no meta entity, for a loader to fill. */
  public Chunk restore(Segment segment, int count) {
    int number = pool.take();
    Chunk chunk = new Chunk(number, pool.memoryOf(number), segment);
    if (number == byNumber.length) {
      byNumber = Arrays.copyOf(byNumber, number * 2);
    }
    byNumber[number] = chunk;
    chunk.count = count;
    inUse++;
    joinArchetype(chunk);
    joinSegment(chunk);
    return chunk;
  }

  /** An empty chunk, whether or not the segment has room. Call {@link #fill} before all else. */
  public Chunk allocate(Segment segment) {
    pool.reserve(needed(segment, 1));
    Chunk chunk = restore(segment, 0);
    Archetype meta = segment.archetype.meta;
    if (meta != null) {
      chunk.metaEntity = createMeta(meta);
    }
    counters.addMade(segment.archetype.chunksMade, segment.archetype);
    counters.flowOf(segment.archetype).chunksGained++;
    return chunk;
  }

  private void free(Chunk chunk) {
    counters.flowOf(chunk.archetype).chunksLost++;
    leaveSegment(chunk);
    leaveArchetype(chunk);
    dropIfUnused(chunk.segment);
    byNumber[chunk.number] = null;
    inUse--;
    pool.giveBack(chunk.number);
    destroyMeta(chunk);
  }

  private void joinArchetype(Chunk chunk) {
    List<Chunk> siblings = chunk.archetype.chunks;
    if (siblings.isEmpty()) {
      archetypesInUse++;
      occupied.set(chunk.archetype.index, true);
    }
    chunk.index = siblings.size();
    siblings.add(chunk);
  }

  private void leaveArchetype(Chunk chunk) {
    List<Chunk> siblings = chunk.archetype.chunks;
    Chunk last = siblings.removeLast();
    if (last != chunk) {
      last.index = chunk.index;
      siblings.set(last.index, last);
    }
    if (siblings.isEmpty()) {
      archetypesInUse--;
      occupied.set(chunk.archetype.index, false);
    }
  }

  private void joinSegment(Chunk chunk) {
    if (chunk.room() > 0) {
      chunk.segment.addOpen(chunk);
    }
    chunk.segment.chunks++;
    chunk.archetype.changed = true;
    shared.hold(chunk);
  }

  private void leaveSegment(Chunk chunk) {
    if (chunk.openIndex != Chunk.FULL) {
      chunk.segment.removeOpen(chunk);
    }
    chunk.segment.chunks--;
    chunk.archetype.changed = true;
    shared.letGo(chunk);
  }

  private long createMeta(Archetype meta) {
    Chunk chunk = withRoom(meta.plainSegment());
    int slot = createIn(chunk);
    for (int column : meta.sizedColumns) {
      chunk.memory.asSlice(chunk.offsetOf(column, slot), meta.sizes[column]).fill((byte) 0);
    }
    metaEntities++;
    return chunk.idAt(slot);
  }

  private void destroyMeta(Chunk described) {
    if (described.metaEntity != 0) {
      int place = entities.placeOf(described.metaEntity);
      entities.destroy(described.metaEntity);
      metaEntities--;
      vacate(at(place), Chunk.slotOf(place));
    }
  }

  private void copyCommonColumns(int fromPlace, int toPlace) {
    Chunk from = at(fromPlace);
    Chunk to = at(toPlace);
    for (int column : from.archetype.sizedColumns) {
      int twin = to.archetype.columnOf(from.archetype.types[column]);
      if (twin != Archetype.ABSENT) {
        Bytes.copy(
            from.memory,
            from.offsetOf(column, Chunk.slotOf(fromPlace)),
            to.memory,
            to.offsetOf(twin, Chunk.slotOf(toPlace)),
            from.archetype.sizes[column]);
      }
    }
  }
}

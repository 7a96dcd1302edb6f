package dev.chunkscope.internal.store;

import dev.chunkscope.internal.access.Bytes;
import java.lang.foreign.MemorySegment;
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
  private @Nullable Chunk[] byNumber = new Chunk[16];

  /** The chunks in use, the archetypes that have any, and the entities that are meta entities. */
  public int inUse;

  public int archetypesInUse;
  public int metaEntities;

  Chunks(ChunkPool pool, EntityTable entities, SharedValues shared, Counters counters) {
    this.pool = pool;
    this.entities = entities;
    this.shared = shared;
    this.counters = counters;
  }

  /** The chunk of a place from the entity table. */
  public Chunk at(int place) {
    return Objects.requireNonNull(byNumber[place >>> Chunk.SLOT_BITS]);
  }

  /** The chunk in which a segment's next entity goes. Call {@link #fill} before anything else. */
  public Chunk withRoom(Segment segment) {
    return segment.open.isEmpty() ? allocate(segment) : segment.open.getFirst();
  }

  /** The chunks to allocate for this many arrivals in a segment, meta chunks included. */
  public long needed(Segment segment, long arrivals) {
    long homeless = arrivals;
    for (int i = 0; homeless > 0 && i < segment.open.size(); i++) {
      homeless -= segment.open.get(i).room();
    }
    long count = homeless <= 0 ? 0 : Math.ceilDiv(homeless, segment.archetype.capacity);
    Archetype meta = segment.archetype.meta;
    return meta == null || count == 0 ? count : count + needed(meta.plainSegment(), count);
  }

  /** Takes the next slots of a chunk, whose ids and columns the caller then writes. */
  public void fill(Chunk chunk, int slots) {
    chunk.count += slots;
    chunk.arrived = counters.version;
    chunk.archetype.changed = true;
    if (chunk.room() == 0) {
      chunk.segment.removeOpen(chunk);
    }
  }

  /** Takes the next slot of a chunk for a new entity, and returns the slot. */
  public int createIn(Chunk chunk) {
    int slot = chunk.count;
    chunk.setId(slot, entities.create(chunk.placeOf(slot)));
    fill(chunk, 1);
    return slot;
  }

  /** Gives up a slot whose entity has left, by moving the chunk's last entity into it. */
  public void vacate(Chunk chunk, int slot) {
    Archetype archetype = chunk.archetype;
    int last = chunk.count - 1;
    if (slot != last) {
      long id = chunk.idAt(last);
      chunk.setId(slot, id);
      entities.move(id, chunk.placeOf(slot));
      MemorySegment memory = chunk.memory;
      for (int column : archetype.sizedColumns) {
        long from = chunk.offsetOf(column, last);
        Bytes.copy(memory, from, memory, chunk.offsetOf(column, slot), archetype.sizes[column]);
      }
      for (int mask = 0; mask < archetype.masks; mask++) {
        chunk.setOff(mask, slot, chunk.isOff(mask, last));
      }
    }
    truncate(chunk, last);
  }

  /** Gives up the slots from {@code count} on, whose entities have left. */
  public void truncate(Chunk chunk, int count) {
    for (int mask = 0; mask < chunk.archetype.masks; mask++) {
      for (int slot = count; slot < chunk.count; slot++) {
        chunk.setOff(mask, slot, false);
      }
    }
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
    detach(chunk);
    chunk.segment = target;
    chunk.archetype = target.archetype;
    chunk.written = new long[target.archetype.types.length];
    chunk.arrived = counters.version;
    attach(chunk);
    dropIfUnused(source);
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
    attach(chunk);
    return chunk;
  }

  private Chunk allocate(Segment segment) {
    pool.reserve(needed(segment, 1));
    Chunk chunk = restore(segment, 0);
    Archetype meta = segment.archetype.meta;
    if (meta != null) {
      chunk.metaEntity = createMeta(meta);
    }
    counters.add(segment.archetype.chunksMade, 1);
    return chunk;
  }

  private void free(Chunk chunk) {
    detach(chunk);
    dropIfUnused(chunk.segment);
    byNumber[chunk.number] = null;
    inUse--;
    pool.giveBack(chunk.number);
    destroyMeta(chunk);
  }

  private void attach(Chunk chunk) {
    List<Chunk> siblings = chunk.archetype.chunks;
    archetypesInUse += siblings.isEmpty() ? 1 : 0;
    chunk.index = siblings.size();
    siblings.add(chunk);
    if (chunk.room() > 0) {
      chunk.segment.addOpen(chunk);
    }
    count(chunk, 1);
  }

  private void detach(Chunk chunk) {
    List<Chunk> siblings = chunk.archetype.chunks;
    Chunk last = siblings.removeLast();
    if (last != chunk) {
      last.index = chunk.index;
      siblings.set(last.index, last);
    }
    archetypesInUse -= siblings.isEmpty() ? 1 : 0;
    if (chunk.openIndex != Chunk.FULL) {
      chunk.segment.removeOpen(chunk);
    }
    count(chunk, -1);
  }

  private void count(Chunk chunk, int change) {
    chunk.archetype.changed = true;
    chunk.segment.chunks += change;
    for (int value : chunk.segment.values) {
      shared.get(value).chunks += change;
    }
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

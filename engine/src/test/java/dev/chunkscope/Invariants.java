package dev.chunkscope;

import dev.chunkscope.component.ComponentKind;
import dev.chunkscope.internal.store.Archetype;
import dev.chunkscope.internal.store.Bridge;
import dev.chunkscope.internal.store.BufferHeader;
import dev.chunkscope.internal.store.Chunk;
import dev.chunkscope.internal.store.EntityTable;
import dev.chunkscope.internal.store.ManagedSlots;
import dev.chunkscope.internal.store.Segment;
import dev.chunkscope.internal.store.SharedValues;
import dev.chunkscope.internal.store.Store;
import dev.chunkscope.world.World;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** What must hold of a world's storage between any two calls. */
public final class Invariants {
  private Invariants() {}

  public static void check(World world) {
    Store store = Bridge.storeOf(world);
    Map<Integer, Integer> chunksByValue = new HashMap<>();
    Map<Segment, Integer> chunksBySegment = new HashMap<>();
    Set<Integer> numbers = new HashSet<>();
    Set<Object> owned = new HashSet<>();
    Set<Long> metaEntities = new HashSet<>();
    int entities = 0;
    for (Archetype archetype : store.archetypes.all) {
      require(
          store.archetypes.all.get(archetype.index) == archetype, "an archetype knows its place");
      require(
          (store.archetypes.inUse.word(archetype.index >> 6) >>> archetype.index & 1)
              == Math.min(1, archetype.chunks.size()),
          "exactly the archetypes with chunks are in use");
      for (int index = 0; index < archetype.chunks.size(); index++) {
        Chunk chunk = archetype.chunks.get(index);
        require(chunk.index == index && chunk.archetype == archetype, "a chunk knows its place");
        require(numbers.add(chunk.number), "no two chunks share memory");
        checkChunk(store, chunk, owned);
        entities += chunk.count;
        chunksBySegment.merge(chunk.segment, 1, Integer::sum);
        IntStream.of(chunk.segment.values).forEach(v -> chunksByValue.merge(v, 1, Integer::sum));
        if (archetype.meta != null) {
          Chunk meta = store.chunks.at(store.entities.placeOf(chunk.metaEntity));
          require(meta.archetype == archetype.meta, "a meta entity has the chunk's components");
          require(metaEntities.add(chunk.metaEntity), "no two chunks share a meta entity");
        }
      }
    }
    require(entities == store.entities.alive(), "every id is in a chunk or free");
    require(numbers.size() == store.chunks.inUse, "chunks are counted");
    require(metaEntities.size() == store.chunks.metaEntities, "every meta entity has a chunk");
    require(
        owned.stream().filter(Integer.class::isInstance).count() == store.managed.count(),
        "every managed slot has an entity");
    require(
        store.archetypes.all.stream().filter(a -> !a.chunks.isEmpty()).count()
            == store.chunks.archetypesInUse,
        "archetypes in use are counted");
    require(
        store.archetypes.all.stream().mapToInt(Archetype::sharedSegments).sum()
            == chunksBySegment.keySet().stream().filter(s -> s.values.length > 0).count(),
        "no segment is kept without chunks");
    chunksBySegment.forEach(
        (segment, chunks) -> require(segment.chunks == chunks, "segment count"));
    checkSharedValues(store.shared, chunksByValue);
    checkFreeIds(store.entities);
  }

  private static void checkChunk(Store store, Chunk chunk, Set<Object> owned) {
    Archetype archetype = chunk.archetype;
    require(
        chunk.count > 0 && chunk.count <= archetype.capacity, "a chunk is not empty or overfull");
    require(
        chunk.room() == 0
            ? chunk.openIndex == Chunk.FULL
            : chunk.segment.openChunks().contains(chunk),
        "exactly the chunks with room are open");
    for (int slot = 0; slot < chunk.count; slot++) {
      require(store.entities.placeOf(chunk.idAt(slot)) == chunk.placeOf(slot), "ids point back");
      for (int column : archetype.owningColumns) {
        if (archetype.types[column].kind == ComponentKind.BUFFER) {
          BufferHeader buffer = chunk.buffer(column, slot);
          require(buffer.length() <= buffer.capacity(), "a buffer fits its capacity");
          require(
              !buffer.spilled() || owned.add(store.buffers.elements(buffer).address()),
              "no two buffers share a block");
        } else if (chunk.managedSlot(column, slot) != ManagedSlots.EMPTY) {
          require(owned.add(chunk.managedSlot(column, slot)), "no two entities share a slot");
        }
      }
    }
    for (int mask = 0; mask < archetype.masks; mask++) {
      for (int slot = chunk.count; slot < 128; slot++) {
        require(!chunk.isOff(mask, slot), "empty slots have no bits");
      }
    }
  }

  private static void checkSharedValues(SharedValues shared, Map<Integer, Integer> chunksByValue) {
    require(shared.size() == chunksByValue.size() + shared.free.size(), "a value is held or free");
    chunksByValue.forEach(
        (index, chunks) -> {
          SharedValues.Entry entry = shared.get(index);
          require(entry.chunks == chunks, "a value counts its chunks");
          require(
              Stream.of(entry.holders())
                      .filter(chunk -> IntStream.of(chunk.segment.values).anyMatch(index::equals))
                      .distinct()
                      .count()
                  == chunks,
              "a value lists its chunks");
          require(shared.find(entry.type, entry.value) == entry, "a value is stored once");
        });
  }

  private static void checkFreeIds(EntityTable entities) {
    Set<Integer> free = new HashSet<>();
    for (int i = 0; i < entities.free.size(); i++) {
      int index = entities.free.get(i);
      require(free.add(index), "no id is free twice");
      require(
          entities.placeOf(index, entities.versionAt(index)) == EntityTable.NOWHERE,
          "no live id is free");
    }
  }

  /** Which entity is in which slot of which chunk, and with which shared indices. */
  public static List<String> placement(World world) {
    List<String> lines = new ArrayList<>();
    for (Archetype archetype : Bridge.storeOf(world).archetypes.all) {
      lines.add(archetype.toString());
      for (Chunk chunk : archetype.chunks) {
        long[] ids = IntStream.range(0, chunk.count).mapToLong(chunk::idAt).toArray();
        lines.add(chunk.openIndex + Arrays.toString(chunk.segment.values) + Arrays.toString(ids));
      }
    }
    return lines;
  }

  private static void require(boolean holds, String invariant) {
    if (!holds) {
      throw new AssertionError("Broken invariant: " + invariant);
    }
  }
}

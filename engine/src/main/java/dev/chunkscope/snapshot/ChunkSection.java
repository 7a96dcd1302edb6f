package dev.chunkscope.snapshot;

import dev.chunkscope.component.Companion;
import dev.chunkscope.component.CompanionLink;
import dev.chunkscope.component.ComponentKind;
import dev.chunkscope.component.Entity;
import dev.chunkscope.component.LocalToWorld;
import dev.chunkscope.internal.access.Accessor;
import dev.chunkscope.internal.access.Bytes;
import dev.chunkscope.internal.store.Archetype;
import dev.chunkscope.internal.store.Chunk;
import dev.chunkscope.internal.store.EntityTable;
import dev.chunkscope.internal.store.Segment;
import dev.chunkscope.internal.store.SharedValues;
import dev.chunkscope.internal.store.Store;
import dev.chunkscope.internal.store.StoredType;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * The free entity indices, then each archetype with its chunks. Only filled slots are saved. The
 * entity table is not: it follows from the ids in the chunks, so it cannot disagree with them.
 */
final class ChunkSection {
  private final Store store;
  private final TypeTable types;
  private final ObjectTable objects;

  ChunkSection(Store store, TypeTable types, ObjectTable objects) {
    this.store = store;
    this.types = types;
    this.objects = objects;
  }

  void write(BlockWriter out) throws IOException {
    EntityTable entities = store.entities;
    out.section(Section.CHUNKS);
    out.putInt(entities.size());
    out.putInt(entities.free.size());
    for (int i = 0; i < entities.free.size(); i++) {
      out.putInt(entities.free.get(i));
      out.putInt(entities.versionAt(entities.free.get(i)));
    }
    out.putInt(store.archetypes.all.size());
    for (Archetype archetype : store.archetypes.all) {
      out.putInt(archetype.types.length);
      for (StoredType type : archetype.types) {
        types.putType(out, type);
      }
      out.putInt(archetype.chunks.size());
      for (Chunk chunk : archetype.chunks) {
        writeChunk(out, chunk);
      }
    }
  }

  void read(BlockReader in) throws IOException {
    in.section(Section.CHUNKS);
    store.entities.expect(in.getCount(Long.BYTES));
    for (int left = in.getCount(Long.BYTES); left > 0; left--) {
      long id = Bytes.idOf(new Entity(in.getInt(), in.getInt()));
      in.check(store.entities.restore(id, EntityTable.NOWHERE), "a free entity id is impossible");
    }
    for (int left = in.getCount(8); left > 0; left--) {
      readArchetype(in);
    }
    // Release 1.0.0 could keep a shared value that no chunk holds.
    IntStream.range(0, store.shared.size()).forEach(store.shared::dropIfUnused);
    WorldCheck.run(store, in::damaged);
    store.archetypes.all.forEach(this::placeCompanions);
  }

  /** Change versions come back as they were, so no system would place a companion that is still. */
  private void placeCompanions(Archetype archetype) {
    int transforms = archetype.builtIn(LocalToWorld.class);
    if (archetype.companionColumn == Archetype.ABSENT || transforms == Archetype.ABSENT) {
      return;
    }
    Accessor accessor = Accessor.of(LocalToWorld.class);
    for (Chunk chunk : archetype.chunks) {
      for (int slot = 0; slot < chunk.count; slot++) {
        if (store.managed.get(chunk.managedSlot(archetype.companionColumn, slot))
            instanceof CompanionLink(Companion companion)) {
          companion.setTransform(
              (LocalToWorld) accessor.read(chunk.memory, chunk.offsetOf(transforms, slot)));
        }
      }
    }
  }

  private void readArchetype(BlockReader in) throws IOException {
    List<StoredType> members = new ArrayList<>();
    for (int left = in.getCount(Integer.BYTES); left > 0; left--) {
      members.add(types.getType(in));
    }
    int expected = store.archetypes.all.size() + 1;
    in.check(Set.copyOf(members).size() == members.size(), "an archetype has a type twice");
    Archetype archetype = store.archetypes.of(members);
    in.check(
        store.archetypes.all.size() == expected, "its archetypes are repeated or out of order");
    // Namesakes can have had another order when they were saved.
    int[] columns = members.stream().mapToInt(archetype::columnOf).toArray();
    int chunks = in.getCount(32);
    store.chunks.pool.reserve(chunks);
    Set<Segment> open = new HashSet<>();
    for (int i = 0; i < chunks; i++) {
      Chunk chunk = readChunk(in, archetype, columns);
      store.chunks.metaEntities += archetype.isMeta ? chunk.count : 0;
      if (chunk.room() > 0) {
        open.add(chunk.segment);
      }
    }
    for (Segment segment : open) {
      in.check(
          segment.restoreOpenOrder(store.entities.size()),
          "the chunks with room are not in one order");
    }
  }

  private void writeChunk(BlockWriter out, Chunk chunk) throws IOException {
    out.putInt(chunk.count);
    for (int value : chunk.segment.values) {
      out.putInt(value);
    }
    out.putInt(chunk.openIndex);
    out.putLong(chunk.metaEntity);
    out.putLong(chunk.arrived);
    for (long version : chunk.written) {
      out.putLong(version);
    }
    for (long bits : chunk.disabled) {
      out.putLong(bits);
    }
    out.put(chunk.memory, Bytes.ID_COLUMN, (long) chunk.count * Long.BYTES);
    for (int column : chunk.archetype.sizedColumns) {
      StoredType type = chunk.archetype.types[column];
      if (type.kind == ComponentKind.DATA) {
        out.put(chunk.memory, chunk.offsetOf(column, 0), (long) chunk.count * type.size);
      }
      for (int slot = 0; type.ownsOutside() && slot < chunk.count; slot++) {
        if (type.kind == ComponentKind.BUFFER) {
          BufferContents.write(out, store, chunk.buffer(column, slot));
        } else {
          objects.putObject(out, store.managed.get(chunk.managedSlot(column, slot)));
        }
      }
    }
  }

  /**
   * @param columns the archetype's columns, in the order that the file has them
   */
  private Chunk readChunk(BlockReader in, Archetype archetype, int[] columns) throws IOException {
    int count = in.getInt();
    in.check(count > 0 && count <= archetype.capacity, "a chunk's count is impossible");
    Chunk chunk = store.chunks.restore(readSegment(in, archetype, columns), count);
    chunk.openIndex = in.getInt();
    chunk.metaEntity = in.getLong();
    chunk.arrived = in.getLong();
    for (int column : columns) {
      chunk.written[column] = in.getLong();
    }
    for (int column : columns) {
      int mask = archetype.maskOf[column];
      for (int half = 0; mask != Archetype.ABSENT && half < Chunk.wordOf(1); half++) {
        chunk.disabled[Chunk.wordOf(mask) + half] = in.getLong();
      }
    }
    in.get(chunk.memory, Bytes.ID_COLUMN, (long) count * Long.BYTES);
    for (int slot = 0; slot < count; slot++) {
      in.check(
          store.entities.restore(chunk.idAt(slot), chunk.placeOf(slot)),
          "an entity id is impossible or repeated");
    }
    for (int column : columns) {
      readColumn(in, chunk, column);
    }
    return chunk;
  }

  private Segment readSegment(BlockReader in, Archetype archetype, int[] columns)
      throws IOException {
    int[] values = new int[archetype.sharedColumns.length];
    for (int column : columns) {
      if (archetype.types[column].kind == ComponentKind.SHARED) {
        int index = in.getInt();
        SharedValues.Entry entry = store.shared.find(index);
        in.check(
            entry != null && entry.type == archetype.types[column],
            "a chunk has a shared value that is missing or of another type");
        values[archetype.sharedPosition(column)] = index;
      }
    }
    return archetype.segment(values);
  }

  /**
   * A loading world has only fresh chunks, so every buffer header and managed slot starts empty.
   */
  private void readColumn(BlockReader in, Chunk chunk, int column) throws IOException {
    StoredType type = chunk.archetype.types[column];
    if (type.kind == ComponentKind.DATA) {
      in.get(chunk.memory, chunk.offsetOf(column, 0), (long) chunk.count * type.size);
    }
    for (int slot = 0; type.ownsOutside() && slot < chunk.count; slot++) {
      if (type.kind == ComponentKind.BUFFER) {
        BufferContents.read(in, store, chunk.buffer(column, slot));
      } else {
        Object object = objects.getObject(in, type);
        if (object != null) {
          int managedSlot = store.managed.add(object);
          chunk.setManagedSlot(column, slot, managedSlot);
          store.managed.activate(managedSlot, chunk.archetype.isActive());
        }
      }
    }
  }
}

package dev.chunkscope.world;

import dev.chunkscope.component.ComponentKind;
import dev.chunkscope.component.ComponentType;
import dev.chunkscope.internal.access.LookupFlag;
import dev.chunkscope.internal.store.Archetype;
import dev.chunkscope.internal.store.Cells;
import dev.chunkscope.internal.store.Chunk;
import dev.chunkscope.internal.store.Chunks;
import dev.chunkscope.internal.store.EntityTable;
import dev.chunkscope.internal.store.Guard;
import dev.chunkscope.internal.store.Store;
import dev.chunkscope.internal.store.StoredType;

/**
 * Finds where one entity keeps one component. A type comes as its {@link HotType#id}, and as the
 * class or description that is needed when that is cold.
 *
 * <p>A <em>cell</em> is an entity's place in the high half, and in the low half its archetype's
 * {@linkplain Archetype#entryFor entry} for the type.
 */
final class CellFinder {
  private final Store store;
  private final Guard guard;
  private final EntityTable entities;
  private final Chunks chunks;

  /** Each look-up raises it. */
  final LookupFlag flag = new LookupFlag();

  CellFinder(Store store) {
    this.store = store;
    guard = store.guard;
    entities = store.entities;
    chunks = store.chunks;
  }

  /** Where an entity is, or {@link EntityTable#NOWHERE}. It may be a meta entity. */
  int placeOf(long entity) {
    guard.checkOwner();
    flag.raised = true;
    return entities.placeOf(entity);
  }

  /** The entry that the archetype at a place has kept for a type, or 0. */
  int keptEntry(int place, int hotId) {
    return place == EntityTable.NOWHERE ? 0 : chunks.at(place).archetype.entryOf(hotId);
  }

  /**
   * The cell of a component, whose column is absent if the entity lacks it.
   *
   * @param action what the caller is about to do, for the error
   */
  long find(int hotId, Object named, long entity, String action) {
    int place = placeOf(entity);
    int entry = keptEntry(place, hotId);
    return entry != 0 ? cellOf(place, entry) : findFirst(hotId, named, entity, action);
  }

  /** As {@link #find}, for a component that the entity must have. */
  long require(int hotId, Object named, long entity, String action) {
    long cell = find(hotId, named, entity, action);
    if (columnOf(cell) == Archetype.ABSENT) {
      throw Cells.missing(chunkOf(cell), slotOf(cell), store.types.ofComponent(named));
    }
    return cell;
  }

  /** As {@link #require}, for a type that must be a buffer. Its offset is that of the header. */
  long requireBuffer(int hotId, Object named, long entity) {
    int place = placeOf(entity);
    int entry = keptEntry(place, hotId);
    long kept = entry == 0 ? 0 : bufferIn(chunks.at(place), Chunk.slotOf(place), entry);
    if (kept != 0) {
      return kept;
    }
    long cell = findFirst(hotId, named, entity, "open a buffer of");
    return requireBuffer(chunkOf(cell), slotOf(cell), store.types.ofComponent(named));
  }

  /** As {@link #requireBuffer(int, Object, long)}, for the entity in a slot, on any thread. */
  static long requireBuffer(Chunk chunk, int slot, StoredType type) {
    DynamicBuffer.requireBuffer(type);
    Cells.columnOf(chunk, slot, type);
    return bufferIn(chunk, slot, chunk.archetype.entryFor(type));
  }

  /** The cell of a buffer's header; 0 if the entry is not that of a buffer. */
  static long bufferIn(Chunk chunk, int slot, int entry) {
    Archetype archetype = chunk.archetype;
    int column = Archetype.columnIn(entry);
    return Archetype.isPresent(entry) && archetype.types[column].kind == ComponentKind.BUFFER
        ? cellOf(chunk.placeOf(slot), entry + slot * archetype.sizes[column])
        : 0;
  }

  private long findFirst(int hotId, Object named, long entity, String action) {
    // The type comes first: meeting a changed class can move the entities of a save.
    StoredType type = store.types.ofComponent(named);
    int place = store.locate(entity, action);
    Archetype archetype = chunks.at(place).archetype;
    int entry = archetype.entryFor(type);
    if (hotId != HotType.COLD.id()) {
      archetype.keepEntry(hotId, entry);
    } else if (!(named instanceof ComponentType)) {
      HotType.count(type);
    }
    return cellOf(place, entry);
  }

  Chunk chunkOf(long cell) {
    return chunks.at(placeIn(cell));
  }

  boolean isEnabled(long cell) {
    return chunkOf(cell).isEnabled(columnOf(cell), slotOf(cell));
  }

  private static long cellOf(int place, int entry) {
    return (long) place << 32 | Integer.toUnsignedLong(entry);
  }

  static int placeIn(long cell) {
    return (int) (cell >>> 32);
  }

  static int slotOf(long cell) {
    return Chunk.slotOf(placeIn(cell));
  }

  static int columnOf(long cell) {
    return Archetype.columnIn((int) cell);
  }

  /** Where the header of a buffer lies in its chunk. */
  static int headerOf(long cell) {
    return Archetype.offsetIn((int) cell);
  }

  /** Where data of this size lies in its chunk. */
  static long offsetOf(int place, int entry, int size) {
    return Archetype.offsetIn(entry) + (long) Chunk.slotOf(place) * size;
  }
}

package dev.chunkscope.world;

import dev.chunkscope.component.ComponentKind;
import dev.chunkscope.component.ComponentType;
import dev.chunkscope.internal.access.OutOfLine;
import dev.chunkscope.internal.access.Stage;
import dev.chunkscope.internal.store.Archetype;
import dev.chunkscope.internal.store.Cells;
import dev.chunkscope.internal.store.Chunk;
import dev.chunkscope.internal.store.Chunks;
import dev.chunkscope.internal.store.EntityTable;
import dev.chunkscope.internal.store.Guard;
import dev.chunkscope.internal.store.ListTable;
import dev.chunkscope.internal.store.Store;
import dev.chunkscope.internal.store.StoredType;

/**
 * Reaches one component of one entity. Games do that inside their loops, so these methods take no
 * object that the caller would have to allocate: an entity comes as its id, and a value through the
 * {@link Stage}. A type comes as its {@link HotType#id}, and as the class or description that is
 * needed when that is cold.
 *
 * <p>A <em>cell</em> is an entity's place in the high half, and in the low half its archetype's
 * {@linkplain Archetype#entryFor entry} for the type.
 */
final class Lookups extends OutOfLine {
  private final Store store;
  private final Guard guard;
  private final EntityTable entities;
  private final Chunks chunks;
  private final Cells cells;

  /** That of the thread that last opened a buffer or list here. */
  BufferAccess buffers;

  /** Set by each look-up, so that a loop can tell whether its lambda makes any. */
  boolean used;

  Lookups(Store store) {
    this.store = store;
    guard = store.guard;
    entities = store.entities;
    chunks = store.chunks;
    cells = new Cells(store);
    buffers = new BufferAccess(store, null);
  }

  boolean isAlive(long entity) {
    guard.checkOwner();
    used = true;
    return store.placeOf(entity) != EntityTable.NOWHERE;
  }

  int count(Query query) {
    return countMatches(query);
  }

  private static int countMatches(Query query) {
    return query.countMatches();
  }

  boolean has(int hotId, Object named, long entity) {
    return columnOf(find(hotId, named, entity, "look at")) != Archetype.ABSENT;
  }

  boolean hasEnabled(int hotId, Object named, long entity) {
    long cell = find(hotId, named, entity, "look at");
    return columnOf(cell) != Archetype.ABSENT && isEnabled(cell);
  }

  boolean isEnabled(int hotId, Object named, long entity) {
    return isEnabled(require(hotId, named, entity, "look at"));
  }

  void setEnabled(int hotId, Object named, long entity, boolean enabled) {
    long cell = require(hotId, named, entity, "write to");
    cells.setEnabled(chunkOf(cell), columnOf(cell), slotOf(cell), enabled);
  }

  /** Puts an entity's data on the stage, and returns that. */
  Stage load(int hotId, Class<?> type, long entity, int size) {
    long cell = require(hotId, type, entity, "read");
    Stage stage = guard.stage;
    stage.copyFrom(chunkOf(cell).memory, offsetOf(cell, size), size);
    return stage;
  }

  /** The stage, for the world's owner only. */
  Stage stage() {
    guard.checkOwner();
    return guard.stage;
  }

  /** Makes what is on the stage an entity's data. */
  void store(int hotId, Class<?> type, long entity, int size) {
    long cell = require(hotId, type, entity, "write to");
    Chunk chunk = chunkOf(cell);
    guard.stage.copyTo(chunk.memory, offsetOf(cell, size), size);
    chunk.written[columnOf(cell)] = store.counters.version;
  }

  /** A component of any kind but a buffer. */
  <T> T get(int hotId, Class<T> type, long entity) {
    long cell = require(hotId, type, entity, "read");
    return cells.read(chunkOf(cell), columnOf(cell), slotOf(cell), type);
  }

  /**
   * The cell of a component that the entity must have.
   *
   * @param action what the caller is about to do, for the error
   */
  long require(int hotId, Object named, long entity, String action) {
    long cell = find(hotId, named, entity, action);
    if (columnOf(cell) == Archetype.ABSENT) {
      throw Cells.missing(chunkOf(cell), slotOf(cell), store.types.ofComponent(named));
    }
    return cell;
  }

  /** As {@link #require}, for a type that must be a buffer. */
  long requireBuffer(int hotId, Object named, long entity) {
    long cell = find(hotId, named, entity, "open a buffer of");
    int column = columnOf(cell);
    if (column == Archetype.ABSENT
        || chunkOf(cell).archetype.types[column].kind != ComponentKind.BUFFER) {
      StoredType type = store.types.ofComponent(named);
      DynamicBuffer.requireBuffer(type);
      throw Cells.missing(chunkOf(cell), slotOf(cell), type);
    }
    ownersBuffers();
    return cell;
  }

  /** A native list, which must hold this record. */
  ListTable.Entry list(long handle, Class<?> element) {
    guard.checkOwner();
    StoredType type = store.types.of(element); // In a loaded world, this can replace the list.
    ListTable.Entry list = store.lists.entry(handle);
    if (list.header.type() != type) {
      throw new IllegalArgumentException(
          "Native list %s holds %s, not %s. Open it with the record that it was made for."
              .formatted(handle, list.header.type(), element.getSimpleName()));
    }
    HotType.countUnlessHot(element, type);
    ownersBuffers();
    return list;
  }

  /** What the owner's buffer views work through. */
  BufferAccess ownersBuffers() {
    if (buffers.thread != Thread.currentThread()) {
      guard.checkOwner();
      buffers = new BufferAccess(store, null);
    }
    return buffers;
  }

  private long find(int hotId, Object named, long entity, String action) {
    guard.checkOwner();
    used = true;
    int place = entities.placeOf(entity);
    int entry = place == EntityTable.NOWHERE ? 0 : chunks.at(place).archetype.entryOf(hotId);
    return entry != 0 ? cellOf(place, entry) : findFirst(hotId, named, entity, action);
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

  private boolean isEnabled(long cell) {
    return chunkOf(cell).isEnabled(columnOf(cell), slotOf(cell));
  }

  Chunk chunkOf(long cell) {
    return chunks.at((int) (cell >>> 32));
  }

  static long cellOf(int place, int entry) {
    return (long) place << 32 | Integer.toUnsignedLong(entry);
  }

  static int slotOf(long cell) {
    return Chunk.slotOf((int) (cell >>> 32));
  }

  static int columnOf(long cell) {
    return Archetype.columnIn((int) cell);
  }

  private static long offsetOf(long cell, int size) {
    return Archetype.offsetIn((int) cell) + (long) slotOf(cell) * size;
  }
}

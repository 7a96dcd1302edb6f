package dev.chunkscope.world;

import static dev.chunkscope.world.CellFinder.columnOf;
import static dev.chunkscope.world.CellFinder.offsetOf;
import static dev.chunkscope.world.CellFinder.slotOf;

import dev.chunkscope.component.ComponentKind;
import dev.chunkscope.internal.access.Bytes;
import dev.chunkscope.internal.access.OutOfLine;
import dev.chunkscope.internal.access.Stage;
import dev.chunkscope.internal.store.Archetype;
import dev.chunkscope.internal.store.Cells;
import dev.chunkscope.internal.store.Chunk;
import dev.chunkscope.internal.store.Chunks;
import dev.chunkscope.internal.store.ListTable;
import dev.chunkscope.internal.store.Store;
import dev.chunkscope.internal.store.StoredType;
import dev.chunkscope.internal.store.Types;

/**
 * Reaches one component of one entity. Games do that inside their loops, so these methods take no
 * object that the caller would have to allocate: an entity comes as its id, a type as {@link
 * CellFinder} takes it, and a value through the {@link Stage}.
 */
final class Lookups extends OutOfLine {
  final CellFinder finder;

  /** For the world's owner only. */
  final Stage stage = new Stage();

  /** That of the thread that last opened a buffer or list here. */
  BufferAccess buffers;

  private final World world;
  private final Store store;
  private final Chunks chunks;
  private final Cells cells;

  Lookups(World world) {
    this.world = world;
    store = world.store;
    finder = new CellFinder(store);
    chunks = store.chunks;
    cells = world.cells;
    buffers = new BufferAccess(store, null);
  }

  int count(Query query) {
    return countMatches(query);
  }

  private static int countMatches(Query query) {
    return query.countMatches();
  }

  boolean has(int hotId, Object named, long entity) {
    return columnOf(find(hotId, named, entity)) != Archetype.ABSENT;
  }

  boolean hasEnabled(int hotId, Object named, long entity) {
    long cell = find(hotId, named, entity);
    return columnOf(cell) != Archetype.ABSENT && finder.isEnabled(cell);
  }

  private long find(int hotId, Object named, long entity) {
    return finder.find(hotId, named, entity, "look at");
  }

  boolean isEnabled(int hotId, Object named, long entity) {
    return readBit(hotId, named, entity);
  }

  private boolean readBit(int hotId, Object named, long entity) {
    int place = finder.placeOf(entity);
    int entry = finder.keptEntry(place, hotId);
    return Archetype.isPresent(entry)
        ? chunks.at(place).isEnabled(Archetype.columnIn(entry), Chunk.slotOf(place))
        : finder.isEnabled(finder.require(hotId, named, entity, "look at"));
  }

  void setEnabled(int hotId, Object named, long entity, boolean enabled) {
    writeBit(hotId, named, entity, enabled);
  }

  private void writeBit(int hotId, Object named, long entity, boolean enabled) {
    long cell = finder.require(hotId, named, entity, "write to");
    cells.setEnabled(finder.chunkOf(cell), columnOf(cell), slotOf(cell), enabled);
  }

  /** Puts an entity's data on the stage, and returns its first word. The type is not cold. */
  long load(int hotId, Class<?> type, long entity, int size) {
    return read(hotId, type, entity, size);
  }

  private long read(int hotId, Class<?> type, long entity, int size) {
    int place = finder.placeOf(entity);
    int entry = finder.keptEntry(place, hotId);
    if (!Archetype.isPresent(entry)) {
      finder.require(hotId, type, entity, "read");
      return load(hotId, type, entity, size);
    }
    return stage.copyFrom(chunks.at(place).memory, offsetOf(place, entry, size), size);
  }

  /** Makes a first word, and what is on the stage, an entity's data. */
  void store(int hotId, Class<?> type, long entity, int size, long first) {
    write(hotId, type, entity, size, first);
  }

  private void write(int hotId, Class<?> type, long entity, int size, long first) {
    int place = finder.placeOf(entity);
    int entry = finder.keptEntry(place, hotId);
    if (!Archetype.isPresent(entry)) {
      finder.require(hotId, type, entity, "write to");
      store(hotId, type, entity, size, first);
      return;
    }
    Chunk chunk = chunks.at(place);
    stage.copyTo(chunk.memory, offsetOf(place, entry, size), size, first);
    chunk.written[Archetype.columnIn(entry)] = store.counters.version;
  }

  /** A component of any kind but a buffer. */
  <T> T get(int hotId, Class<T> type, long entity) {
    return readAny(hotId, type, entity);
  }

  private <T> T readAny(int hotId, Class<T> type, long entity) {
    long cell = finder.require(hotId, type, entity, "read");
    return cells.read(finder.chunkOf(cell), columnOf(cell), slotOf(cell), type);
  }

  /** Sets a component of any kind but a buffer. */
  void set(int hotId, long entity, Object value) {
    writeAny(hotId, entity, value);
  }

  private void writeAny(int hotId, long entity, Object value) {
    StoredType type = world.typeOfValue(value);
    long cell = finder.require(hotId, Types.keyOf(value), entity, "write to");
    Chunk chunk = finder.chunkOf(cell);
    if (type.kind != ComponentKind.SHARED) {
      cells.set(chunk, columnOf(cell), slotOf(cell), value);
    } else if (store.guard.beginChange()) {
      world.changes.add(chunk.placeOf(slotOf(cell)), new Object[] {value});
    } else {
      throw store.guard.refusal("set the shared " + type + " of entity " + Bytes.entityOf(entity));
    }
  }

  /** The cell of a buffer, for a view that works through {@link #buffers}. */
  long buffer(int hotId, Object named, long entity) {
    return openBuffer(hotId, named, entity);
  }

  private long openBuffer(int hotId, Object named, long entity) {
    long cell = finder.requireBuffer(hotId, named, entity);
    if (buffers.thread != Thread.currentThread()) { // Saves a call that is never inlined.
      ownersBuffers();
    }
    return cell;
  }

  /** A native list, which must hold this record. */
  ListTable.Entry list(long handle, Class<?> element) {
    return openList(handle, element);
  }

  private ListTable.Entry openList(long handle, Class<?> element) {
    store.guard.checkOwner();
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
      store.guard.checkOwner();
      buffers = new BufferAccess(store, null);
    }
    return buffers;
  }
}

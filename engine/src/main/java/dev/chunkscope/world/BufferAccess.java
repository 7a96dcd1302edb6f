package dev.chunkscope.world;

import dev.chunkscope.internal.access.OutOfLine;
import dev.chunkscope.internal.access.Stage;
import dev.chunkscope.internal.store.BufferHeader;
import dev.chunkscope.internal.store.Cells;
import dev.chunkscope.internal.store.Chunk;
import dev.chunkscope.internal.store.ListTable;
import dev.chunkscope.internal.store.Store;
import dev.chunkscope.internal.store.StoredType;
import java.lang.foreign.MemorySegment;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Does the work of the buffer views that one thread opens. A view passes its fields and not itself,
 * so that it need not be allocated. The source is a native list, or else the class or description
 * of an entity's buffer, which lies in that {@linkplain Lookups cell}. The structure is the world's
 * when the view was opened.
 */
final class BufferAccess extends OutOfLine {
  final Stage stage = Stage.current();
  final Thread thread = Thread.currentThread();
  final Store store;

  /** Null outside a parallel query. */
  private final @Nullable ParallelAccess parallel;

  BufferAccess(Store store, @Nullable ParallelAccess parallel) {
    this.store = store;
    this.parallel = parallel;
  }

  /** The cell of a buffer that the entity in a slot must have. */
  long cellOf(Chunk chunk, int slot, Class<?> element) {
    StoredType type = store.types.of(element);
    DynamicBuffer.requireBuffer(type);
    Cells.columnOf(chunk, slot, type);
    HotType.countUnlessHot(element, type);
    return Lookups.cellOf(chunk.placeOf(slot), chunk.archetype.entryFor(type));
  }

  int size(long cell, Object source, long structure) {
    return lengthOf(cell, source, structure);
  }

  private int lengthOf(long cell, Object source, long structure) {
    return header(cell, source, structure).length();
  }

  /** Puts an element on the stage. */
  void load(long cell, Object source, long structure, int index) {
    loadElement(cell, source, structure, index);
  }

  private void loadElement(long cell, Object source, long structure, int index) {
    BufferHeader buffer = header(cell, source, structure);
    long at = buffer.offsetOf(Objects.checkIndex(index, buffer.length()));
    stage.copyFrom(store.buffers.elements(buffer), at, buffer.type().size);
  }

  /** The stage, for the thread that it belongs to only. */
  Stage stage() {
    if (thread != Thread.currentThread()) {
      throw otherThread();
    }
    return stage;
  }

  /** Replaces an element with what is on the stage. */
  void set(long cell, Object source, long structure, int index) {
    setElement(cell, source, structure, index);
  }

  private void setElement(long cell, Object source, long structure, int index) {
    BufferHeader buffer = writable(cell, source, structure);
    long at = buffer.offsetOf(Objects.checkIndex(index, buffer.length()));
    stage.copyTo(store.buffers.elements(buffer), at, buffer.type().size);
  }

  /** Appends what is on the stage. */
  void add(long cell, Object source, long structure) {
    addElement(cell, source, structure);
  }

  private void addElement(long cell, Object source, long structure) {
    BufferHeader buffer = writable(cell, source, structure);
    int length = buffer.length();
    if (length == buffer.capacity()) {
      store.buffers.ensureCapacity(
          buffer.copy(), Math.addExact(length, 1), !(source instanceof ListTable.Entry));
    }
    stage.copyTo(store.buffers.elements(buffer), buffer.offsetOf(length), buffer.type().size);
    buffer.setLength(length + 1);
  }

  void remove(long cell, Object source, long structure, int index) {
    BufferHeader buffer = writable(cell, source, structure);
    int length = buffer.length();
    long to = buffer.offsetOf(Objects.checkIndex(index, length));
    long from = buffer.offsetOf(index + 1);
    MemorySegment elements = store.buffers.elements(buffer);
    MemorySegment.copy(elements, from, elements, to, buffer.offsetOf(length) - from);
    buffer.setLength(length - 1);
  }

  void truncate(long cell, Object source, long structure, int size) {
    BufferHeader buffer = writable(cell, source, structure);
    buffer.setLength(Objects.checkIndex(size, buffer.length() + 1));
  }

  /** The header of a buffer that is about to change. */
  BufferHeader writable(long cell, Object source, long structure) {
    BufferHeader buffer = header(cell, source, structure);
    if (!(source instanceof ListTable.Entry)) {
      if (parallel != null) {
        parallel.writes(buffer.type());
      }
      Chunk chunk = chunkOf(cell);
      chunk.written[Lookups.columnOf(cell)] = store.counters.version;
      chunk.archetype.changed = true;
    }
    return buffer;
  }

  BufferHeader header(long cell, Object source, long structure) {
    if (thread != Thread.currentThread()) {
      throw otherThread();
    }
    ListTable.Entry list = source instanceof ListTable.Entry entry ? entry : null;
    if (structure != store.guard.structure() || (list != null && list.closed)) {
      throw stale(source, structure);
    }
    // One allocation for both kinds, which the JIT compiler can then do without.
    MemorySegment memory;
    long at;
    StoredType type;
    int inline;
    if (list == null) {
      Chunk chunk = chunkOf(cell);
      int column = Lookups.columnOf(cell);
      memory = chunk.memory;
      at = chunk.offsetOf(column, Lookups.slotOf(cell));
      type = chunk.archetype.types[column];
      inline = type.description.inlineCapacity();
    } else {
      memory = list.header.memory();
      at = 0;
      type = list.header.type();
      inline = 0;
    }
    return new BufferHeader(memory, at, type, inline);
  }

  private Chunk chunkOf(long cell) {
    return store.chunks.at((int) (cell >>> 32));
  }

  private IllegalStateException otherThread() {
    store.guard.checkOpen();
    return new IllegalStateException(
        "This buffer belongs to thread \"%s\". Open it on the thread that uses it."
            .formatted(thread.getName()));
  }

  private IllegalStateException stale(Object source, long structure) {
    store.guard.checkOpen();
    return new IllegalStateException(
        "This buffer of %s %s"
            .formatted(
                source instanceof ListTable.Entry list
                    ? list.header.type()
                    : store.types.ofComponent(source),
                structure != store.guard.structure()
                    ? "was kept across a structural change, which may have moved it. Open it again."
                    : "is a native list that has been closed."));
  }
}

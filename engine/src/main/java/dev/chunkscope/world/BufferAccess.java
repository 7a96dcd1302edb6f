package dev.chunkscope.world;

import dev.chunkscope.internal.access.Stage;
import dev.chunkscope.internal.store.BufferHeader;
import dev.chunkscope.internal.store.Buffers;
import dev.chunkscope.internal.store.Chunk;
import dev.chunkscope.internal.store.Chunks;
import dev.chunkscope.internal.store.Guard;
import dev.chunkscope.internal.store.ListTable;
import dev.chunkscope.internal.store.Store;
import dev.chunkscope.internal.store.StoredType;
import java.lang.foreign.MemorySegment;
import org.jspecify.annotations.Nullable;

/**
 * Finds the buffers behind the views that one thread opens. A view passes its fields and not
 * itself, so that it need not be allocated. The source is a native list, or else the class or
 * description of an entity's buffer, which lies in that {@linkplain CellFinder cell}. The structure
 * is the world's when the view was opened.
 */
final class BufferAccess {
  final Stage stage = new Stage();
  final Thread thread = Thread.currentThread();
  final Store store;
  final Buffers buffers;
  final Guard guard;
  private final Chunks chunks;

  /** Null outside a parallel query. */
  private final @Nullable ParallelAccess parallel;

  BufferAccess(Store store, @Nullable ParallelAccess parallel) {
    this.store = store;
    this.parallel = parallel;
    buffers = store.buffers;
    guard = store.guard;
    chunks = store.chunks;
  }

  /** The cell of a buffer that the entity in a slot must have. */
  long cellOf(Chunk chunk, int slot, int hotId, Class<?> element) {
    long kept = CellFinder.bufferIn(chunk, slot, chunk.archetype.entryOf(hotId));
    return kept != 0 ? kept : findCell(chunk, slot, hotId, element);
  }

  private long findCell(Chunk chunk, int slot, int hotId, Class<?> element) {
    StoredType type = store.types.of(element);
    if (hotId == HotType.COLD.id()) {
      HotType.count(type);
    } else if (parallel == null) {
      chunk.archetype.keepEntry(hotId, chunk.archetype.entryFor(type));
    }
    return CellFinder.requireBuffer(chunk, slot, type);
  }

  void checkThread() {
    if (thread != Thread.currentThread()) {
      throw otherThread();
    }
  }

  /** The memory in which a buffer's header lies, if its view is still valid. */
  MemorySegment home(long cell, Object source, long structure) {
    checkThread();
    if (structure == guard.structure()) {
      if (!(source instanceof ListTable.Entry list)) {
        return chunkOf(cell).memory;
      } else if (!list.closed) {
        return list.header.memory();
      }
    }
    throw stale(source, structure);
  }

  /** As {@link #home}, for a buffer that is about to change. */
  MemorySegment homeToWrite(long cell, Object source, long structure) {
    MemorySegment home = home(cell, source, structure);
    if (!(source instanceof ListTable.Entry)) {
      Chunk chunk = chunkOf(cell);
      if (parallel != null) {
        parallel.writes(chunk.archetype.types[CellFinder.columnOf(cell)]);
      }
      chunk.written[CellFinder.columnOf(cell)] = store.counters.version;
      chunk.archetype.changed = true;
    }
    return home;
  }

  /** The header of a buffer whose {@link #home} was just found. */
  BufferHeader header(MemorySegment home, long cell, Object source) {
    ListTable.Entry list = source instanceof ListTable.Entry entry ? entry : null;
    StoredType type =
        list == null
            ? chunkOf(cell).archetype.types[CellFinder.columnOf(cell)]
            : list.header.type();
    // One allocation for both kinds, which the JIT compiler can then do without.
    return new BufferHeader(
        home,
        CellFinder.headerOf(cell),
        type,
        list == null ? type.description.inlineCapacity() : 0);
  }

  BufferHeader header(long cell, Object source, long structure) {
    return header(home(cell, source, structure), cell, source);
  }

  /** The header of a buffer that is about to change. */
  BufferHeader writable(long cell, Object source, long structure) {
    return header(homeToWrite(cell, source, structure), cell, source);
  }

  private Chunk chunkOf(long cell) {
    return chunks.at(CellFinder.placeIn(cell));
  }

  private IllegalStateException otherThread() {
    guard.checkOpen();
    return new IllegalStateException(
        "This buffer belongs to thread \"%s\". Open it on the thread that uses it."
            .formatted(thread.getName()));
  }

  private IllegalStateException stale(Object source, long structure) {
    guard.checkOpen();
    return new IllegalStateException(
        "This buffer of %s %s"
            .formatted(
                source instanceof ListTable.Entry list
                    ? list.header.type()
                    : store.types.ofComponent(source),
                structure != guard.structure()
                    ? "was kept across a structural change, which may have moved it. Open it again."
                    : "is a native list that has been closed."));
  }
}

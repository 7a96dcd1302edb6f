package dev.chunkscope.internal.migration;

import dev.chunkscope.component.ComponentKind;
import dev.chunkscope.component.RuntimeValue;
import dev.chunkscope.internal.store.Archetype;
import dev.chunkscope.internal.store.BufferHeader;
import dev.chunkscope.internal.store.Cells;
import dev.chunkscope.internal.store.Chunk;
import dev.chunkscope.internal.store.Store;
import dev.chunkscope.internal.store.StoredType;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Reads and writes components of every kind in one form: a list, which has a buffer's elements, or
 * the one value of any other kind. Plain data is in {@link RuntimeValue}s.
 */
final class SavedValues {
  /** What is done with one component of one entity. */
  interface Visit {
    void accept(Chunk chunk, int column, int slot);
  }

  private final Store store;
  private final Cells cells;

  SavedValues(Store store) {
    this.store = store;
    cells = new Cells(store);
  }

  /** Whether any entity or native list holds a type. */
  boolean inUse(StoredType type) {
    return !listsOf(type).isEmpty()
        || store.archetypes.all.stream()
            .anyMatch(it -> !it.chunks.isEmpty() && it.columnOf(type) != Archetype.ABSENT);
  }

  void forEach(StoredType type, Visit visit) {
    for (Archetype archetype : store.archetypes.all) {
      int column = archetype.columnOf(type);
      for (Chunk chunk : column == Archetype.ABSENT ? List.<Chunk>of() : archetype.chunks) {
        for (int slot = 0; slot < chunk.count; slot++) {
          visit.accept(chunk, column, slot);
        }
      }
    }
  }

  /** The handles of the native lists of a type. */
  List<Long> listsOf(StoredType type) {
    return store.lists.handles().stream().filter(it -> store.lists.get(it).type() == type).toList();
  }

  List<Object> read(Chunk chunk, int column, int slot) {
    StoredType type = chunk.archetype.types[column];
    if (type.kind == ComponentKind.BUFFER) {
      return read(chunk.buffer(column, slot));
    }
    Object value = cells.read(chunk, column, slot, type.runtimeAccessor);
    return value == null ? List.of() : List.of(value);
  }

  List<Object> read(BufferHeader buffer) {
    MemorySegment elements = store.buffers.elements(buffer);
    return IntStream.range(0, buffer.length())
        .mapToObj(index -> buffer.type().runtimeAccessor.read(elements, buffer.offsetOf(index)))
        .toList();
  }

  /** Fills a cell that is zero. A shared value is not written here: it decides the chunk. */
  void write(Chunk chunk, int column, int slot, List<Object> values) {
    switch (chunk.archetype.types[column].kind) {
      case DATA -> put(values.getFirst(), chunk.memory, chunk.offsetOf(column, slot));
      case BUFFER -> write(chunk.buffer(column, slot), values);
      case MANAGED, CHUNK -> values.forEach(value -> cells.write(chunk, column, slot, value));
      case TAG, SHARED -> {}
    }
  }

  /** Fills an empty buffer, to the capacity that adding each element would give. */
  void write(BufferHeader empty, List<Object> elements) {
    if (elements.size() > empty.inline()) {
      store.buffers.moveToHeap(
          empty, store.rules.bufferPolicy().capacityAfterFilling(empty.inline(), elements.size()));
    }
    for (int index = 0; index < elements.size(); index++) {
      put(elements.get(index), store.buffers.elements(empty), empty.offsetOf(index));
    }
    empty.setLength(elements.size());
  }

  private static void put(Object value, MemorySegment memory, long at) {
    byte[] bytes = ((RuntimeValue) value).bytes();
    MemorySegment.copy(bytes, 0, memory, ValueLayout.JAVA_BYTE, at, bytes.length);
  }
}

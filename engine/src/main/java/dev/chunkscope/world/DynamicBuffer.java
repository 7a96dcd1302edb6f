package dev.chunkscope.world;

import dev.chunkscope.component.ComponentKind;
import dev.chunkscope.component.RuntimeValue;
import dev.chunkscope.internal.access.Accessor;
import dev.chunkscope.internal.store.BufferHeader;
import dev.chunkscope.internal.store.Cells;
import dev.chunkscope.internal.store.Chunk;
import dev.chunkscope.internal.store.Store;
import dev.chunkscope.internal.store.StoredType;
import dev.chunkscope.iteration.BufferView;
import java.lang.foreign.MemorySegment;
import java.util.Iterator;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A list of records that an entity has, or a native list. Its elements are in the chunk until they
 * outgrow the inline capacity; then they <em>spill</em> to a block of their own, and clearing does
 * not bring them back.
 *
 * <p>This object is a view. It is valid on the thread that opened it, until the next structural
 * change.
 *
 * @param <T> the element
 */
public final class DynamicBuffer<T> implements BufferView<T> {
  private final Store store;
  private final BufferHeader header;
  private final Class<T> element;
  private final Accessor accessor;
  private final long structure;
  private final Thread opener = Thread.currentThread();

  /** Null for a native list. */
  private final @Nullable Chunk chunk;

  private final int column;

  /** Null outside a parallel query. */
  private final @Nullable ParallelAccess access;

  DynamicBuffer(
      Store store,
      BufferHeader header,
      Class<T> element,
      @Nullable Chunk chunk,
      int column,
      @Nullable ParallelAccess access) {
    this.store = store;
    this.header = header;
    this.element = element;
    this.chunk = chunk;
    this.column = column;
    this.access = access;
    accessor =
        element == RuntimeValue.class ? header.type().runtimeAccessor : header.type().accessor;
    structure = store.guard.structure();
  }

  static <T> DynamicBuffer<T> of(
      Store store,
      Chunk chunk,
      int slot,
      StoredType type,
      Class<T> element,
      @Nullable ParallelAccess access) {
    requireBuffer(type);
    int column = Cells.columnOf(chunk, slot, type);
    return new DynamicBuffer<>(store, chunk.buffer(column, slot), element, chunk, column, access);
  }

  static void requireBuffer(StoredType type) {
    if (type.kind != ComponentKind.BUFFER) {
      throw Cells.wrongKind(type, "Mark it @BufferElement to keep a list of them.");
    }
  }

  @Override
  public int size() {
    return checked().length();
  }

  @Override
  public boolean isEmpty() {
    return size() == 0;
  }

  @Override
  public int capacity() {
    return checked().capacity();
  }

  @Override
  public boolean isSpilled() {
    return checked().spilled();
  }

  @Override
  public T get(int index) {
    long at = header.offsetOf(Objects.checkIndex(index, size()));
    return element.cast(accessor.read(elements(), at));
  }

  @Override
  public void set(int index, T value) {
    long at = header.offsetOf(Objects.checkIndex(index, writable().length()));
    accessor.write(elements(), at, value);
    markChanged();
  }

  @Override
  public DynamicBuffer<T> add(T value) {
    int length = writable().length();
    if (length < header.capacity()) {
      accessor.write(elements(), header.offsetOf(length), value);
    } else {
      MemorySegment bytes = accessor.check(value);
      ensureCapacity(Math.addExact(length, 1));
      MemorySegment.copy(bytes, 0, elements(), header.offsetOf(length), accessor.size());
    }
    header.setLength(length + 1);
    markChanged();
    return this;
  }

  @Override
  public void remove(int index) {
    int last = writable().length() - 1;
    long to = header.offsetOf(Objects.checkIndex(index, last + 1));
    long from = header.offsetOf(index + 1);
    MemorySegment.copy(elements(), from, elements(), to, header.offsetOf(last + 1) - from);
    truncate(last);
  }

  @Override
  public void truncate(int size) {
    header.setLength(Objects.checkIndex(size, writable().length() + 1));
    markChanged();
  }

  @Override
  public void clear() {
    truncate(0);
  }

  @Override
  public void ensureCapacity(int capacity) {
    if (store.buffers.ensureCapacity(writable(), capacity) && chunk != null) {
      store.buffers.countSpill(header.type());
    }
    markChanged();
  }

  @Override
  public void trimExcess() {
    store.buffers.trim(writable());
    markChanged();
  }

  @Override
  public List<T> toList() {
    return IntStream.range(0, size()).mapToObj(this::get).toList();
  }

  @Override
  public Iterator<T> iterator() {
    return new Iterator<>() {
      private int next;

      @Override
      public boolean hasNext() {
        return next < size();
      }

      @Override
      public T next() {
        if (!hasNext()) {
          throw new NoSuchElementException();
        }
        return get(next++);
      }
    };
  }

  private MemorySegment elements() {
    return store.buffers.elements(header);
  }

  private void markChanged() {
    if (chunk != null) {
      chunk.written[column] = store.counters.version;
      chunk.archetype.changed = true;
    }
  }

  private BufferHeader writable() {
    if (access != null) {
      access.writes(header.type());
    }
    return checked();
  }

  private BufferHeader checked() {
    if (opener != Thread.currentThread()
        || structure != store.guard.structure()
        || (chunk == null && !store.lists.owns(header))) {
      throw misuse();
    }
    return header;
  }

  private IllegalStateException misuse() {
    store.guard.checkOpen();
    String why =
        opener != Thread.currentThread()
            ? "belongs to thread \"" + opener.getName() + "\". Open it on the thread that uses it."
            : structure != store.guard.structure()
                ? "was kept across a structural change, which may have moved it. Open it again."
                : "is a native list that has been closed.";
    return new IllegalStateException("This buffer of " + header.type() + " " + why);
  }
}

package dev.chunkscope.world;

import dev.chunkscope.component.ComponentKind;
import dev.chunkscope.component.RuntimeValue;
import dev.chunkscope.internal.access.Accessor;
import dev.chunkscope.internal.store.BufferHeader;
import dev.chunkscope.internal.store.Cells;
import dev.chunkscope.internal.store.Chunk;
import dev.chunkscope.internal.store.Store;
import dev.chunkscope.internal.store.StoredType;
import dev.chunkscope.layout.BufferPolicy;
import java.lang.foreign.MemorySegment;
import java.util.Iterator;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A list of records that an entity has, or a native list. Its elements are in the chunk until they
 * outgrow the inline capacity; then they <em>spill</em> to the heap, and clearing does not bring
 * them back.
 *
 * <p>This object is a view. It is valid on the thread that opened it, until the next structural
 * change.
 *
 * @param <T> the element
 */
public final class DynamicBuffer<T> implements Iterable<T> {
  private final Store store;
  private final BufferHeader header;
  private final Class<T> element;
  private final Accessor accessor;
  private final long structure;
  private final Thread opener = Thread.currentThread();

  /** Null for a native list. */
  private final @Nullable Chunk chunk;

  private final int column;

  DynamicBuffer(
      Store store, BufferHeader header, Class<T> element, @Nullable Chunk chunk, int column) {
    this.store = store;
    this.header = header;
    this.element = element;
    this.chunk = chunk;
    this.column = column;
    accessor =
        element == RuntimeValue.class ? header.type().runtimeAccessor : header.type().accessor;
    structure = store.guard.structure();
  }

  static <T> DynamicBuffer<T> of(
      Store store, Chunk chunk, int slot, StoredType type, Class<T> element) {
    requireBuffer(type);
    int column = Cells.columnOf(chunk, slot, type);
    return new DynamicBuffer<>(store, chunk.buffer(column, slot), element, chunk, column);
  }

  static void requireBuffer(StoredType type) {
    if (type.kind != ComponentKind.BUFFER) {
      throw Cells.wrongKind(type, "Mark it @BufferElement to keep a list of them.");
    }
  }

  /** The number of elements. */
  public int size() {
    return checked().length();
  }

  /** Whether there are no elements. */
  public boolean isEmpty() {
    return size() == 0;
  }

  /** The number of elements that fit without moving them. */
  public int capacity() {
    return checked().capacity();
  }

  /** Whether the elements are on the heap. */
  public boolean isSpilled() {
    return checked().spilled();
  }

  /** One element. */
  public T get(int index) {
    long at = header.offsetOf(Objects.checkIndex(index, size()));
    return element.cast(accessor.read(elements(), at));
  }

  /** Replaces one element. */
  public void set(int index, T value) {
    long at = header.offsetOf(Objects.checkIndex(index, size()));
    accessor.write(elements(), at, value);
    markChanged();
  }

  /** Appends an element, and returns this buffer. */
  public DynamicBuffer<T> add(T value) {
    int length = size();
    if (length == header.capacity()) {
      accessor.check(value);
      ensureCapacity(Math.addExact(length, 1));
    }
    accessor.write(elements(), header.offsetOf(length), value);
    header.setLength(length + 1);
    markChanged();
    return this;
  }

  /** Removes one element, and moves those after it up. */
  public void remove(int index) {
    int last = size() - 1;
    long to = header.offsetOf(Objects.checkIndex(index, last + 1));
    long from = header.offsetOf(index + 1);
    MemorySegment.copy(elements(), from, elements(), to, header.offsetOf(last + 1) - from);
    truncate(last);
  }

  /** Drops the elements from {@code size} on, and keeps the capacity. */
  public void truncate(int size) {
    header.setLength(Objects.checkIndex(size, size() + 1));
    markChanged();
  }

  /** Drops all elements, and keeps the capacity. */
  public void clear() {
    truncate(0);
  }

  /** Makes room for this many elements, as the world's {@link BufferPolicy} says. */
  public void ensureCapacity(int capacity) {
    if (store.buffers.ensureCapacity(checked(), capacity) && chunk != null) {
      store.buffers.countSpill(header.type());
    }
    markChanged();
  }

  /** Gives up spare capacity on the heap, as the world's {@link BufferPolicy} says. */
  public void trimExcess() {
    store.buffers.trim(checked());
    markChanged();
  }

  /** A copy of the elements. */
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

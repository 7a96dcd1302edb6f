package dev.chunkscope.world;

import dev.chunkscope.component.ComponentKind;
import dev.chunkscope.internal.access.Accessor;
import dev.chunkscope.internal.store.BufferHeader;
import dev.chunkscope.internal.store.Cells;
import dev.chunkscope.internal.store.Chunk;
import dev.chunkscope.internal.store.ListTable;
import dev.chunkscope.internal.store.StoredType;
import dev.chunkscope.iteration.BufferView;
import java.util.Iterator;
import java.util.List;
import java.util.stream.IntStream;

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
public class DynamicBuffer<T> implements BufferView<T> {
  /** It explains the other fields. */
  private final BufferAccess access;

  private final long cell;
  private final Object source;
  private final long structure;

  /** A view of runtime values. Each record has a subclass: see {@link HotType#view}. */
  DynamicBuffer(BufferAccess access, long cell, Object source, long structure) {
    this.access = access;
    this.cell = cell;
    this.source = source;
    this.structure = structure;
  }

  /** Another view of the same buffer, which goes stale with it. */
  DynamicBuffer(DynamicBuffer<?> view) {
    this(view.access, view.cell, view.source, view.structure);
  }

  /** The buffer of the entity in a slot, which must have it. */
  static <T extends Record> DynamicBuffer<T> of(
      BufferAccess access, Chunk chunk, int slot, Class<T> element) {
    long cell = Elements.cellOf(access, chunk, slot, HotType.idOf(element), element);
    return HotType.forView(element).view(access, cell, element);
  }

  static void requireBuffer(StoredType type) {
    if (type.kind != ComponentKind.BUFFER) {
      throw Cells.wrongKind(type, "Mark it @BufferElement to keep a list of them.");
    }
  }

  @Override
  public final int size() {
    return Elements.count(access, cell, source, structure);
  }

  @Override
  public final boolean isEmpty() {
    return size() == 0;
  }

  @Override
  public final int capacity() {
    return header().capacity();
  }

  @Override
  public final boolean isSpilled() {
    return header().spilled();
  }

  @Override
  @SuppressWarnings("unchecked") // Only a view of runtime values gets here.
  public T get(int index) {
    return (T) get(header().type().runtimeAccessor, index);
  }

  @Override
  public void set(int index, T value) {
    set(header().type().runtimeAccessor, index, value);
  }

  @Override
  public DynamicBuffer<T> add(T value) {
    return add(header().type().runtimeAccessor, value);
  }

  @Override
  public final void remove(int index) {
    Elements.remove(access, cell, source, structure, index);
  }

  @Override
  public final void truncate(int size) {
    Elements.truncate(access, cell, source, structure, size);
  }

  @Override
  public final void clear() {
    truncate(0);
  }

  @Override
  public final void ensureCapacity(int capacity) {
    access.buffers.ensureCapacity(
        access.writable(cell, source, structure), capacity, !(source instanceof ListTable.Entry));
  }

  @Override
  public final void trimExcess() {
    access.buffers.trim(access.writable(cell, source, structure));
  }

  @Override
  public final List<T> toList() {
    return IntStream.range(0, size()).mapToObj(this::get).toList();
  }

  @Override
  public Iterator<T> iterator() {
    return IntStream.iterate(0, index -> index < size(), index -> index + 1)
        .mapToObj(this::get)
        .iterator();
  }

  final Object get(Accessor element, int index) {
    return access.stage.read(
        element, Elements.load(access, cell, source, structure, index, element.size()));
  }

  final void set(Accessor element, int index, Object value) {
    access.checkThread();
    long first = access.stage.write(element, value);
    Elements.store(access, cell, source, structure, index, element.size(), first);
  }

  final DynamicBuffer<T> add(Accessor element, Object value) {
    access.checkThread();
    Elements.add(access, cell, source, structure, access.stage.write(element, value));
    return this;
  }

  private BufferHeader header() {
    return access.header(cell, source, structure);
  }
}

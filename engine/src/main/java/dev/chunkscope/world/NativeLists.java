package dev.chunkscope.world;

import dev.chunkscope.component.NativeListRef;
import dev.chunkscope.internal.store.BufferHeader;
import dev.chunkscope.internal.store.Cells;
import dev.chunkscope.internal.store.Store;
import dev.chunkscope.internal.store.StoredType;

/**
 * A world's native lists: growable off-heap arrays that components refer to through a {@link
 * NativeListRef} field. No entity owns one. Clones share it, and its maker closes it.
 */
public final class NativeLists {
  private final Store store;

  NativeLists(Store store) {
    this.store = store;
  }

  /** Makes an empty list of records of plain data. */
  public <T extends Record> NativeListRef<T> create(Class<T> element) {
    store.guard.checkOwner();
    StoredType type = store.types.of(element);
    if (type.size == 0) {
      throw Cells.wrongKind(type, "A native list needs a record of plain data with a field.");
    }
    store.lists.create(store.lists.lastHandle + 1, type);
    return new NativeListRef<>(++store.lists.lastHandle);
  }

  /** The list's elements, valid until the next structural change. */
  public <T extends Record> DynamicBuffer<T> open(NativeListRef<T> ref, Class<T> element) {
    store.guard.checkOwner();
    StoredType type = store.types.of(element); // In a loaded world, this can replace the list.
    BufferHeader header = store.lists.get(ref.handle());
    if (header.type() != type) {
      throw new IllegalArgumentException(
          "Native list %s holds %s, not %s. Open it with the record that it was made for."
              .formatted(ref.handle(), header.type(), element.getSimpleName()));
    }
    return new DynamicBuffer<>(store, header, element, null, 0, null);
  }

  /** Frees a list. Using it afterwards throws. */
  public void close(NativeListRef<?> ref) {
    store.guard.checkOwner();
    store.lists.close(ref.handle());
  }
}

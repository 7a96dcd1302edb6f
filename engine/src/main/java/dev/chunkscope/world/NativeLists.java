package dev.chunkscope.world;

import dev.chunkscope.component.NativeListRef;
import dev.chunkscope.internal.store.Cells;
import dev.chunkscope.internal.store.ListTable;
import dev.chunkscope.internal.store.Store;
import dev.chunkscope.internal.store.StoredType;

/**
 * A world's native lists: growable off-heap arrays that components refer to through a {@link
 * NativeListRef} field. No entity owns one. Clones share it, and its maker closes it.
 */
public final class NativeLists {
  private final World world;
  private final Store store;

  NativeLists(World world) {
    this.world = world;
    store = world.store;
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
    ListTable.Entry list = world.lookups.list(ref.handle(), element);
    return HotType.forView(element).view(world.lookups.buffers, 0, list);
  }

  /** Frees a list. Using it afterwards throws. */
  public void close(NativeListRef<?> ref) {
    store.guard.checkOwner();
    store.lists.close(ref.handle());
  }
}

package dev.chunkscope.internal.store;

import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Consumer;

/** A world's native lists. Each is a buffer with no inline room, and a header in a heap block. */
public final class ListTable {
  private record Entry(int headerBlock, BufferHeader header) {}

  private final Buffers buffers;

  /** Handles are never reused, so that a stale one cannot reach a newer list. */
  private final SortedMap<Long, Entry> lists = new TreeMap<>();

  private final Set<BufferHeader> open = Collections.newSetFromMap(new IdentityHashMap<>());

  public long lastHandle;

  ListTable(Buffers buffers) {
    this.buffers = buffers;
  }

  /** Makes an empty list under a handle that is not in use. */
  public BufferHeader create(long handle, StoredType element) {
    int block = buffers.heap.allocate(BufferHeader.BYTES);
    BufferHeader header = new BufferHeader(buffers.heap.get(block), 0, element, 0);
    header.reset();
    lists.put(handle, new Entry(block, header));
    open.add(header);
    return header;
  }

  /** Puts a new list under a list's handle or, if filling it throws, changes nothing. */
  public void replace(long handle, StoredType element, Consumer<BufferHeader> fill) {
    long spare = lastHandle + 1;
    BufferHeader header = create(spare, element);
    try {
      fill.accept(header);
      lists.put(spare, lists.put(handle, entry(spare)));
    } finally {
      close(spare);
    }
  }

  /** Whether this very header still belongs to a list. Its bytes may have gone to another. */
  public boolean owns(BufferHeader header) {
    return open.contains(header);
  }

  public BufferHeader get(long handle) {
    return entry(handle).header();
  }

  public void close(long handle) {
    Entry entry = entry(handle);
    buffers.release(entry.header());
    buffers.heap.free(entry.headerBlock());
    lists.remove(handle);
    open.remove(entry.header());
  }

  public Set<Long> handles() {
    return lists.keySet();
  }

  private Entry entry(long handle) {
    Entry entry = lists.get(handle);
    if (entry == null) {
      throw new IllegalArgumentException(
          "Native list %s was closed, or never made in this world. Drop references to a list when you close it."
              .formatted(handle));
    }
    return entry;
  }
}

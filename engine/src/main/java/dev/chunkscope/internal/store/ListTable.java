package dev.chunkscope.internal.store;

import java.util.Arrays;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A world's native lists. Each is a buffer with no inline room, and a header in a heap block. */
public final class ListTable {
  /** One list. */
  public static final class Entry {
    public final BufferHeader header;
    private final int headerBlock;
    private long handle;

    /** Once it is closed, the bytes of its header may go to another. */
    public boolean closed;

    private Entry(int headerBlock, BufferHeader header) {
      this.headerBlock = headerBlock;
      this.header = header;
    }
  }

  private final Buffers buffers;

  /** Handles are never reused, so that a stale one cannot reach a newer list. */
  private final SortedMap<Long, Entry> lists = new TreeMap<>();

  /** The list last found under each remainder of a handle. Finding it again boxes no key. */
  private @Nullable Entry[] found = new Entry[16];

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
    if (lists.size() > found.length) {
      found = new Entry[found.length * 4];
    }
    return header;
  }

  /** Puts a new list under a list's handle or, if filling it throws, changes nothing. */
  public void replace(long handle, StoredType element, Consumer<BufferHeader> fill) {
    long spare = lastHandle + 1;
    BufferHeader header = create(spare, element);
    try {
      fill.accept(header);
      lists.put(spare, lists.put(handle, entry(spare)));
      Arrays.fill(found, null);
    } finally {
      close(spare);
    }
  }

  public BufferHeader get(long handle) {
    return entry(handle).header;
  }

  public void close(long handle) {
    Entry entry = entry(handle);
    buffers.release(entry.header);
    buffers.heap.free(entry.headerBlock);
    lists.remove(handle);
    entry.closed = true;
  }

  public Set<Long> handles() {
    return lists.keySet();
  }

  /** The open list with a handle. */
  public Entry entry(long handle) {
    int at = (int) handle & (found.length - 1);
    Entry entry = found[at];
    if (entry == null || entry.handle != handle || entry.closed) {
      entry = lookUp(handle);
      entry.handle = handle;
      found[at] = entry;
    }
    return entry;
  }

  private Entry lookUp(long handle) {
    Entry entry = lists.get(handle);
    if (entry == null) {
      throw new IllegalArgumentException(
          "Native list %s was closed, or never made in this world. Drop references to a list when you close it."
              .formatted(handle));
    }
    return entry;
  }
}

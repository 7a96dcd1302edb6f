package dev.chunkscope.snapshot;

import dev.chunkscope.internal.store.BufferHeader;
import dev.chunkscope.internal.store.Store;
import java.io.IOException;

/** One buffer or native list: its length, its capacity if it has spilled, and its elements. */
final class BufferContents {
  private static final int INLINE = -1;

  private BufferContents() {}

  static void write(BlockWriter out, Store store, BufferHeader buffer) throws IOException {
    out.putInt(buffer.length());
    out.putInt(buffer.spilled() ? buffer.capacity() : INLINE);
    long bytes = (long) buffer.length() * buffer.type().size;
    out.put(store.buffers.elements(buffer), buffer.offsetOf(0), bytes);
  }

  static void read(BlockReader in, Store store, BufferHeader empty) throws IOException {
    int length = in.getCount(empty.type().size);
    int capacity = in.getInt();
    in.check(
        length <= (capacity == INLINE ? empty.inline() : capacity),
        "a buffer is longer than its capacity");
    if (capacity != INLINE) {
      store.buffers.moveToHeap(empty, capacity);
    }
    in.get(store.buffers.elements(empty), empty.offsetOf(0), (long) length * empty.type().size);
    empty.setLength(length);
  }
}

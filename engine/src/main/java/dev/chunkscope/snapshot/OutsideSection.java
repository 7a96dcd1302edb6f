package dev.chunkscope.snapshot;

import dev.chunkscope.internal.store.BlobTable;
import dev.chunkscope.internal.store.Store;
import java.io.IOException;

/** Blobs and native lists, under their handles. */
final class OutsideSection {
  private OutsideSection() {}

  static void write(BlockWriter out, Store store, TypeTable types) throws IOException {
    out.section(Section.BLOBS);
    out.putLong(store.blobs.lastHandle);
    out.putInt(store.blobs.count());
    for (long handle : store.blobs.handles()) {
      out.putLong(handle);
      out.putText(store.blobs.get(handle).signature);
      out.putBytes(store.blobs.get(handle).packed);
    }
    out.section(Section.LISTS);
    out.putLong(store.lists.lastHandle);
    out.putInt(store.lists.handles().size());
    for (long handle : store.lists.handles()) {
      out.putLong(handle);
      types.putType(out, store.lists.get(handle).type());
      BufferContents.write(out, store, store.lists.get(handle));
    }
  }

  static void read(BlockReader in, Store store, TypeTable types) throws IOException {
    in.section(Section.BLOBS);
    store.blobs.lastHandle = in.getLong();
    long handle = 0;
    for (int left = in.getCount(16); left > 0; left--) {
      handle = nextHandle(in, handle, store.blobs.lastHandle);
      store.blobs.put(handle, new BlobTable.Blob(in.getText(), in.getBytes()));
    }
    in.section(Section.LISTS);
    store.lists.lastHandle = in.getLong();
    handle = 0;
    for (int left = in.getCount(20); left > 0; left--) {
      handle = nextHandle(in, handle, store.lists.lastHandle);
      BufferContents.read(in, store, store.lists.create(handle, types.getType(in)));
    }
  }

  private static long nextHandle(BlockReader in, long previous, long last) throws IOException {
    long handle = in.getLong();
    in.check(handle > previous && handle <= last, "its handles are repeated or out of order");
    return handle;
  }
}

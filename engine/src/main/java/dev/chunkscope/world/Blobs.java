package dev.chunkscope.world;

import dev.chunkscope.component.BlobRef;
import dev.chunkscope.internal.blob.BlobFormat;
import dev.chunkscope.internal.migration.BlobConversion;
import dev.chunkscope.internal.store.BlobTable;
import dev.chunkscope.internal.store.Store;

/**
 * A world's blobs: immutable packed data that many entities share through a {@link BlobRef} field.
 *
 * <p>A blob is a record of primitives, enums, strings, lists, arrays and other such records. It
 * lives until it or its world is closed.
 */
public final class Blobs {
  private final Store store;

  Blobs(Store store) {
    this.store = store;
  }

  /** Packs a copy of a record into a new blob. */
  public <T extends Record> BlobRef<T> create(T value) {
    store.guard.checkOwner();
    BlobFormat format = BlobFormat.of(value.getClass());
    long handle = store.blobs.lastHandle + 1;
    store.blobs.put(handle, new BlobTable.Blob(format.signature(), format.pack(value)));
    store.blobs.lastHandle = handle;
    return new BlobRef<>(handle);
  }

  /**
   * Reads a blob, from any thread. A record with lists is unpacked once. One with arrays is
   * unpacked for each call, since a reader could change them.
   */
  public <T extends Record> T read(BlobRef<T> ref, Class<T> type) {
    store.guard.checkOpen();
    BlobTable.Blob blob = store.blobs.get(ref.handle());
    Record known = blob.unpacked;
    if (type.isInstance(known)) {
      return type.cast(known);
    }
    BlobFormat format = BlobFormat.of(type);
    byte[] packed =
        format.signature().equals(blob.signature)
            ? blob.packed
            : BlobConversion.convert(ref.handle(), blob.packed, blob.signature, format.signature());
    T value = type.cast(format.unpack(packed));
    if (format.immutable()) {
      blob.unpacked = value;
    }
    return value;
  }

  /** Frees a blob. Reading it afterwards throws. */
  public void close(BlobRef<?> ref) {
    store.guard.checkOwner();
    store.blobs.close(ref.handle());
  }
}

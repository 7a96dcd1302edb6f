package dev.chunkscope.internal.store;

import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** A world's blobs. The owner makes and closes them, and any thread reads them. */
public final class BlobTable {
  /** Packed data that never changes. */
  public static final class Blob {
    /** The record's name and fields, by which a changed record is refused. */
    public final String signature;

    public final byte[] packed;

    /** Kept after the first read, if it is immutable all the way down. */
    public volatile @Nullable Record unpacked;

    public Blob(String signature, byte[] packed) {
      this.signature = signature;
      this.packed = packed;
    }
  }

  private final Memory memory;
  private final Map<Long, Blob> blobs = new ConcurrentHashMap<>();
  private long bytes;

  /** Handles are never reused, so that a stale one cannot reach a newer blob. */
  public long lastHandle;

  BlobTable(Memory memory) {
    this.memory = memory;
  }

  public void put(long handle, Blob blob) {
    memory.chargeBesideChunks(blob.packed.length);
    bytes += blob.packed.length;
    blobs.put(handle, blob);
  }

  public Blob get(long handle) {
    Blob blob = blobs.get(handle);
    if (blob == null) {
      throw new IllegalArgumentException(
          "Blob %s was closed, or never made in this world. Close a blob only when nothing refers to it."
              .formatted(handle));
    }
    return blob;
  }

  public void close(long handle) {
    int size = get(handle).packed.length;
    blobs.remove(handle);
    bytes -= size;
    memory.refund(size);
  }

  void close() {
    blobs.clear();
  }

  public List<Long> handles() {
    return blobs.keySet().stream().sorted().toList();
  }

  public int count() {
    return blobs.size();
  }

  public long bytes() {
    return bytes;
  }
}

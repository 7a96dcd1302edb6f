package dev.chunkscope.census.build;

import dev.chunkscope.census.OutsideMemory;
import java.util.List;

/**
 * What a world holds besides its chunks in use and its heap buffers.
 *
 * @param blobUses the blobs of which it is known what refers to them, largest first
 */
public record OutsideMemoryData(
    long blobs,
    long blobBytes,
    long nativeLists,
    long nativeListBytes,
    long pooledChunks,
    List<BlobUse> blobUses)
    implements OutsideMemory {
  public static final OutsideMemoryData NONE = new OutsideMemoryData(0, 0, 0, 0, 0);

  /**
   * The blobs that just these types refer to. No blob is in two.
   *
   * @param types their full names, in order
   */
  public record BlobUse(List<String> types, long blobs, long bytes) {
    public BlobUse {
      types = List.copyOf(types);
    }
  }

  public OutsideMemoryData {
    blobUses = List.copyOf(blobUses);
  }

  /** For a source that does not tell what refers to its blobs. */
  public OutsideMemoryData(
      long blobs, long blobBytes, long nativeLists, long nativeListBytes, long pooledChunks) {
    this(blobs, blobBytes, nativeLists, nativeListBytes, pooledChunks, List.of());
  }

  /** The class behind the interface. */
  public static OutsideMemoryData from(OutsideMemory memory) {
    return (OutsideMemoryData) memory;
  }
}

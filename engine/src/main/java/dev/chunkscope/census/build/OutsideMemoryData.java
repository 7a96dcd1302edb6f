package dev.chunkscope.census.build;

import dev.chunkscope.census.OutsideMemory;

/** What a world holds besides its chunks in use and its heap buffers. */
public record OutsideMemoryData(
    long blobs, long blobBytes, long nativeLists, long nativeListBytes, long pooledChunks)
    implements OutsideMemory {

  public static final OutsideMemoryData NONE = new OutsideMemoryData(0, 0, 0, 0, 0);
}

package dev.chunkscope.census;

import dev.chunkscope.census.build.OutsideMemoryData;

/** What a world holds besides its chunks in use and its heap buffers. */
public sealed interface OutsideMemory permits OutsideMemoryData {
  /** The number of blobs. */
  long blobs();

  /** The bytes of all blobs. */
  long blobBytes();

  /** The number of native lists. */
  long nativeLists();

  /** Capacity × element size, over the native lists. */
  long nativeListBytes();

  /** Chunks that were freed, and are kept for reuse. */
  long pooledChunks();
}

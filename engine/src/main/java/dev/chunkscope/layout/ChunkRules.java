package dev.chunkscope.layout;

/**
 * The constants from which an engine's chunk layouts follow.
 *
 * @param chunkBytes the size of a chunk, header included
 * @param headerBytes the bytes before the first column
 * @param columnAlignment every column takes a multiple of this many bytes
 * @param entityIdBytes the size of one entry of the entity id column
 * @param maxEntities the cap on a chunk's capacity; {@link #NO_CAP} where there is none
 * @param bufferPolicy how dynamic buffers grow
 */
public record ChunkRules(
    int chunkBytes,
    int headerBytes,
    int columnAlignment,
    int entityIdBytes,
    int maxEntities,
    BufferPolicy bufferPolicy) {

  /** As a maximum per chunk: only the bytes limit the capacity. */
  public static final int NO_CAP = Integer.MAX_VALUE;

  /** The rules of this engine, and of Unity Entities 1.x. */
  public static final ChunkRules STANDARD =
      new ChunkRules(16_384, 64, 64, 8, 128, BufferPolicy.DOUBLING);

  /** Refuses rules under which no chunk could hold anything. */
  public ChunkRules {
    if (headerBytes < 0 || chunkBytes <= headerBytes) {
      throw new IllegalArgumentException("A chunk must be larger than its header.");
    }
    if (columnAlignment < 1 || entityIdBytes < 0 || maxEntities < 1) {
      throw new IllegalArgumentException(
          "Column alignment and the entity cap must be 1 or more, and the id size 0 or more.");
    }
  }

  /** The bytes of a chunk that columns can take. */
  public int bodyBytes() {
    return chunkBytes - headerBytes;
  }

  /** These rules with another cap on capacity. */
  public ChunkRules withMaxEntities(int cap) {
    return new ChunkRules(
        chunkBytes, headerBytes, columnAlignment, entityIdBytes, cap, bufferPolicy);
  }

  /** These rules with another buffer policy. */
  public ChunkRules withBufferPolicy(BufferPolicy policy) {
    return new ChunkRules(
        chunkBytes, headerBytes, columnAlignment, entityIdBytes, maxEntities, policy);
  }

  /**
   * Lays a chunk out.
   *
   * @param maxPerChunk the smallest maximum that any of the types declares, or {@link #NO_CAP}
   * @param columnSizes bytes per entity of each column after the entity id; zeros take no space
   */
  public ChunkLayout layOut(int maxPerChunk, int... columnSizes) {
    return new ChunkLayout(this, Math.min(maxEntities, maxPerChunk), columnSizes.clone());
  }
}

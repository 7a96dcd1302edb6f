package dev.chunkscope.layout;

/**
 * Where the columns of one archetype lie in a chunk, and how many entities they hold. Columns are
 * numbered as they were given; the entity id column comes before them all and has no number.
 */
public final class ChunkLayout {
  private final ChunkRules rules;
  private final int[] sizes;
  private final int[] offsets;
  private final long entityBytes;
  private final int capacity;

  ChunkLayout(ChunkRules rules, int cap, int[] sizes) {
    this.rules = rules;
    this.sizes = sizes;
    long sum = rules.entityIdBytes();
    for (int size : sizes) {
      if (size < 0) {
        throw new IllegalArgumentException("A column cannot take " + size + " bytes per entity.");
      }
      sum += size;
    }
    entityBytes = sum;
    capacity = largestFit((int) Math.min(cap, rules.bodyBytes() / Math.max(1, sum)));
    offsets = new int[sizes.length];
    int offset = rules.headerBytes() + idColumnBytes();
    for (int column = 0; column < sizes.length; column++) {
      offsets[column] = offset;
      offset += columnBytes(column);
    }
  }

  /** Division gives only an upper bound, because every column is padded. */
  private int largestFit(int upperBound) {
    int low = 0;
    int high = upperBound;
    if (bodyBytesFor(high) <= rules.bodyBytes()) {
      return high;
    }
    while (high - low > 1) {
      int middle = (low + high) >>> 1;
      if (bodyBytesFor(middle) <= rules.bodyBytes()) {
        low = middle;
      } else {
        high = middle;
      }
    }
    return low;
  }

  /** The entities that one chunk holds; 0 if not even one fits. */
  public int capacity() {
    return capacity;
  }

  /** The bytes of one entity, its id included. */
  public long entityBytes() {
    return entityBytes;
  }

  /** The number of columns after the entity id. */
  public int columns() {
    return sizes.length;
  }

  /** A column's bytes per entity. */
  public int size(int column) {
    return sizes[column];
  }

  /** Where a column starts, counted from the start of the chunk. */
  public int offset(int column) {
    return offsets[column];
  }

  /** The bytes that a column takes, padding included. */
  public int columnBytes(int column) {
    return (int) padded(sizes[column], capacity);
  }

  /** The bytes that the entity id column takes, padding included. */
  public int idColumnBytes() {
    return (int) padded(rules.entityIdBytes(), capacity);
  }

  /** The bytes after the last column, which nothing can use. */
  public int tailBytes() {
    return (int) (rules.bodyBytes() - bodyBytesFor(capacity));
  }

  /** The bytes that the padded columns would take for this many entities. */
  public long bodyBytesFor(int entities) {
    long total = padded(rules.entityIdBytes(), entities);
    for (int size : sizes) {
      total += padded(size, entities);
    }
    return total;
  }

  private long padded(int size, int entities) {
    int alignment = rules.columnAlignment();
    return Math.ceilDiv((long) size * entities, alignment) * alignment;
  }
}

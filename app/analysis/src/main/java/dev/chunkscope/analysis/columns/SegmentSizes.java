package dev.chunkscope.analysis.columns;

import dev.chunkscope.census.ArchetypeInfo;
import java.util.Arrays;

/**
 * How many segments have each number of entities, which is all that their count of chunks needs.
 */
public final class SegmentSizes {
  private final long[] entities;
  private final int[] segments;
  private int distinct;

  /** Takes over an array with the entities of each segment. */
  public SegmentSizes(long[] entitiesBySegment) {
    Arrays.sort(entitiesBySegment);
    entities = entitiesBySegment;
    segments = new int[entities.length];
    for (int i = 0; i < entities.length; i++) {
      if (distinct == 0 || entities[distinct - 1] != entities[i]) {
        entities[distinct++] = entities[i];
      }
      segments[distinct - 1]++;
    }
  }

  /** The segments of an archetype, which must be known. */
  public static SegmentSizes of(ArchetypeInfo archetype) {
    long[] entities = new long[archetype.segments().getAsInt()];
    Arrays.setAll(entities, archetype::entitiesInSegment);
    return new SegmentSizes(entities);
  }

  /** The chunks that they take with no holes. */
  public long chunks(int capacity) {
    long chunks = 0;
    for (int i = 0; i < distinct; i++) {
      chunks += Math.ceilDiv(entities[i], capacity) * segments[i];
    }
    return chunks;
  }
}

package dev.chunkscope.analysis.whatif;

import dev.chunkscope.census.ArchetypeInfo;
import dev.chunkscope.census.BufferLengths;
import dev.chunkscope.census.build.ArchetypeBuilder;
import dev.chunkscope.layout.ChunkRules;

/** Lays counted entities into chunks. Spills are spread evenly over them. */
final class Packing {
  private final ArchetypeBuilder archetype;
  private final int capacity;
  private final SegmentCounts segments;

  /** By segment, the entities that have no chunk yet. */
  private final long[] waiting;

  private long entitiesLeft;
  private long spillsLeft;

  Packing(ArchetypeBuilder archetype, int capacity, SegmentCounts segments, long spills) {
    this.archetype = archetype;
    this.capacity = capacity;
    this.segments = segments;
    waiting = new long[segments.size()];
    for (int segment = 0; segment < waiting.length; segment++) {
      waiting[segment] = segments.entitiesIn(segment);
      entitiesLeft += waiting[segment];
    }
    spillsLeft = spills;
  }

  /** Closes an archetype's holes. Entities only move, so their buffers stay as they are. */
  static ArchetypeInfo compact(ChunkRules rules, ArchetypeInfo archetype) {
    int capacity = archetype.capacity().getAsInt();
    ArchetypeBuilder compacted = new ArchetypeBuilder(rules, archetype.types()).capacity(capacity);
    new Packing(
            compacted, capacity, SegmentCounts.of(archetype), archetype.totals().spilledBuffers())
        .addChunksForTheRest();
    archetype.buffers().forEach(compacted::buffers);
    long attributed = archetype.buffers().stream().mapToLong(BufferLengths::heapBytes).sum();
    return compacted
        .unattributedHeapBytes(archetype.totals().heapBufferBytes() - attributed)
        .build();
  }

  /**
   * Keeps the chunks of an archetype with the first segments. New entities fill their free slots.
   */
  void keepChunksOf(ArchetypeInfo home) {
    long[] arriving = new long[home.segments().getAsInt()];
    for (int segment = 0; segment < arriving.length; segment++) {
      arriving[segment] = waiting[segment] - home.entitiesInSegment(segment);
    }
    for (int chunk = 0; chunk < home.chunks(); chunk++) {
      int segment = home.segmentOf(chunk);
      int arrive = (int) Math.min(arriving[segment], capacity - home.entitiesIn(chunk));
      arriving[segment] -= arrive;
      addChunk(segment, home.entitiesIn(chunk) + arrive);
    }
  }

  /** Adds full chunks and a last one for each segment. */
  void addChunksForTheRest() {
    for (int segment = 0; segment < waiting.length; segment++) {
      while (waiting[segment] > 0) {
        addChunk(segment, (int) Math.min(waiting[segment], capacity));
      }
    }
  }

  private void addChunk(int segment, int entities) {
    int spills = (int) (spillsLeft * entities / entitiesLeft);
    archetype.chunk(entities, spills, segments.valuesOf(segment));
    waiting[segment] -= entities;
    spillsLeft -= spills;
    entitiesLeft -= entities;
  }
}

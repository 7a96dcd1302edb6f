package dev.chunkscope.analysis.whatif;

import dev.chunkscope.census.ArchetypeInfo;
import dev.chunkscope.census.BufferLengths;
import dev.chunkscope.census.build.ArchetypeBuilder;
import dev.chunkscope.layout.ChunkRules;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Lays counted entities into chunks. Spills are spread evenly over them. */
final class Packing {
  private final ArchetypeBuilder archetype;
  private final int capacity;
  private final List<List<Integer>> segmentValues;

  /** By segment, the entities that have no chunk yet. */
  private final long[] waiting;

  private long entitiesLeft;
  private long spillsLeft;

  Packing(
      ArchetypeBuilder archetype, int capacity, Map<List<Integer>, Long> segments, long spills) {
    this.archetype = archetype;
    this.capacity = capacity;
    segmentValues = List.copyOf(segments.keySet());
    waiting = segments.values().stream().mapToLong(Long::longValue).toArray();
    for (long entities : waiting) {
      entitiesLeft += entities;
    }
    spillsLeft = spills;
  }

  /** Closes an archetype's holes. Entities only move, so their buffers stay as they are. */
  static ArchetypeInfo compact(ChunkRules rules, ArchetypeInfo archetype) {
    int capacity = archetype.capacity().getAsInt();
    Map<List<Integer>, Long> segments = new LinkedHashMap<>();
    for (int segment = 0; segment < archetype.segments().getAsInt(); segment++) {
      segments.put(archetype.sharedValuesOf(segment), archetype.entitiesInSegment(segment));
    }
    ArchetypeBuilder compacted = new ArchetypeBuilder(rules, archetype.types()).capacity(capacity);
    new Packing(compacted, capacity, segments, archetype.totals().spilledBuffers())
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
    archetype.chunk(entities, spills, segmentValues.get(segment));
    waiting[segment] -= entities;
    spillsLeft -= spills;
    entitiesLeft -= entities;
  }
}

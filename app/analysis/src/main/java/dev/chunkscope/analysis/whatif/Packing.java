package dev.chunkscope.analysis.whatif;

import dev.chunkscope.census.ArchetypeInfo;
import dev.chunkscope.census.BufferLengths;
import dev.chunkscope.census.build.ArchetypeBuilder;
import dev.chunkscope.layout.ChunkRules;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Lays counted entities into chunks, with no holes. */
final class Packing {
  private Packing() {}

  /** Adds full chunks and a last one for each segment. Spills are spread evenly over them. */
  static void fill(
      ArchetypeBuilder archetype, int capacity, Map<List<Integer>, Long> segments, long spills) {
    long entitiesLeft = segments.values().stream().mapToLong(Long::longValue).sum();
    long spillsLeft = spills;
    for (Map.Entry<List<Integer>, Long> segment : segments.entrySet()) {
      for (long left = segment.getValue(); left > 0; left -= capacity) {
        int entities = (int) Math.min(left, capacity);
        int share = (int) (spillsLeft * entities / entitiesLeft);
        archetype.chunk(entities, share, segment.getKey());
        spillsLeft -= share;
        entitiesLeft -= entities;
      }
    }
  }

  /** Closes an archetype's holes. Entities only move, so their buffers stay as they are. */
  static ArchetypeInfo compact(ChunkRules rules, ArchetypeInfo archetype) {
    int capacity = archetype.capacity().getAsInt();
    Map<List<Integer>, Long> segments = new LinkedHashMap<>();
    for (int segment = 0; segment < archetype.segments().getAsInt(); segment++) {
      segments.put(archetype.sharedValuesOf(segment), archetype.entitiesInSegment(segment));
    }
    ArchetypeBuilder compacted = new ArchetypeBuilder(rules, archetype.types()).capacity(capacity);
    fill(compacted, capacity, segments, archetype.totals().spilledBuffers());
    archetype.buffers().forEach(compacted::buffers);
    long attributed = archetype.buffers().stream().mapToLong(BufferLengths::heapBytes).sum();
    return compacted
        .unattributedHeapBytes(archetype.totals().heapBufferBytes() - attributed)
        .build();
  }
}

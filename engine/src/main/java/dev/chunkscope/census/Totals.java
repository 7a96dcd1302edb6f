package dev.chunkscope.census;

import dev.chunkscope.census.build.TotalsData;
import java.util.Collection;
import java.util.OptionalLong;

/** The figures of one or more archetypes. A sum is unknown if any of its parts is. */
public sealed interface Totals permits TotalsData {
  /** Adds these archetypes up. */
  static Totals of(Collection<? extends ArchetypeInfo> archetypes) {
    return TotalsData.sum(archetypes);
  }

  /** The archetypes that were added up. */
  long archetypes();

  /** The number of entities. */
  long entities();

  /** The number of chunks. */
  long chunks();

  /** Chunks × chunk size. */
  long allocatedBytes();

  /** Entities × entity bytes. */
  OptionalLong usedBytes();

  /** Chunks × capacity − entities. */
  OptionalLong unusedSlots();

  /** Unused slots × entity bytes: the figure that Unity calls Unused. */
  OptionalLong unusedBytes();

  /** Allocated − used − unused: headers, padding, and what the cap on capacity strands. */
  OptionalLong overheadBytes();

  /** The chunks that exist only because entities with different shared values cannot mix. */
  OptionalLong sharedSplitChunks();

  /** The chunks that compacting would free. */
  OptionalLong holeChunks();

  /** The buffers whose elements are on the heap. */
  long spilledBuffers();

  /** The spilled buffers whose length would fit inline again. */
  OptionalLong strandedBuffers();

  /** Capacity × element size, over the spilled buffers. */
  long heapBufferBytes();

  /** One part of the allocated bytes. Unlike the figures above, the parts add up to the whole. */
  long bytesOf(BytePart part);
}

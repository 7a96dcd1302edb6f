package dev.chunkscope.census.build;

import dev.chunkscope.census.ArchetypeInfo;
import dev.chunkscope.census.BufferLengths;
import dev.chunkscope.census.Specimen;
import dev.chunkscope.census.TypeInfo;
import dev.chunkscope.layout.ChunkLayout;
import dev.chunkscope.layout.ChunkRules;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/** Collects an archetype's chunks, in storage order. */
public final class ArchetypeBuilder {
  final ArchetypeShape shape;
  final Map<List<Integer>, Integer> segments = new LinkedHashMap<>();
  final List<BufferLengths> buffers = new ArrayList<>(0);
  OptionalInt capacity;
  boolean segmentsKnown = true;
  long unattributedHeapBytes;
  @Nullable Specimen firstEntity;

  /** Entities, segment and spills of each chunk, one chunk after another. */
  int[] chunkFigures = new int[ArchetypeData.FIGURES_PER_CHUNK];

  int chunks;

  public ArchetypeBuilder(ArchetypeShape shape) {
    this.shape = shape;
    capacity = shape.layout().stream().mapToInt(ChunkLayout::capacity).findAny();
  }

  /** Starts an archetype of these types. Those that take space must be in column order. */
  public ArchetypeBuilder(ChunkRules rules, List<? extends TypeInfo> types) {
    this(new ArchetypeShape(rules, types));
  }

  /** Sets the capacity that the source states, in place of the one that the sizes give. */
  public ArchetypeBuilder capacity(int stated) {
    capacity = OptionalInt.of(stated);
    return this;
  }

  /** Says that the source cannot tell which chunks have the same shared values. */
  public ArchetypeBuilder unknownSegments() {
    segmentsKnown = false;
    return this;
  }

  /**
   * Adds a chunk.
   *
   * @param sharedValues the ids of its values, one for each shared type, in their order
   */
  public ArchetypeBuilder chunk(int entities, int spills, List<Integer> sharedValues) {
    if (segmentsKnown && sharedValues.size() != shape.sharedTypes.size()) {
      throw new IllegalArgumentException("A chunk needs one value for each shared type.");
    }
    int at = chunks++ * ArchetypeData.FIGURES_PER_CHUNK;
    if (at == chunkFigures.length) {
      chunkFigures = Arrays.copyOf(chunkFigures, 2 * at);
    }
    chunkFigures[at] = entities;
    chunkFigures[at + 1] =
        segments.computeIfAbsent(List.copyOf(sharedValues), _ -> segments.size());
    chunkFigures[at + 2] = spills;
    return this;
  }

  /** Adds the lengths of one buffer type. */
  public ArchetypeBuilder buffers(BufferLengths lengths) {
    buffers.add(lengths);
    return this;
  }

  /** Adds heap bytes of spilled buffers whose type is not known. */
  public ArchetypeBuilder unattributedHeapBytes(long bytes) {
    unattributedHeapBytes += bytes;
    return this;
  }

  /** Describes the first entity of the first chunk. */
  public ArchetypeBuilder firstEntity(Specimen entity) {
    firstEntity = entity;
    return this;
  }

  /**
   * Works out the figures.
   *
   * @throws IllegalArgumentException if no entity fits, or a chunk is empty or over capacity
   */
  public ArchetypeInfo build() {
    if (capacity.orElse(1) < 1) {
      throw new IllegalArgumentException(
          shape.layout().isPresent() ? shape.whyNothingFits() : "A capacity must be 1 or more.");
    }
    return new ArchetypeData(this);
  }
}

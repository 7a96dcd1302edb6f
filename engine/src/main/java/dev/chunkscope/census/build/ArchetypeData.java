package dev.chunkscope.census.build;

import dev.chunkscope.census.ArchetypeInfo;
import dev.chunkscope.census.BufferLengths;
import dev.chunkscope.census.Specimen;
import dev.chunkscope.census.Totals;
import dev.chunkscope.census.TypeInfo;
import dev.chunkscope.layout.ChunkLayout;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/** An archetype's chunks in primitive arrays. Made by {@link ArchetypeBuilder}. */
public final class ArchetypeData implements ArchetypeInfo {
  static final int FIGURES_PER_CHUNK = 3;

  private final ArchetypeShape shape;
  private final OptionalInt capacity;
  private final int[] chunkFigures;
  private final long @Nullable [] segmentEntities;
  private final List<List<Integer>> segmentValues;
  private final List<BufferLengths> buffers;
  private final @Nullable Specimen firstEntity;
  private final long entities;
  private final Totals totals;

  ArchetypeData(ArchetypeBuilder from) {
    shape = from.shape;
    capacity = from.capacity;
    chunkFigures = Arrays.copyOf(from.chunkFigures, from.chunks * FIGURES_PER_CHUNK);
    segmentValues = List.copyOf(from.segments.keySet());
    buffers = List.copyOf(from.buffers);
    firstEntity = from.firstEntity;
    long[] perSegment = new long[segmentValues.size()];
    long sum = 0;
    for (int chunk = 0; chunk < from.chunks; chunk++) {
      int count = chunkFigures[chunk * FIGURES_PER_CHUNK];
      if (count < 1 || count > capacity.orElse(count)) {
        throw new IllegalArgumentException(
            "Chunk %s holds %s entities, which is none or more than its capacity."
                .formatted(chunk, count));
      }
      perSegment[chunkFigures[chunk * FIGURES_PER_CHUNK + 1]] += count;
      sum += count;
    }
    entities = sum;
    segmentEntities = from.segmentsKnown ? perSegment : null;
    totals = TotalsData.of(this, shape.rules, from.unattributedHeapBytes);
  }

  @Override
  public String id() {
    return shape.id();
  }

  @Override
  public List<TypeInfo> types() {
    return shape.types;
  }

  @Override
  public List<TypeInfo> sharedTypes() {
    return shape.sharedTypes;
  }

  @Override
  public boolean isPrefab() {
    return shape.has(Role.PREFAB);
  }

  @Override
  public boolean isMeta() {
    return shape.has(Role.CHUNK_HEADER);
  }

  @Override
  public Optional<ChunkLayout> layout() {
    return shape.layout();
  }

  @Override
  public OptionalInt capacity() {
    return capacity;
  }

  @Override
  public OptionalInt entityBytes() {
    return layout()
        .map(known -> OptionalInt.of(Math.toIntExact(known.entityBytes())))
        .orElse(OptionalInt.empty());
  }

  @Override
  public long entities() {
    return entities;
  }

  @Override
  public int chunks() {
    return chunkFigures.length / FIGURES_PER_CHUNK;
  }

  @Override
  public int entitiesIn(int chunk) {
    return chunkFigures[chunk * FIGURES_PER_CHUNK];
  }

  @Override
  public int spillsIn(int chunk) {
    return chunkFigures[chunk * FIGURES_PER_CHUNK + 2];
  }

  @Override
  public OptionalInt segments() {
    return segmentEntities == null ? OptionalInt.empty() : OptionalInt.of(segmentEntities.length);
  }

  @Override
  public int segmentOf(int chunk) {
    requireSegments();
    return chunkFigures[chunk * FIGURES_PER_CHUNK + 1];
  }

  @Override
  public long entitiesInSegment(int segment) {
    return requireSegments()[segment];
  }

  @Override
  public List<Integer> sharedValuesOf(int segment) {
    requireSegments();
    return segmentValues.get(segment);
  }

  private long[] requireSegments() {
    if (segmentEntities == null) {
      throw new IllegalStateException("The segments of archetype " + id() + " are not known.");
    }
    return segmentEntities;
  }

  @Override
  public List<BufferLengths> buffers() {
    return buffers;
  }

  @Override
  public Optional<Specimen> firstEntity() {
    return Optional.ofNullable(firstEntity);
  }

  @Override
  public Totals totals() {
    return totals;
  }

  @Override
  public String toString() {
    return types().stream().map(TypeInfo::name).toList() + " " + totals;
  }
}

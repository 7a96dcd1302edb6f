package dev.chunkscope.census;

import dev.chunkscope.census.build.ArchetypeData;
import dev.chunkscope.layout.ChunkLayout;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/**
 * One archetype and its chunks. Chunks are numbered from 0 in storage order. A <em>segment</em> is
 * the archetype with one combination of shared values; segments are numbered by their first chunk.
 */
public sealed interface ArchetypeInfo permits ArchetypeData {
  /** A hash of the types' names and kinds, the same in every run: 16 hex digits. */
  String id();

  /** The types, without the entity id. Those that take space are in column order. */
  List<TypeInfo> types();

  /** The shared types, in the order of {@link #sharedValuesOf}. */
  List<TypeInfo> sharedTypes();

  /** Whether its entities are prefabs. */
  boolean isPrefab();

  /** Whether its entities stand for other chunks, and hold their chunk components. */
  boolean isMeta();

  /** The chunk layout, with a column for each of {@link #types()}, if all their sizes are known. */
  Optional<ChunkLayout> layout();

  /** The entities that one chunk holds. */
  OptionalInt capacity();

  /** The bytes of one entity, its id included. */
  OptionalInt entityBytes();

  /** The number of entities. */
  long entities();

  /** The number of chunks. */
  int chunks();

  /** The entities in one chunk. */
  int entitiesIn(int chunk);

  /** The spilled buffers in one chunk. */
  int spillsIn(int chunk);

  /** The number of segments. Where that is unknown, the three methods about segments throw. */
  OptionalInt segments();

  /** The segment to which a chunk belongs. */
  int segmentOf(int chunk);

  /** The entities in one segment. */
  long entitiesInSegment(int segment);

  /** The ids of a segment's shared values, one for each of {@link #sharedTypes()}. */
  List<Integer> sharedValuesOf(int segment);

  /** The lengths of the buffers of each buffer type for which the source gives them. */
  List<BufferLengths> buffers();

  /** The first entity of the first chunk, if the source describes it. */
  Optional<Specimen> firstEntity();

  /** This archetype's figures. */
  Totals totals();
}

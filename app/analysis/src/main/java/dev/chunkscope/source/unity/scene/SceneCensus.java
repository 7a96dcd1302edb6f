package dev.chunkscope.source.unity.scene;

import dev.chunkscope.census.ArchetypeInfo;
import dev.chunkscope.census.BufferLengths;
import dev.chunkscope.census.Census;
import dev.chunkscope.census.build.ArchetypeBuilder;
import dev.chunkscope.census.build.BufferLengthsData;
import dev.chunkscope.census.build.BufferLengthsData.GroupData;
import dev.chunkscope.census.build.CensusBuilder;
import dev.chunkscope.input.Progress;
import dev.chunkscope.source.unity.file.EntitiesFile;
import dev.chunkscope.source.unity.file.StoredArchetype;
import dev.chunkscope.source.unity.file.StoredChunk;
import dev.chunkscope.source.unity.types.TypeCatalog;
import java.lang.foreign.MemorySegment;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/** Puts a file, and what is known of its types, together as a census. */
public final class SceneCensus {
  private final EntitiesFile file;
  private final TypeCatalog catalog;
  private final SceneTypes types;
  private final SceneLayouts layouts;
  private final SceneValues values;
  private final FirstEntities firstEntities;

  /**
   * Resolves the file's types, and checks them against its chunks.
   *
   * @param loggedNames by hash, for the types that neither the file nor the assemblies name
   */
  public SceneCensus(
      EntitiesFile file, Map<Long, String> loggedNames, TypeCatalog catalog, Progress progress) {
    this.file = file;
    this.catalog = catalog;
    types = new SceneTypes(file, loggedNames, catalog);
    layouts = new SceneLayouts(file, types, progress);
    values = new SceneValues(file.shared(), types, catalog);
    firstEntities = new FirstEntities(file, types, layouts, values);
  }

  /** The census, which no longer needs the file's bytes. The warnings join its notes. */
  public Census take(String name, List<String> warnings) {
    List<ArchetypeInfo> archetypes =
        IntStream.range(0, file.archetypes().size()).mapToObj(this::archetype).toList();
    return new CensusBuilder(name, file.format().rules())
        .archetypes(archetypes)
        .sharedValues(values.all())
        .outside(SceneBlobs.of(file, types, layouts))
        .values(Optional.of(SceneContents.of(file, layouts)))
        .baked(file.baked())
        .notes(SceneNotes.of(file.format(), archetypes, types, layouts, catalog))
        .notes(warnings)
        .build();
  }

  private ArchetypeInfo archetype(int index) {
    StoredArchetype stored = file.archetypes().get(index);
    Columns columns = layouts.of(index);
    ArchetypeBuilder archetype = new ArchetypeBuilder(columns.shape());
    stored.capacity().ifPresent(archetype::capacity);
    if (!types.slots().knows(index)) {
      archetype.unknownSegments();
    }
    for (int number = 0; number < stored.chunks().size(); number++) {
      StoredChunk chunk = stored.chunks().get(number);
      archetype.chunk(chunk.entities(), chunk.spills(), values.idsOf(index, number, columns));
      if (columns.shape().layout().isEmpty()) {
        archetype.unattributedHeapBytes(chunk.heapBytes());
      }
    }
    columns.buffers().forEach(column -> archetype.buffers(lengthsIn(stored, columns, column)));
    firstEntities.firstOf(index).ifPresent(archetype::firstEntity);
    return archetype.build();
  }

  private static BufferLengths lengthsIn(StoredArchetype archetype, Columns columns, int column) {
    Map<GroupData, Long> counts = new HashMap<>();
    int inline = columns.figures().get(column).inlineCapacity().orElseThrow();
    for (StoredChunk chunk : archetype.chunks()) {
      Map<Integer, MemorySegment> heap = chunk.heapBuffers();
      for (int slot = 0; slot < chunk.entities(); slot++) {
        StoredBuffer buffer = columns.bufferAt(chunk, heap, column, slot).orElseThrow();
        counts.merge(
            new GroupData(
                buffer.length(),
                buffer.spilled() ? buffer.capacity() : inline,
                buffer.spilled(),
                1),
            1L,
            Long::sum);
      }
    }
    List<BufferLengths.Group> groups = new ArrayList<>();
    counts.forEach(
        (one, count) ->
            groups.add(new GroupData(one.length(), one.capacity(), one.spilled(), count)));
    return new BufferLengthsData(columns.figures().get(column), groups);
  }
}

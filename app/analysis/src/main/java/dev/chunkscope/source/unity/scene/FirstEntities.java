package dev.chunkscope.source.unity.scene;

import dev.chunkscope.census.Specimen;
import dev.chunkscope.census.build.SpecimenData;
import dev.chunkscope.census.build.TypeData;
import dev.chunkscope.source.unity.file.EntitiesFile;
import dev.chunkscope.source.unity.file.LittleEndian;
import dev.chunkscope.source.unity.file.StoredChunk;
import java.lang.foreign.MemorySegment;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;

/** Describes an archetype's first entity, and the entities that Unity would clone with it. */
final class FirstEntities {

  private static final int ENTITY_BYTES = 8;

  private final EntitiesFile file;
  private final SceneTypes types;
  private final SceneLayouts layouts;
  private final SceneValues values;
  private final NavigableMap<Long, Place> chunksByFirstEntity = new TreeMap<>();

  private record Place(int archetype, int chunk, int slot) {}

  FirstEntities(EntitiesFile file, SceneTypes types, SceneLayouts layouts, SceneValues values) {
    this.file = file;
    this.types = types;
    this.layouts = layouts;
    this.values = values;
    for (int archetype = 0; archetype < file.archetypes().size(); archetype++) {
      List<StoredChunk> chunks = file.archetypes().get(archetype).chunks();
      for (int chunk = 0; chunk < chunks.size(); chunk++) {
        chunksByFirstEntity.put(chunks.get(chunk).firstEntity(), new Place(archetype, chunk, 0));
      }
    }
  }

  /** Empty if the archetype's shared values are in doubt. */
  Optional<Specimen> firstOf(int archetype) {
    Place first = new Place(archetype, 0, 0);
    return describe(first, linkedTo(first));
  }

  private Optional<Specimen> describe(Place place, Optional<List<Specimen>> linked) {
    if (!types.slots().knows(place.archetype)) {
      return Optional.empty();
    }
    Columns columns = layouts.of(place.archetype);
    Map<String, Integer> lengths = new HashMap<>();
    buffersOf(place).forEach((name, buffer) -> lengths.put(name, buffer.length()));
    return Optional.of(
        new SpecimenData(
            columns.shape().id(),
            values.idsOf(place.archetype, place.chunk, columns),
            lengths,
            linked));
  }

  private Optional<List<Specimen>> linkedTo(Place root) {
    if (layouts.of(root.archetype).shape().layout().isEmpty()) {
      return Optional.empty();
    }
    StoredBuffer group =
        layouts.of(root.archetype).figures().stream()
            .filter(TypeData::isLinkedEntityList)
            .findAny()
            .map(list -> buffersOf(root).get(list.name()))
            .orElse(null);
    if (group == null) {
      return Optional.of(List.of());
    }
    if (group.elements().byteSize() < (long) group.length() * ENTITY_BYTES) {
      return Optional.empty();
    }
    List<Specimen> linked = new ArrayList<>();
    Set<Place> seen = new HashSet<>(Set.of(root));
    for (long i = 0; i < group.length(); i++) {
      Optional<Place> member = placeOf(LittleEndian.i32(group.elements(), i * ENTITY_BYTES));
      if (member.isEmpty() || seen.add(member.get())) {
        // Unity clones one group, and does not follow its members' own.
        Optional<Specimen> child = member.flatMap(place -> describe(place, Optional.of(List.of())));
        if (child.isEmpty()) {
          return Optional.empty();
        }
        linked.add(child.get());
      }
    }
    return Optional.of(linked);
  }

  private Optional<Place> placeOf(int entityIndex) {
    long number = (long) entityIndex - file.format().firstEntityIndex();
    return Optional.ofNullable(chunksByFirstEntity.floorEntry(number))
        .filter(chunk -> number - chunk.getKey() < chunkAt(chunk.getValue()).entities())
        .map(
            chunk ->
                new Place(
                    chunk.getValue().archetype,
                    chunk.getValue().chunk,
                    (int) (number - chunk.getKey())));
  }

  private Map<String, StoredBuffer> buffersOf(Place place) {
    Columns columns = layouts.of(place.archetype);
    StoredChunk chunk = chunkAt(place);
    Map<Integer, MemorySegment> heap = chunk.heapBuffers();
    Map<String, StoredBuffer> buffers = new HashMap<>();
    for (int column : columns.buffers()) {
      buffers.put(
          columns.figures().get(column).name(),
          columns.bufferAt(chunk, heap, column, place.slot).orElseThrow());
    }
    return buffers;
  }

  private StoredChunk chunkAt(Place place) {
    return file.archetypes().get(place.archetype).chunks().get(place.chunk);
  }
}

package dev.chunkscope.source.sketch;

import dev.chunkscope.census.ArchetypeInfo;
import dev.chunkscope.census.BufferLengths;
import dev.chunkscope.census.Census;
import dev.chunkscope.census.SharedValue;
import dev.chunkscope.census.build.ArchetypeBuilder;
import dev.chunkscope.census.build.ArchetypeShape;
import dev.chunkscope.census.build.BufferLengthsData;
import dev.chunkscope.census.build.BufferLengthsData.GroupData;
import dev.chunkscope.census.build.CensusBuilder;
import dev.chunkscope.census.build.SharedValueData;
import dev.chunkscope.census.build.SpecimenData;
import dev.chunkscope.census.build.TypeData;
import dev.chunkscope.component.ComponentKind;
import dev.chunkscope.component.ComponentType;
import dev.chunkscope.input.Progress;
import dev.chunkscope.layout.ChunkRules;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Works out the census of a sketch whose chunks the engine cannot make. It places entities as a
 * world does: in order, each in the last chunk of its segment.
 */
final class SketchCensus {
  private static final int ENTITIES_PER_REPORT = 1 << 16;
  private static final List<ComponentKind> KIND_ORDER =
      List.of(
          ComponentKind.DATA,
          ComponentKind.BUFFER,
          ComponentKind.MANAGED,
          ComponentKind.TAG,
          ComponentKind.SHARED,
          ComponentKind.CHUNK);
  private static final Comparator<TypeData> COLUMN_ORDER =
      Comparator.<TypeData>comparingInt(type -> KIND_ORDER.indexOf(type.kind().orElseThrow()))
          .thenComparing(TypeData::name);

  private final ChunkRules rules;
  private final Map<String, Archetype> archetypes = new LinkedHashMap<>();
  private final Map<String, SharedValue> values = new LinkedHashMap<>();

  private SketchCensus(ChunkRules rules) {
    this.rules = rules;
  }

  static Census of(Sketch sketch, ChunkRules rules, Progress progress) {
    SketchCensus census = new SketchCensus(rules);
    sketch.groups().forEach(group -> census.add(group, progress));
    return new CensusBuilder(sketch.name(), rules)
        .archetypes(census.archetypes.values().stream().map(Archetype::build).toList())
        .sharedValues(census.values.values())
        .build();
  }

  private void add(Group group, Progress progress) {
    List<Group.Lengths> buffers = group.lengths();
    List<Segment> segments = new ArrayList<>();
    Map<String, Integer> lengths = new HashMap<>();
    int period = group.period();
    for (int i = 0; i < group.count(); i++) {
      if (i % ENTITIES_PER_REPORT == 0) {
        progress.report("Placing entities", i, group.count());
      }
      if (i < period) {
        segments.add(segmentOf(group, group.combinationOf(i)));
      }
      buffers.forEach(buffer -> lengths.put(buffer.type.name(), buffer.next()));
      segments.get(i % period).add(lengths);
    }
  }

  private Segment segmentOf(Group group, Group.Combination combination) {
    Archetype archetype =
        archetypeOf(group, combination.types().stream().map(SketchTypes::figuresOf));
    List<Integer> ids =
        combination.values().entrySet().stream()
            .sorted(Comparator.comparing(value -> value.getKey().name()))
            .map(value -> idOf(value.getKey(), value.getValue()))
            .toList();
    return archetype.segment(ids);
  }

  private int idOf(ComponentType type, int number) {
    return values
        .computeIfAbsent(
            type.name() + " " + number,
            text -> new SharedValueData(values.size(), SketchTypes.figuresOf(type), text, false))
        .id();
  }

  private Archetype archetypeOf(Group group, Stream<TypeData> unordered) {
    List<TypeData> types = unordered.sorted(COLUMN_ORDER).toList();
    ArchetypeShape shape = new ArchetypeShape(rules, types);
    Archetype archetype = archetypes.get(shape.id());
    if (archetype == null) {
      if (shape.layout().orElseThrow().capacity() == 0) {
        throw group.place().error(shape.whyNothingFits());
      }
      archetype = new Archetype(shape, types);
      List<TypeData> perChunk =
          types.stream()
              .filter(type -> type.is(ComponentKind.CHUNK))
              .map(type -> type.withKind(ComponentKind.DATA))
              .toList();
      if (!perChunk.isEmpty()) {
        archetype.metas =
            archetypeOf(group, Stream.concat(Stream.of(TypeData.CHUNK_HEADER), perChunk.stream()))
                .segment(List.of());
      }
      archetypes.put(shape.id(), archetype);
    }
    return archetype;
  }

  private static final class Chunk {
    final List<Integer> values;
    int entities;
    int spills;

    Chunk(List<Integer> values) {
      this.values = values;
    }
  }

  private static final class Segment {
    private final Archetype archetype;
    private Chunk last;

    Segment(Archetype archetype, List<Integer> values) {
      this.archetype = archetype;
      last = new Chunk(values);
    }

    /** Adds an entity. A buffer whose length is not given is empty. */
    void add(Map<String, Integer> lengths) {
      if (last.entities == archetype.capacity) {
        last = new Chunk(last.values);
      }
      if (last.entities++ == 0) {
        archetype.open(last, lengths);
      }
      archetype.lengthCounts.forEach(
          (type, counts) -> {
            int length = lengths.getOrDefault(type.name(), 0);
            counts.merge(length, 1L, Long::sum);
            last.spills += length > type.inlineCapacity().orElseThrow() ? 1 : 0;
          });
    }
  }

  private final class Archetype {
    final int capacity;
    final Map<TypeData, Map<Integer, Long>> lengthCounts = new LinkedHashMap<>();
    @Nullable Segment metas;
    private final String id;
    private final ArchetypeBuilder builder;
    private final Map<List<Integer>, Segment> segments = new HashMap<>();
    private final List<Chunk> chunks = new ArrayList<>();

    Archetype(ArchetypeShape shape, List<TypeData> types) {
      id = shape.id();
      capacity = shape.layout().orElseThrow().capacity();
      builder = new ArchetypeBuilder(shape);
      types.stream()
          .filter(type -> type.is(ComponentKind.BUFFER))
          .forEach(type -> lengthCounts.put(type, new HashMap<>()));
    }

    Segment segment(List<Integer> valueIds) {
      return segments.computeIfAbsent(valueIds, _ -> new Segment(this, valueIds));
    }

    void open(Chunk chunk, Map<String, Integer> lengths) {
      if (chunks.isEmpty()) {
        Map<String, Integer> own = new HashMap<>();
        lengthCounts
            .keySet()
            .forEach(type -> own.put(type.name(), lengths.getOrDefault(type.name(), 0)));
        builder.firstEntity(new SpecimenData(id, chunk.values, own, Optional.of(List.of())));
      }
      chunks.add(chunk);
      if (metas != null) {
        metas.add(Map.of());
      }
    }

    ArchetypeInfo build() {
      chunks.forEach(chunk -> builder.chunk(chunk.entities, chunk.spills, chunk.values));
      lengthCounts.forEach(
          (type, counts) -> {
            int inline = type.inlineCapacity().orElseThrow();
            List<BufferLengths.Group> groups = new ArrayList<>();
            counts.forEach(
                (length, count) ->
                    groups.add(
                        new GroupData(
                            length,
                            rules.bufferPolicy().capacityAfterFilling(inline, length),
                            length > inline,
                            count)));
            builder.buffers(new BufferLengthsData(type, groups));
          });
      return builder.build();
    }
  }
}

package dev.chunkscope.analysis;

import dev.chunkscope.census.ArchetypeInfo;
import dev.chunkscope.census.BufferLengths;
import dev.chunkscope.census.Census;
import dev.chunkscope.census.SharedValue;
import dev.chunkscope.census.TypeInfo;
import dev.chunkscope.census.build.ArchetypeBuilder;
import dev.chunkscope.census.build.ArchetypeShape;
import dev.chunkscope.census.build.BufferLengthsData;
import dev.chunkscope.census.build.CensusBuilder;
import dev.chunkscope.census.build.Origin;
import dev.chunkscope.census.build.Role;
import dev.chunkscope.census.build.SharedValueData;
import dev.chunkscope.census.build.TypeData;
import dev.chunkscope.component.ComponentKind;
import dev.chunkscope.layout.BufferPolicy;
import dev.chunkscope.layout.ChunkLayout;
import dev.chunkscope.layout.ChunkRules;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/** Writes a census down directly, for tests that need figures but no world. */
public final class TestCensus {
  public static final TypeData PREFAB =
      tag("Prefab").withRole(Role.PREFAB).withOrigin(Origin.ENGINE);

  private final List<ArchetypeInfo> archetypes = new ArrayList<>();
  private final Map<String, SharedValue> values = new LinkedHashMap<>();
  private final CensusBuilder census = new CensusBuilder("Test", ChunkRules.STANDARD);

  public static TypeData data(String name, int size) {
    return TypeData.of(name, ComponentKind.DATA, size);
  }

  public static TypeData tag(String name) {
    return TypeData.of(name, ComponentKind.TAG);
  }

  public static TypeData shared(String name, int size) {
    return TypeData.of(name, ComponentKind.SHARED, size);
  }

  public static TypeData buffer(String name, int size, int inline) {
    return TypeData.of(name, ComponentKind.BUFFER, size).withInlineCapacity(inline);
  }

  /** Adds an archetype without shared values or buffer contents, tightly packed. */
  public TestCensus add(int entities, TypeInfo... types) {
    return archetype(types).entities(entities).done();
  }

  /** Adds an archetype for each subset of the optional types. */
  public TestCensus combinations(int entitiesEach, TypeInfo always, List<TypeData> optional) {
    for (int subset = 0; subset < 1 << optional.size(); subset++) {
      List<TypeInfo> types = new ArrayList<>(List.of(always));
      for (int bit = 0; bit < optional.size(); bit++) {
        if ((subset >> bit & 1) == 1) {
          types.add(optional.get(bit));
        }
      }
      add(entitiesEach, types.toArray(TypeInfo[]::new));
    }
    return this;
  }

  public Rows archetype(TypeInfo... types) {
    return new Rows(List.of(types));
  }

  public TestCensus with(Consumer<CensusBuilder> more) {
    more.accept(census);
    return this;
  }

  public Census build() {
    return census.archetypes(archetypes).sharedValues(values.values()).build();
  }

  /** One archetype being written. */
  public final class Rows {
    private final List<TypeInfo> types;
    private final ArchetypeBuilder builder;
    private final int capacity;
    private int spillsToPlace;

    private Rows(List<TypeInfo> types) {
      this.types = types;
      ArchetypeShape shape = new ArchetypeShape(ChunkRules.STANDARD, types);
      builder = new ArchetypeBuilder(shape);
      capacity = shape.layout().map(ChunkLayout::capacity).orElse(128);
    }

    /** Gives buffer lengths, before the entities. Each was reached by adding one at a time. */
    public Rows lengths(TypeInfo type, Map<Integer, Integer> counts) {
      int inline = type.inlineCapacity().getAsInt();
      List<BufferLengths.Group> groups = new ArrayList<>();
      counts.forEach(
          (length, count) -> {
            int room = BufferPolicy.DOUBLING.capacityAfterFilling(inline, length);
            groups.add(new BufferLengthsData.GroupData(length, room, length > inline, count));
          });
      return groups(type, groups);
    }

    public Rows groups(TypeInfo type, List<BufferLengths.Group> groups) {
      BufferLengths lengths = new BufferLengthsData(type, groups);
      spillsToPlace += (int) lengths.spilled();
      builder.buffers(lengths);
      return this;
    }

    /** Fills chunks with entities that have the k-th value of each shared type. */
    public Rows entities(int count, int... valueNumbers) {
      for (int left = count; left > 0; left -= capacity) {
        chunk(Math.min(left, capacity), valueNumbers);
      }
      return this;
    }

    /** Adds a segment for every combination of this many values of each shared type. */
    public Rows everyCombination(int entitiesEach, int... distinct) {
      int combinations = Arrays.stream(distinct).reduce(1, (a, b) -> a * b);
      for (int combination = 0; combination < combinations; combination++) {
        int[] numbers = new int[distinct.length];
        for (int i = 0, rest = combination; i < numbers.length; rest /= distinct[i++]) {
          numbers[i] = rest % distinct[i];
        }
        entities(entitiesEach, numbers);
      }
      return this;
    }

    public Rows chunks(int count, int entitiesEach) {
      IntStream.range(0, count).forEach(_ -> chunk(entitiesEach));
      return this;
    }

    public Rows with(Consumer<ArchetypeBuilder> more) {
      more.accept(builder);
      return this;
    }

    private void chunk(int entities, int... valueNumbers) {
      List<TypeInfo> shared = types.stream().filter(type -> type.is(ComponentKind.SHARED)).toList();
      List<Integer> ids = new ArrayList<>();
      for (int i = 0; i < shared.size(); i++) {
        TypeInfo type = shared.get(i);
        ids.add(
            values
                .computeIfAbsent(
                    type.name() + " " + valueNumbers[i],
                    text -> new SharedValueData(values.size(), type, text, false))
                .id());
      }
      builder.chunk(entities, spillsToPlace, ids);
      spillsToPlace = 0;
    }

    public TestCensus done() {
      archetypes.add(builder.build());
      return TestCensus.this;
    }
  }
}

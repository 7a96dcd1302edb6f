package dev.chunkscope.source.capture;

import dev.chunkscope.census.Activity;
import dev.chunkscope.census.ArchetypeInfo;
import dev.chunkscope.census.BufferLengths;
import dev.chunkscope.census.Census;
import dev.chunkscope.census.Specimen;
import dev.chunkscope.census.build.ActivityData;
import dev.chunkscope.census.build.ArchetypeBuilder;
import dev.chunkscope.census.build.ArchetypeShape;
import dev.chunkscope.census.build.BufferLengthsData;
import dev.chunkscope.census.build.BufferLengthsData.GroupData;
import dev.chunkscope.census.build.CensusBuilder;
import dev.chunkscope.census.build.Origin;
import dev.chunkscope.census.build.OutsideMemoryData;
import dev.chunkscope.census.build.Role;
import dev.chunkscope.census.build.SharedValueData;
import dev.chunkscope.census.build.SpecimenData;
import dev.chunkscope.census.build.TypeData;
import dev.chunkscope.component.ComponentKind;
import dev.chunkscope.layout.BufferPolicy;
import dev.chunkscope.layout.ChunkRules;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;

/** A census with every feature, known and unknown, in random amounts. */
final class RandomCensus {
  private static final TypeData TEAM = TypeData.of("Team", ComponentKind.SHARED, 4);
  private static final TypeData SKIN = TypeData.of("Skin", ComponentKind.SHARED);
  private static final TypeData PATH =
      TypeData.of("Path", ComponentKind.BUFFER, 12).withInlineCapacity(4);
  private static final List<TypeData> TYPES =
      List.of(
          TypeData.of("Bounds", ComponentKind.DATA, 24),
          TypeData.of("Bounds#2", ComponentKind.DATA, 200).withMaxPerChunk(20),
          TypeData.of("Größe \"<b>\"\n", ComponentKind.TAG).withEnableable(true),
          TypeData.of("Light", ComponentKind.MANAGED).withOrigin(Origin.UNITY_GAME.in("Game")),
          TypeData.of("Prefab", ComponentKind.TAG),
          TypeData.of("Sound", ComponentKind.DATA, 4).withRole(Role.CLEANUP),
          TypeData.of("Destroyed", ComponentKind.TAG)
              .withRole(Role.CLEANUP_MARKER)
              .withOrigin(Origin.ENGINE),
          TypeData.unknown("0x00000000000000ab"),
          TypeData.of("Bounds", ComponentKind.CHUNK, 24),
          PATH,
          TEAM,
          SKIN);

  private final Random random;
  private final ChunkRules rules;
  private final List<ArchetypeInfo> archetypes = new ArrayList<>();

  RandomCensus(long seed) {
    random = new Random(seed);
    rules =
        seed % 2 == 0
            ? ChunkRules.STANDARD
            : new ChunkRules(32_768, 0, 16, 4, ChunkRules.NO_CAP, BufferPolicy.EXACT);
  }

  Census build() {
    random.ints(0, 1 << TYPES.size()).distinct().limit(6).forEach(this::addArchetype);
    Activity activity =
        new ActivityData(
            60,
            List.of(
                new ActivityData.CounterData(
                    "Ignite", Activity.Event.SHARED_SET, Optional.of("Team"), 5),
                new ActivityData.CounterData(
                    "Ignite", Activity.Event.CREATED, Optional.empty(), 1L << 40)),
            List.of(new ActivityData.QueryWalkData("Move", List.of("Bounds"), 3, 200, 384)),
            List.of(new ActivityData.FlowData("Ignite", "00000000000000ab", 1, 2, 3, 4)),
            List.of(
                new ActivityData.MoveData(
                    "Ignite", Optional.empty(), Optional.of("00000000000000ab"), 5, 6)),
            List.of(new ActivityData.SharedFilterData("Move", "Team", 7)));
    return new CensusBuilder("World " + random.nextInt(), rules)
        .frame(random.nextInt(1000))
        .baked(random.nextBoolean())
        .notes(List.of("A note."))
        .outside(
            new OutsideMemoryData(
                1,
                2,
                3,
                4,
                random.nextInt(9),
                List.of(new OutsideMemoryData.BlobUse(List.of("Bounds"), 1, 2))))
        .activity(random.nextBoolean() ? List.of(activity) : List.of())
        .archetypes(archetypes)
        .sharedValues(
            IntStream.range(0, 6)
                .mapToObj(
                    id -> new SharedValueData(10 * id, id < 3 ? TEAM : SKIN, "=" + id, id == 4))
                .toList())
        .build();
  }

  private void addArchetype(int bits) {
    List<TypeData> types =
        IntStream.range(0, TYPES.size())
            .filter(bit -> (bits >> bit & 1) != 0)
            .mapToObj(TYPES::get)
            .toList();
    ArchetypeShape shape = new ArchetypeShape(rules, types);
    ArchetypeBuilder archetype = new ArchetypeBuilder(shape);
    boolean sized = shape.layout().isPresent();
    if (!sized && random.nextBoolean()) {
      archetype.capacity(25);
    }
    if (!sized && random.nextBoolean()) {
      archetype.unknownSegments();
    }
    boolean buffered = sized && types.contains(PATH);
    List<BufferLengths.Group> groups = new ArrayList<>();
    int chunks = random.nextInt(4);
    for (int chunk = 0; chunk < chunks; chunk++) {
      int entities = random.nextInt(1, 20);
      int spills = buffered || !sized ? random.nextInt(entities) : 0;
      archetype
          .chunk(entities, spills, valuesFor(types))
          .unattributedHeapBytes(sized ? 0 : 96L * spills);
      groups.add(new GroupData(random.nextInt(5), 4, false, entities - spills));
      groups.add(new GroupData(random.nextInt(4), random.nextInt(3, 20), true, spills));
    }
    if (buffered) {
      archetype.buffers(new BufferLengthsData(PATH, groups));
    }
    if (chunks > 0 && random.nextBoolean()) {
      List<Specimen> earlier =
          archetypes.stream().flatMap(each -> each.firstEntity().stream()).toList();
      archetype.firstEntity(
          new SpecimenData(
              shape.id(),
              valuesFor(types),
              buffered ? Map.of("Path", 3) : Map.of(),
              sized ? Optional.of(earlier) : Optional.empty()));
    }
    archetypes.add(archetype.build());
  }

  private List<Integer> valuesFor(List<TypeData> types) {
    return types.stream()
        .filter(type -> type.is(ComponentKind.SHARED))
        .map(type -> 10 * (random.nextInt(3) + (type.equals(TEAM) ? 0 : 3)))
        .toList();
  }
}

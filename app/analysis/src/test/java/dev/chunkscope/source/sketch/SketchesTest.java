package dev.chunkscope.source.sketch;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import dev.chunkscope.Reference;
import dev.chunkscope.analysis.figure.Figure;
import dev.chunkscope.census.ArchetypeInfo;
import dev.chunkscope.census.Census;
import dev.chunkscope.census.Totals;
import dev.chunkscope.census.TypeInfo;
import dev.chunkscope.census.build.Role;
import dev.chunkscope.census.build.TypeData;
import dev.chunkscope.input.Document;
import dev.chunkscope.input.InputException;
import dev.chunkscope.input.InputFile;
import dev.chunkscope.input.Progress;
import dev.chunkscope.source.OpenOptions;
import dev.chunkscope.source.Sources;
import dev.chunkscope.source.capture.CensusDump;
import dev.chunkscope.source.unity.builtin.BuiltInTypes;
import dev.chunkscope.world.World;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

class SketchesTest {
  private static final long BUDGET = 256 << 20;

  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(strings = {"healthy", "paths", "status-tags", "tint", "unique-values"})
  void referenceSketchesGiveTheirTotals(String name) {
    JsonNode expected =
        JsonMapper.shared().readTree(Reference.file("sketches/expected.json")).get(name + ".yaml");
    Census census = census(Reference.file("sketches/" + name + ".yaml"), BUDGET);
    Map<String, Long> actual = new HashMap<>();
    for (Figure figure : Figure.values()) {
      figure.of(census).ifPresent(value -> actual.put(figure.key(), value));
    }
    assertThat(expected.get("totals").properties())
        .hasSize(9)
        .allSatisfy(
            total -> assertThat(actual).containsEntry(total.getKey(), total.getValue().asLong()));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          12 | 12
          {size: "12"} | 12
          {fields: {alive: bool, mass: double, team: byte}} | 24
          {fields: {a: Boolean, b: char, c: ushort}} | 6
          {fields: {a: byte, at: float3, who: Entity}} | 24
          {fields: {a: int, inner: {b: long, c: half}}} | 24
          {fields: {m: float4x4, q: quaternion}} | 80
          {fields: {a: enum, b: blob}} | 16
          {fields: {name: FixedString128Bytes, lore: fixedstring512bytes}} | 640
          {fields: {a: byte, name: FixedString32Bytes}} | 34
          {fields: {a: byte, hits: FixedList64Bytes<Entity>}} | 72
          tag | 0
          {KIND: Shared, size: 4} | 0
          {kind: chunk, size: 24} | 0
          {kind: managed, enableable: yes} | 4
          {kind: buffer, size: 12, inline: 8} | 112
          {kind: buffer, size: 12} | 136
          """)
  void aTypeTakesTheBytesOfItsKind(String declaration, int bytes) throws IOException {
    Census census =
        census("components: {T: " + declaration + "}\nentities: [{count: 1, with: [T]}]");
    assertThat(census.archetypes())
        .filteredOn(archetype -> !archetype.isMeta())
        .singleElement()
        .satisfies(archetype -> assertThat(archetype.entityBytes()).hasValue(8 + bytes));
  }

  @Test
  void builtInTypesNeedNoDeclarationAndOwnOnesWin() throws IOException {
    Census census =
        census(
            """
            components: {LocalToWorld: 48}
            entities: [{count: 1, with: [localtransform, LocalToWorld, Prefab, Disabled]}]
            """);
    assertThat(census.archetypes().getFirst().entityBytes()).hasValue(8 + 32 + 48);
    assertThat(census.archetypes().getFirst().isPrefab()).isTrue();
  }

  @Test
  void everyBuiltInTypeOfOrdinaryEntitiesCanBeUsed() throws IOException {
    for (TypeInfo type :
        BuiltInTypes.all().stream().filter(it -> !it.shortName().equals("ChunkHeader")).toList()) {
      Census census = census("entities: [{count: 1, with: [" + type.shortName() + "]}]");
      assertThat(census.archetypes().getFirst().entityBytes())
          .as(type.name())
          .hasValue(8 + type.bytesPerEntity().orElseThrow());
    }
  }

  @Test
  void aValueIsTheSameInEveryGroupAndWithGivesTheFirst() throws IOException {
    Census census =
        census(
            """
            components: {Team: {kind: shared, size: 1}}
            entities:
              - {count: 300, shared: {Team: 300}}
              - {count: 4, shared: {Team: 2}}
              - {count: 10, with: Team}
            """);
    assertThat(census.totals().chunks()).isEqualTo(300);
    assertThat(census.sharedValues().subList(0, 3))
        .extracting(census::entitiesWith)
        .containsExactly(13L, 3L, 1L);
  }

  @Test
  void theFirstSharedTypeTurnsFastestAndMaybeTypesLast() throws IOException {
    Census census =
        census(
            """
            components: {A: shared, B: shared, X: tag, Y: tag}
            entities: [{count: 14, maybe: [X, Y], shared: {A: 2, B: 3}}]
            """);
    assertThat(census.archetypes()).extracting(ArchetypeInfo::entities).containsExactly(6L, 6L, 2L);
    ArchetypeInfo last = census.archetypes().getLast();
    assertThat(last.types()).extracting(TypeInfo::name).containsExactlyInAnyOrder("A", "B", "Y");
    assertThat(last.sharedValuesOf(1))
        .extracting(id -> census.sharedValue(id).text())
        .containsExactlyInAnyOrder("A 1", "B 0");
  }

  @ParameterizedTest
  @CsvSource({"doubling, 48", "Exact, 25"})
  void buffersGrowByThePolicy(String policy, int capacity) throws IOException {
    Census census =
        census(
            """
            bufferPolicy: %s
            components: {Path: {kind: buffer, size: 4, inline: 12}}
            entities: [{count: 5, buffers: {Path: {12: 3, 7: 0, 25: 2}}}]
            """
                .formatted(policy));
    assertThat(census.totals().spilledBuffers()).isEqualTo(2);
    assertThat(census.totals().heapBufferBytes()).isEqualTo(2L * capacity * 4);
  }

  @Test
  void chunkComponentsAndMaximumsShapeTheChunks() throws IOException {
    Census census =
        census(
            """
            components: {Data: {size: 8, maxPerChunk: 100}, Bounds: {kind: chunk, size: 4}}
            entities: [{count: 1000, with: [Data, Bounds]}]
            """);
    assertThat(census.archetypes())
        .extracting(ArchetypeInfo::chunks)
        .containsExactlyInAnyOrder(10, 1);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          {count: 1, with: [Postion]} | unknown component "Postion". Did you mean "Position"?
          {cuont: 1} | unknown key "cuont". Did you mean "count"?
          {with: [Position]} | "count" is missing.
          {count: 1, with: ChunkHeader} | Unity.Entities.ChunkHeader marks meta entities
          {count: 2e9, shared: {SceneSection: 2e9}} | with this group the world would pass
          {count: -1} | expected 0 or more, but found "-1".
          {count: 5.000} | expected a whole number such as 5000, but found "5.000".
          {count: 1, shared: {Position: 2}} | Position is of kind data.
          {count: 1, with: [Position], maybe: [position]} | position is under both
          {count: 3, buffers: {Path: {1: 1, 2: 1}}} | these lengths are for 2 entities, but the count is 3.
          {count: 1, with: [Huge]} | An entity with these types does not fit a chunk: Huge 16,257 B, entity id 8 B.
          {count: 1, with: [Position, Destroyed]} | a destroyed entity has one or more types with
          {count: 2e9} | with this group the world would pass its memory budget of 256.0 MiB.
          {count: 1000, buffers: {Path: 2e9}} | with this group the world would pass
          """)
  void aWrongGroupIsRefusedWithItsLine(String group, String cause) {
    String sketch =
        "components: {Position: 12, Huge: 16257, Path: {kind: buffer, size: 4}}\nentities:\n  - ";
    assertThatThrownBy(() -> census(sketch + group))
        .isInstanceOf(InputException.class)
        .hasMessageStartingWith(folder.resolve("arena.yaml") + ":3: " + cause);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          {kind: sharred} | unknown kind "sharred". Did you mean "shared"?
          {fields: {a: flaot3}} | unknown field type "flaot3". Did you mean "float3"?
          {kind: buffer} | T needs a "size" or "fields".
          {size: 4, inline: 2} | is not a buffer
          {size: 4, fields: {a: long}} | the fields take 8 B.
          {kind: shared, enableable: true} | cannot be enableable
          """)
  void aWrongTypeIsRefusedWithItsLine(String declaration, String cause) {
    assertThatThrownBy(() -> census("entities: []\ncomponents:\n  T: " + declaration))
        .isInstanceOf(InputException.class)
        .hasMessageContainingAll("arena.yaml:3: ", cause);
  }

  @Test
  void aSeventeenthSharedTypeIsRefused() {
    List<String> names = IntStream.range(0, 17).mapToObj(i -> "S" + i).toList();
    String types = names.stream().map(name -> name + ": shared").collect(Collectors.joining(", "));
    assertThatThrownBy(
            () -> census("components: {" + types + "}\nentities: {count: 1, with: " + names + "}"))
        .isInstanceOf(InputException.class)
        .hasMessageContainingAll("arena.yaml:2: ", "16");
  }

  @Test
  void theEstimateIsExactlyWhatTheWorldTakes() throws IOException {
    Random random = new Random(7);
    for (int round = 0; round < 40; round++) {
      Path file = Files.writeString(folder.resolve("random.yaml"), randomSketch(random));
      Totals totals = census(file, BUDGET).totals();
      long taken = totals.allocatedBytes() + totals.heapBufferBytes();
      Sketch sketch = Sketch.read(Document.read(file), "random");
      Estimate.requireWithin(taken, sketch);
      assertThatThrownBy(() -> new SketchFile(InputFile.of(file), taken - 1))
          .isInstanceOf(InputException.class)
          .hasMessageContaining("memory budget");
    }
  }

  @Test
  void theCensusThatIsWorkedOutIsThatOfTheBuiltWorld() throws IOException {
    Random random = new Random(8);
    for (int round = 0; round < 40; round++) {
      Path file = Files.writeString(folder.resolve("random.yaml"), randomSketch(random));

      Census described = new SketchFile(InputFile.of(file), BUDGET).describe(Progress.NONE);

      assertThat(CensusDump.of(described)).isEqualTo(CensusDump.of(census(file, BUDGET)));
    }
  }

  @Test
  void anotherEnginesRulesShapeTheChunks() throws IOException {
    Path file =
        Files.writeString(
            folder.resolve("other.yaml"),
            """
            rules: {chunkBytes: 64KiB, headerBytes: 0, columnAlignment: 1, entityIdBytes: 4, maxEntities: 0}
            components: {Position: 12}
            entities: [{count: 10000, with: [Position]}]
            """);

    Census census =
        Sources.censuses(file.toString(), OpenOptions.DEFAULT, Progress.NONE).getFirst();

    assertThat(census.archetypes().getFirst().capacity()).hasValue(65_536 / 16);
    assertThat(census.totals().allocatedBytes()).isEqualTo(3 * 65_536);
    assertThatThrownBy(() -> census("entities: []\nrules: {chunkBytes: 64}"))
        .hasMessageContaining("arena.yaml:2: A chunk must be larger");
  }

  @Test
  void onlyUndeclaredBuiltInNamesAreNotTheUsers() throws IOException {
    Census census =
        census(
            """
            components: {SceneSection: shared, Destroyed: tag}
            entities: [{count: 1, with: [SceneSection, Destroyed, LocalTransform, LinkedEntityGroup, OmitLinks]}]
            """);

    assertThat(census.types())
        .extracting(TypeInfo::shortName, TypeInfo::isBuiltIn, type -> TypeData.from(type).role())
        .containsExactlyInAnyOrder(
            tuple("SceneSection", false, Role.NONE),
            tuple("Destroyed", false, Role.NONE),
            tuple("LocalTransform", true, Role.NONE),
            tuple("LinkedEntityGroup", true, Role.LINKED_ENTITIES),
            tuple("OmitLinks", true, Role.OMIT_LINKS));
  }

  @Test
  void destroyedEntitiesKeepTheirCleanupTypes() throws IOException {
    Census census =
        census(
            """
            components: {Voices: {kind: buffer, size: 4, inline: 0, cleanup: true}}
            entities: [{count: 300, with: [Destroyed], buffers: {Voices: 3}}]
            """);

    assertThat(census.archetypes())
        .filteredOn(archetype -> archetype.entities() > 0)
        .singleElement()
        .satisfies(
            archetype ->
                assertThat(archetype.types())
                    .extracting(TypeInfo::isCleanup, TypeInfo::isCleanupMarker)
                    .containsExactly(tuple(true, false), tuple(false, true)),
            archetype -> assertThat(archetype.totals().heapBufferBytes()).isEqualTo(300 * 8 * 4));
  }

  @Test
  void aSketchThatItsEstimateAllowsIsBuilt() throws IOException {
    Path file =
        Files.writeString(
            folder.resolve("paths.yaml"),
            "components: {Path: {kind: buffer, size: 36, inline: 0}}\nentities: [{count: 1600, buffers: {Path: 64}}]");

    assertThat(census(file, 1600 * 64 * 36 + 13 * 16_384).totals().entities()).isEqualTo(1600);
  }

  private static String randomSketch(Random random) {
    StringBuilder sketch =
        new StringBuilder(
            """
            components:
              A: %s
              S: shared
              T: tag
              C: {kind: chunk, size: 3000}
              B: {kind: buffer, size: 8, inline: %s}
            entities:
            """
                .formatted(random.nextInt(1, 900), random.nextInt(6)));
    List<String> maybes = List.of("[]", "[T]", "[B, T]", "[T, C, B]", "[S]");
    for (int group = random.nextInt(4); group >= 0; group--) {
      int few = random.nextInt(200);
      int many = random.nextInt(1, 200);
      sketch.append(
          "  - {count: %s, with: A, shared: {S: %s}, maybe: %s, buffers: {B: {2: %s, 9: %s}}}\n"
              .formatted(
                  few + many, random.nextInt(1, 9), maybes.get(random.nextInt(5)), few, many));
    }
    return sketch.toString();
  }

  private Census census(String sketch) throws IOException {
    return census(Files.writeString(folder.resolve("arena.yaml"), sketch), BUDGET);
  }

  private static Census census(Path file, long budget) {
    try (World world = new SketchFile(InputFile.of(file), budget).build(Progress.NONE)) {
      return world.census();
    }
  }
}

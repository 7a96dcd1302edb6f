package dev.chunkscope.source.unity;

import static dev.chunkscope.source.unity.TestGame.BRAIN;
import static dev.chunkscope.source.unity.TestGame.HEALTH;
import static dev.chunkscope.source.unity.TestGame.LINKED;
import static dev.chunkscope.source.unity.TestGame.POSITION;
import static dev.chunkscope.source.unity.TestGame.TARGET;
import static dev.chunkscope.source.unity.TestGame.WAYPOINT;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.chunkscope.census.ArchetypeInfo;
import dev.chunkscope.census.Census;
import dev.chunkscope.census.SharedValue;
import dev.chunkscope.census.Specimen;
import dev.chunkscope.census.TypeInfo;
import dev.chunkscope.census.build.BufferLengthsData.GroupData;
import dev.chunkscope.census.build.Origin;
import dev.chunkscope.census.build.OutsideMemoryData;
import dev.chunkscope.census.build.SpecimenData;
import dev.chunkscope.census.build.TypeData;
import dev.chunkscope.component.ComponentKind;
import dev.chunkscope.source.unity.dotnet.Bytes;
import dev.chunkscope.source.unity.dotnet.Sig;
import dev.chunkscope.source.unity.dotnet.TestAssembly;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What the assemblies add to a scene, and what happens when they are the wrong ones. */
class WithAssembliesTest {
  @TempDir Path folder;
  @TempDir Path assemblies;

  @BeforeEach
  void writeAssemblies() {
    TestGame.writeTo(assemblies);
  }

  @ParameterizedTest
  @ValueSource(ints = {73, 75, 76, 77, 78})
  void sizesAreKnownAndBuffersHaveTypes(int format) {
    Census census = open(TestGame.battle(format));

    ArchetypeInfo units = census.archetypes().get(2);
    assertThat(census.notes()).isEmpty();
    assertThat(units.types())
        .usingRecursiveFieldByFieldElementComparatorIgnoringFields("origin")
        .containsExactly(
            TypeData.of("Game.Brain", ComponentKind.DATA, 400),
            TypeData.of("Game.Waypoint", ComponentKind.BUFFER, 12).withInlineCapacity(4),
            TypeData.of("Game.Team", ComponentKind.SHARED, 4),
            TypeData.of("Game.Skin", ComponentKind.SHARED),
            TypeData.of("Game.Position", ComponentKind.CHUNK, 12));
    assertThat(units.capacity()).hasValue(34);
    assertThat(units.entityBytes()).hasValue(8 + 400 + 64);
    assertThat(units.buffers().getFirst().groups())
        .containsExactly(
            new GroupData(0, 4, false, 40),
            new GroupData(2, 8, true, 1),
            new GroupData(9, 16, true, 1));
    assertThat(units.totals().strandedBuffers()).hasValue(1);
    assertThat(units.totals().heapBufferBytes()).isEqualTo((16 + 8) * 12);
  }

  @Test
  void eachTypeHasItsAssemblyItsOwnerAndItsRole() {
    new TestAssembly("Assembly-CSharp")
        .struct("Unity.Sample.Sound", Sig.INT)
        .implementing(TestGame.DATA)
        .implementing("Unity.Entities:Unity.Entities.ICleanupComponentData")
        .writeTo(assemblies);
    TestType sound = TestType.data(TestGame.hash("Unity.Sample.Sound", "System.Int32"), 4);

    Census census = open(new TestScene(78).archetype(HEALTH, sound, TestGame.PREFAB).chunk(1));

    assertThat(census.archetypes().getFirst().types())
        .allMatch(TypeInfo::isCSharp)
        .extracting(
            type -> type.assembly().orElseThrow(),
            TypeInfo::isBuiltIn,
            TypeInfo::isCleanup,
            TypeInfo::isPrefabTag)
        .containsExactly(
            tuple("Game", false, false, false),
            tuple("Assembly-CSharp", false, true, false),
            tuple("Unity.Entities", true, false, true));
  }

  @Test
  void anInlineBufferMayStateLessThanItsInlineCapacity() {
    Census census =
        open(new TestScene(78).archetype(WAYPOINT).chunk(2).inlineBuffer(WAYPOINT, 0, 1, 2));

    assertThat(census.notes()).isEmpty();
    assertThat(census.archetypes().getFirst().buffers().getFirst().groups())
        .containsExactly(new GroupData(0, 4, false, 1), new GroupData(1, 4, false, 1));
  }

  @Test
  void blobsGoToTheTypesThatReferToThem() {
    String reference = "Unity.Entities.BlobAssetReferenceData";
    new TestAssembly("Shapes")
        .struct(reference, Sig.LONG)
        .struct("Game.Collider", Sig.INT, Sig.struct(reference))
        .implementing(TestGame.DATA)
        .struct("Game.Trigger", Sig.struct(reference))
        .implementing(TestGame.DATA)
        .writeTo(assemblies);
    TestType collider =
        TestType.data(TestGame.hash("Game.Collider", "System.Int32", reference), 16);
    TestType trigger = TestType.data(TestGame.hash("Game.Trigger", reference), 8);
    TestScene scene = new TestScene(78);
    int mesh = scene.blob(1600);
    int box = scene.blob(160);
    scene
        .archetype(collider)
        .chunk(4)
        .field(collider, 0, 8, mesh)
        .field(collider, 1, 8, mesh)
        .field(collider, 2, 8, box)
        .field(collider, 3, 8, -1);
    scene.archetype(trigger).chunk(1).field(trigger, 0, 0, box);

    OutsideMemoryData outside = OutsideMemoryData.from(open(scene).outside());

    assertThat(outside.blobBytes()).isEqualTo(48 + 1600 + 160);
    assertThat(outside.blobUses())
        .containsExactly(
            new OutsideMemoryData.BlobUse(List.of("Game.Collider"), 1, 1600),
            new OutsideMemoryData.BlobUse(List.of("Game.Collider", "Game.Trigger"), 1, 160));
  }

  @Test
  void sharedValuesReadAsTheirFields() {
    assertThat(open(TestGame.battle(78)).sharedValues())
        .extracting(SharedValue::text)
        .containsExactly("Team[f0=7]", "Team[f0=9]", "value 3", "default", "default");
  }

  @ParameterizedTest
  @ValueSource(ints = {73, 78})
  void aPrefabBringsItsLinkedChildren(int format) {
    List<ArchetypeInfo> archetypes = open(TestGame.battle(format)).archetypes();

    Specimen root = archetypes.getFirst().firstEntity().orElseThrow();
    String child = archetypes.get(1).id();
    assertThat(root.sharedValues()).containsExactly(1);
    assertThat(root.bufferLengths()).isEqualTo(Map.of("Unity.Entities.LinkedEntityGroup", 3));
    assertThat(root.linked().orElseThrow())
        .containsExactly(
            new SpecimenData(child, List.of(), Map.of("Game.Waypoint", 0), Optional.of(List.of())),
            new SpecimenData(child, List.of(), Map.of("Game.Waypoint", 3), Optional.of(List.of())));
  }

  @Test
  void aLinkOutOfTheFileMakesTheChildrenUnknown() {
    TestScene scene = new TestScene(78).archetype(LINKED).chunk(1).links(LINKED, 0, 1);

    assertThat(open(scene).archetypes().getFirst().firstEntity().orElseThrow().linked()).isEmpty();
  }

  @Test
  void columnsAreSortedByHashOnlyAmongTypesWithTheSameTraits() {
    List<TestType> plain =
        Stream.of(POSITION, HEALTH, BRAIN)
            .sorted(Comparator.comparing(TestType::hash, Long::compareUnsigned))
            .toList();
    // A type that holds an entity is in a group of its own, whichever side that lies on.
    TestScene scene =
        new TestScene(78)
            .archetype(TARGET, plain.get(0), plain.get(1), plain.get(2))
            .listedAs(TARGET, plain.get(2), plain.get(0), plain.get(1))
            .chunk(3)
            .archetype(plain.get(0), plain.get(2), TARGET)
            .listedAs(plain.get(2), plain.get(0), TARGET)
            .chunk(3);

    Census census = open(scene);

    assertThat(census.notes()).isEmpty();
    assertThat(census.archetypes().getFirst().types())
        .extracting(type -> type.size().orElseThrow())
        .containsExactly(8, plain.get(0).bytes(), plain.get(1).bytes(), plain.get(2).bytes());
  }

  @ParameterizedTest
  @CsvSource({
    "76, 300, capacity of 43 where Unity stored 34",
    "78, 396, has data where the sizes leave a gap",
    "78, 9000, capacity of 1 where a chunk holds 30"
  })
  void aSizeThatTheChunksContradictIsWithdrawn(int format, int brainBytes, String problem) {
    TestGame.game(brainBytes, 4).writeTo(assemblies);

    Census census = open(TestGame.battle(format));

    assertThat(census.archetypes())
        .extracting(archetype -> archetype.entityBytes().isPresent())
        .containsExactly(true, true, false);
    assertThat(census.totals().heapBufferBytes()).isEqualTo(8 * 8 + (16 + 8) * 12);
    assertThat(census.notes())
        .singleElement()
        .asString()
        .contains(problem)
        .endsWith("In doubt: Game.Brain.");
  }

  @Test
  void aChangedInlineCapacityIsCaughtByTheBufferHeaders() {
    TestGame.game(400, 5).writeTo(assemblies);

    Census census = open(new TestScene(78).archetype(WAYPOINT).chunk(1));

    assertThat(census.totals().usedBytes()).isEmpty();
    assertThat(census.notes()).singleElement().asString().contains("no buffer of Game.Waypoint");
  }

  @Test
  void anArchetypeWithNoTypeToBlameLosesOnlyItsOwnSizes() {
    TestScene scene =
        new TestScene(78)
            .archetype(HEALTH)
            .chunk(2)
            .archetype(TestType.data(HEALTH.hash(), 8), TestGame.PREFAB)
            .chunk(2);

    assertThat(open(scene).archetypes())
        .extracting(ArchetypeInfo::entityBytes)
        .containsExactly(OptionalInt.of(12), OptionalInt.empty());
  }

  @Test
  void aTypeThatIsSharedOnlyInTheAssembliesIsNotBelieved() {
    Census census =
        open(new TestScene(78).archetype(TestType.data(TestGame.TEAM.hash(), 4)).chunk(2));

    assertThat(census.types())
        .containsExactly(TypeData.unknown("Game.Team").withOrigin(Origin.UNITY_GAME.in("Game")));
  }

  @Test
  void anUnresolvedTypeMakesOnlyItsOwnArchetypesUnknown() {
    Census census =
        open(
            new TestScene(78)
                .archetype(HEALTH)
                .chunk(1)
                .archetype(HEALTH, TestType.data(0xabc, 4))
                .chunk(1));

    assertThat(census.archetypes())
        .extracting(ArchetypeInfo::entityBytes)
        .containsExactly(OptionalInt.of(12), OptionalInt.empty());
    assertThat(census.notes().getFirst()).contains("no size for 1 type", "0x0000000000000abc");
  }

  @Test
  void aMissingAssemblyIsNamed() throws IOException {
    Files.delete(assemblies.resolve("Unity.Entities.dll"));

    Census census = open(new TestScene(78).archetype(HEALTH).chunk(1).archetype(TARGET).chunk(1));

    assertThat(census.archetypes())
        .extracting(ArchetypeInfo::entityBytes)
        .containsExactly(OptionalInt.of(12), OptionalInt.empty());
    assertThat(census.notes())
        .singleElement()
        .asString()
        .contains("Game.Target", "not found: Unity.Entities.dll");
  }

  @Test
  void aDamagedAssemblyIsAWarning() {
    new Bytes().text("MZ and no more").writeTo(assemblies.resolve("Broken.DLL"));

    Census census = open(TestGame.battle(78));

    assertThat(census.totals().usedBytes()).isPresent();
    assertThat(census.notes())
        .containsExactly("Warning: Broken.DLL was left out: the file ends too soon.");
  }

  private Census open(TestScene scene) {
    return Opening.read(scene.bytes().writeTo(folder.resolve("scene.0.entities")), assemblies)
        .getFirst();
  }
}

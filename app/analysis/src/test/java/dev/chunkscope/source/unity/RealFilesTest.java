package dev.chunkscope.source.unity;

import static org.assertj.core.api.Assertions.assertThat;

import dev.chunkscope.Reference;
import dev.chunkscope.census.ArchetypeInfo;
import dev.chunkscope.census.Census;
import dev.chunkscope.census.TypeInfo;
import dev.chunkscope.census.build.OutsideMemoryData;
import dev.chunkscope.source.OpenOptions;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** Files that Unity wrote, against figures that were worked out without this code. */
class RealFilesTest {
  @ParameterizedTest
  @CsvSource({
    "73-space-shooter, EntitiesSubscene",
    "75-monkey-escape, MonkeySubscene",
    "76-netcode-client, SharedData",
    "77-assignment, SubScene",
    "78-apple-picker, MediumSubScene"
  })
  void theFileAloneGivesItsCounts(String build, String scene) {
    Map.Entry<String, JsonNode> expected = expected(build);

    Census census = read(Reference.file("unity/files/" + expected.getKey()), List.of()).getFirst();

    assertThat(census.name()).isEqualTo(scene);
    assertThat(census.baked()).isTrue();
    assertThat(census.notes().getFirst()).contains("Sizes are unknown", "--assemblies");
    forEachArchetype(
        census,
        expected,
        (actual, figures) -> {
          assertCounts(actual, figures);
          assertThat(actual.capacity()).isEqualTo(figures.get("capacity").intValueOpt());
          assertThat(actual.entityBytes()).isEmpty();
        });
  }

  @Test
  void theLogBesideAFileNamesItsTypes() {
    Map.Entry<String, JsonNode> expected = expected("78-apple-picker");

    Census census = read(Reference.file("unity/files/" + expected.getKey()), List.of()).getFirst();

    forEachArchetype(census, expected, RealFilesTest::assertNames);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"73-space-shooter", "76-netcode-client", "77-assignment", "78-apple-picker"})
  void aBuildFolderGivesEveryNameAndSize(String build) {
    Map.Entry<String, JsonNode> expected = expected(build);

    List<Census> scenes = read(RealBuilds.named(build), List.of());

    assertThat(scenes)
        .allSatisfy(
            scene -> {
              assertThat(scene.notes()).isEmpty();
              assertThat(scene.totals().usedBytes()).isPresent();
              assertThat(scene.totals().strandedBuffers()).isPresent();
              assertThat(
                      OutsideMemoryData.from(scene.outside()).blobUses().stream()
                          .mapToLong(OutsideMemoryData.BlobUse::bytes)
                          .sum())
                  .isEqualTo(scene.outside().blobBytes());
            });
    forEachArchetype(
        scenes.getFirst(),
        expected,
        (actual, figures) -> {
          assertCounts(actual, figures);
          assertNames(actual, figures);
          int capacity = figures.at("/withAssemblies/capacity").intValue();
          assertThat(actual.capacity()).hasValue(capacity);
          assertThat(actual.layout().orElseThrow().capacity()).isEqualTo(capacity);
          assertThat(actual.entityBytes())
              .hasValue(figures.at("/withAssemblies/entityBytes").intValue());
        });
  }

  @Test
  void aProjectIsFullyKnownFromItsFolderAlone() {
    Census scene = Opening.read(RealBuilds.named("78-vista-project")).getFirst();

    assertThat(scene.name()).isEqualTo("EntitiesSubScene");
    assertThat(scene.notes()).isEmpty();
    assertThat(scene.totals().usedBytes()).isPresent();
  }

  @Test
  void aReleasePlayersSaveOpensInsideGzipWithoutFalseNames() {
    Census save = Opening.read(Reference.file("cases/release-save.world.gzip")).getFirst();

    assertThat(
            LongStream.of(
                save.totals().entities(), save.totals().archetypes(), save.totals().chunks()))
        .containsExactly(3283L, 12L, 84L);
    assertThat(save.types()).allMatch(type -> type.isBuiltIn() == type.isNamed());
  }

  private static void assertCounts(ArchetypeInfo actual, JsonNode figures) {
    assertThat(actual.entities()).isEqualTo(figures.get("entities").longValue());
    assertThat(actual.chunks()).isEqualTo(figures.get("chunks").intValue());
    assertThat(actual.segments()).hasValue(figures.get("segments").intValue());
    assertThat(actual.totals().spilledBuffers())
        .isEqualTo(figures.get("spilledBuffers").longValue());
    assertThat(actual.totals().heapBufferBytes())
        .isEqualTo(figures.get("heapBufferBytes").longValue());
  }

  private static void assertNames(ArchetypeInfo actual, JsonNode figures) {
    assertThat(actual.types())
        .extracting(TypeInfo::name)
        .containsExactlyInAnyOrderElementsOf(
            figures
                .at("/withAssemblies/components")
                .valueStream()
                .map(JsonNode::stringValue)
                .toList());
  }

  private static void forEachArchetype(
      Census census,
      Map.Entry<String, JsonNode> expected,
      BiConsumer<ArchetypeInfo, JsonNode> check) {
    JsonNode archetypes = expected.getValue().get("archetypes");
    assertThat(census.archetypes()).hasSize(archetypes.size());
    for (int i = 0; i < archetypes.size(); i++) {
      check.accept(census.archetypes().get(i), archetypes.get(i));
    }
  }

  private static Map.Entry<String, JsonNode> expected(String build) {
    return JsonMapper.shared()
        .readTree(Reference.file("unity/expected.json"))
        .propertyStream()
        .filter(file -> file.getKey().startsWith(build))
        .findAny()
        .orElseThrow();
  }

  private static List<Census> read(Path source, List<Path> assemblies) {
    return Opening.read(source, OpenOptions.DEFAULT.withAssemblies(assemblies));
  }
}

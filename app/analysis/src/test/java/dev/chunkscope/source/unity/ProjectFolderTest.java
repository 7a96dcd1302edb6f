package dev.chunkscope.source.unity;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import dev.chunkscope.census.Census;
import dev.chunkscope.census.TypeInfo;
import dev.chunkscope.input.Progress;
import dev.chunkscope.source.OpenOptions;
import dev.chunkscope.source.Sources;
import dev.chunkscope.source.unity.dotnet.Bytes;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.List;
import java.util.concurrent.CancellationException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ProjectFolderTest {
  private static final Instant NOON = Instant.parse("2025-03-01T12:00:00Z");

  @TempDir Path project;

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Library/ScriptAssemblies",
        "Library/Bee/PlayerScriptAssemblies",
        "Library/Bee/artifacts/WinPlayerBuildProgram/ManagedStripped"
      })
  void scenesAndAssembliesAreFoundWithNoOption(String assemblies) throws IOException {
    TestGame.writeTo(project.resolve(assemblies));
    Bytes first = TestGame.battle(78).bytes();
    Bytes second = healthy(5);
    artifact("aa01", first, 0);
    artifact("0b02", second, 0);
    artifact("cc03", TestScene.header("Level", 1, first, second), 0);
    artifact("cc04", new Bytes().text("a texture"), 0);
    artifact("cc05", new Bytes().i32(3, 0, 0).padTo(36).i32(7, 7, 7, 7), 0);

    for (Path dropped :
        List.of(project, project.resolve("Library"), project.resolve("Library/Artifacts"))) {
      List<Census> scenes = Opening.read(dropped);

      assertThat(scenes)
          .extracting(Census::name, scene -> scene.totals().entities(), Census::notes)
          .containsExactly(
              tuple("Level", 45L, List.of()), tuple("Level (section 1)", 5L, List.of()));
    }
  }

  @Test
  void anOlderBakeIsNamedInANoteAndOpensByItsPath() throws IOException {
    TestGame.writeTo(project.resolve("Library/ScriptAssemblies"));
    Path older = artifact("ff01", TestGame.battle(78).bytes(), 0);
    artifact("ff02", TestScene.header("Level", 1, TestGame.battle(78).bytes()), 1);
    Path newest = artifact("aa03", healthy(7), 3600);
    artifact("aa04", TestScene.header("Level", 1, healthy(7)), 3601);

    List<Census> scenes = Opening.read(project);

    assertThat(scenes)
        .extracting(Census::name, scene -> scene.totals().entities())
        .containsExactly(tuple("Level", 7L));
    assertThat(scenes.getFirst().notes())
        .singleElement()
        .asString()
        .contains("1 older bake", older.toString());
    Census old = Opening.read(older).getFirst();
    assertThat(old.name()).isEqualTo("Level (older bake)");
    assertThat(old.totals().usedBytes()).isPresent();
    assertThat(Opening.read(newest).getFirst().name()).isEqualTo("Level");
  }

  @Test
  void scenesOfOneSizeGoToTheHeadersThatWereWrittenWithThem() throws IOException {
    artifact("aa01", healthy(1), 500);
    artifact("aa02", healthy(2), 0);
    artifact("bb01", TestScene.header("Cave", 1, healthy(2)), 1);
    artifact("bb02", TestScene.header("Town", 2, healthy(1)), 501);

    assertThat(Opening.read(project))
        .extracting(Census::name, scene -> scene.totals().entities())
        .containsExactly(tuple("Cave", 2L), tuple("Town", 1L));
  }

  @Test
  void theProjectsLogNamesTheTypes() throws IOException {
    artifact("aa01", healthy(1), 0);
    new Bytes()
        .text("0x%016x - 1 - Game.Health".formatted(TestGame.HEALTH.hash()))
        .writeTo(project.resolve("Logs/ExportedTypes.log"));

    assertThat(Opening.read(project).getFirst().types())
        .extracting(TypeInfo::name)
        .containsExactly("Game.Health");
  }

  @Test
  void aBuildInsideAProjectIsNotCountedTwiceAndBorrowsItsAssemblies() throws IOException {
    TestGame.writeTo(project.resolve("Library/Bee/PlayerScriptAssemblies"));
    artifact("aa01", healthy(1), 0);
    healthy(2)
        .writeTo(project.resolve("Builds/Game_Data/StreamingAssets/EntityScenes/a.0.entities"));

    assertThat(Opening.read(project))
        .extracting(scene -> scene.totals().entities())
        .containsExactly(1L);
    assertThat(Opening.read(project.resolve("Builds")).getFirst().totals().usedBytes())
        .hasValue(2 * (8 + 4));
  }

  @Test
  void theScanReportsProgressAndCanBeCancelled() throws IOException {
    for (int i = 0; i < 50; i++) {
      artifact("%04x".formatted(i * 1000), new Bytes().i32(i), 0);
    }
    Progress cancelling =
        (_, done, total) -> {
          if (total == 50 && done == 20) {
            throw new CancellationException();
          }
        };

    assertThatThrownBy(() -> Sources.open(project.toString(), OpenOptions.DEFAULT, cancelling))
        .isInstanceOf(CancellationException.class);
    assertThatThrownBy(() -> Opening.read(project))
        .hasMessageContaining("a Unity project with no baked scene");
  }

  private static Bytes healthy(int entities) {
    return new TestScene(78).archetype(TestGame.HEALTH).chunk(entities).bytes();
  }

  private Path artifact(String name, Bytes bytes, int seconds) throws IOException {
    Path file =
        bytes.writeTo(
            project.resolve("Library/Artifacts").resolve(name.substring(0, 2)).resolve(name));
    return Files.setLastModifiedTime(file, FileTime.from(NOON.plusSeconds(seconds)));
  }
}

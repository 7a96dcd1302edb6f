package dev.chunkscope.source.unity;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.chunkscope.census.Census;
import dev.chunkscope.input.InputException;
import dev.chunkscope.input.Progress;
import dev.chunkscope.source.OpenOptions;
import dev.chunkscope.source.Sources;
import dev.chunkscope.source.unity.dotnet.Bytes;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BuildFolderTest {
  @TempDir Path build;

  @Test
  void eachSceneOpensUnderItsOwnNameInPathOrder() {
    Path data = build.resolve("My Game.app/Contents/Resources/Data");
    TestGame.writeTo(data.resolve("Managed"));
    Path scenes = data.resolve("StreamingAssets/EntityScenes");
    Stream.of("b2.0.ENTITIES", "a1.1.entities", "a1.0.entities", "c3.0.entities")
        .forEach(name -> TestGame.battle(78).bytes().writeTo(scenes.resolve(name)));
    TestScene.header("Höhle").writeTo(scenes.resolve("a1.entityheader"));
    TestScene.header("Arena").writeTo(scenes.resolve("b2.EntityHeader"));
    new Bytes().text("resource fork").writeTo(scenes.resolve("._a1.0.entities"));

    List<Census> worlds = open(build);

    assertThat(worlds)
        .extracting(Census::name)
        .containsExactly("Höhle", "Höhle (section 1)", "Arena", "c3.0");
    assertThat(worlds).allMatch(world -> world.baked() && world.totals().usedBytes().isPresent());
  }

  @Test
  void twoBuildsInOneFolderKeepTheirOwnAssembliesAndGetDistinctNames() {
    for (String side : List.of("Client", "Server")) {
      Path scenes = build.resolve(side + "_Data/StreamingAssets/EntityScenes");
      TestGame.battle(77).bytes().writeTo(scenes.resolve("a.0.entities"));
      TestScene.header("Level").writeTo(scenes.resolve("a.entityheader"));
    }
    TestGame.writeTo(build.resolve("Server_Data/Managed"));

    List<Census> worlds = open(build);

    assertThat(worlds)
        .extracting(world -> world.totals().usedBytes().isPresent())
        .containsExactly(false, true);
    assertThat(worlds)
        .extracting(Census::name)
        .containsExactly("Level (Client_Data)", "Level (Server_Data)");
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "Library/ScriptAssemblies", "Game_Data/Managed"})
  void assembliesMayBeGivenAsTheirProjectOrBuild(String place, @TempDir Path given) {
    TestGame.battle(78).bytes().writeTo(build.resolve("a.0.entities"));
    TestGame.writeTo(given.resolve(place));

    assertThat(open(build, given).getFirst().totals().usedBytes()).isPresent();
  }

  @Test
  void aDamagedHeaderCostsOnlyTheName() {
    TestGame.battle(78).bytes().writeTo(build.resolve("a.0.entities"));
    new Bytes().i32(3, 0).writeTo(build.resolve("a.entityheader"));

    Census world = open(build).getFirst();

    assertThat(world.name()).isEqualTo("a.0");
    assertThat(world.notes().getLast()).contains("a.entityheader: cut short");
  }

  @Test
  void anIl2cppBuildUsesTheAssembliesThatItLeftBesideItself() {
    TestGame.battle(78)
        .bytes()
        .writeTo(build.resolve("Game_Data/StreamingAssets/EntityScenes/a.0.entities"));
    TestGame.game(12, 4)
        .writeTo(build.resolve("Another_BackUpThisFolder_ButDontShipItWithYourGame/Managed"));
    TestGame.writeTo(build.resolve("Game_BackUpThisFolder_ButDontShipItWithYourGame/Managed"));

    assertThat(open(build).getFirst().notes()).isEmpty();
  }

  @Test
  void aDamagedSceneIsLeftOutWithAWarning() {
    TestGame.battle(78).bytes().writeTo(build.resolve("a.0.entities"));
    new Bytes().text("DOTSBIN!").i32(78).writeTo(build.resolve("b.0.entities"));
    TestScene.header("Cave").writeTo(build.resolve("b.entityheader"));

    List<Census> worlds = open(build);

    assertThat(worlds).extracting(Census::name).containsExactly("a.0");
    assertThat(worlds.getFirst().notes().getLast())
        .contains("the scene Cave is left out", "b.0.entities: cut short");
    OpenOptions cave =
        new OpenOptions(
            Optional.empty(),
            List.of(),
            OptionalLong.empty(),
            0,
            Optional.of("cave"),
            OptionalLong.empty(),
            Optional.empty());
    assertThatThrownBy(() -> Opening.read(build, cave))
        .hasMessageContaining("b.0.entities: cut short");
  }

  @Test
  void aSceneThatIsOverwrittenWhileItIsReadGivesAClearError() {
    Path scene = TestGame.battle(78).bytes().writeTo(build.resolve("a.0.entities"));
    Progress overwriting =
        (step, _, _) -> {
          if (step.startsWith("Reading")) {
            new Bytes().text("DOTSBIN!").writeTo(scene);
          }
        };

    assertThatThrownBy(() -> Sources.open(scene.toString(), OpenOptions.DEFAULT, overwriting))
        .isInstanceOf(InputException.class)
        .hasMessage(scene + ": changed while it was read. Try again.");
  }

  @Test
  void aFolderWithoutScenesSaysWhereTheyWouldBe() {
    assertThatThrownBy(() -> open(build))
        .isInstanceOf(InputException.class)
        .hasMessageContaining("StreamingAssets/EntityScenes");
  }

  @Test
  void aMistypedAssemblyFolderIsAnError() {
    assertThatThrownBy(() -> open(build, build.resolve("Manged")))
        .isInstanceOf(InputException.class)
        .hasMessageContaining("Manged: not a folder");
  }

  private static List<Census> open(Path source, Path... assemblies) {
    return Opening.read(source, assemblies);
  }
}

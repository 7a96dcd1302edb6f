package dev.chunkscope.source.unity;

import static org.assertj.core.api.Assertions.assertThat;

import dev.chunkscope.input.InputException;
import dev.chunkscope.input.Progress;
import dev.chunkscope.source.Mutations;
import dev.chunkscope.source.capture.CensusDump;
import dev.chunkscope.source.unity.dotnet.Sig;
import dev.chunkscope.source.unity.file.EntitiesFile;
import dev.chunkscope.source.unity.scene.SceneCensus;
import dev.chunkscope.source.unity.types.TypeCatalog;
import java.io.IOException;
import java.lang.foreign.MemorySegment;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Damage ends in a result or a clear error, never in another exception. */
class MutationTest {
  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(ints = {73, 76, 78})
  void damagedScenes(int format) throws IOException {
    List<TypeCatalog> catalogs =
        List.of(
            catalog(List.of()),
            new TypeCatalog(Opening.assembliesIn(TestGame.writeTo(folder)), Progress.NONE));
    TestScene scene =
        TestGame.battle(format).naming(TestGame.BRAIN, "Game.Box`1[[Game.Brain, Game]]");

    Mutations.tryOn(scene.bytes().toArray(), bytes -> isRefused(bytes, catalogs));
  }

  @Test
  void damagedAssemblies() throws IOException {
    byte[] scene = TestGame.battle(78).bytes().toArray();
    Path game =
        TestGame.game(400, 4)
            .enumeration("Game.Team+Side", Sig.BYTE)
            .struct("Game.Box`1", Sig.parameter(0), Sig.INT.pointer())
            .implementing(TestGame.DATA)
            .explicitStruct("Game.Union")
            .fieldAt(0, Sig.struct("Game.Box`1").of(Sig.struct("Game.Team+Side")))
            .implementing(TestGame.BUFFER)
            .subclass(
                "Game.Node",
                "netstandard:System.Object",
                Sig.object("Game:Game.Node"),
                Sig.STRING.array())
            .implementing(TestGame.DATA)
            .forwarding("Unity.Entities.Entity", "Unity.Entities")
            .assemblyAttribute(
                TestGame.attribute("RegisterGenericComponentType"),
                "Game.Box`1[[Game.Team+Side, Game]]")
            .writeTo(folder);
    List<Path> files = List.of(game, TestGame.entities().writeTo(folder));
    assertThat(catalog(files).damage()).isEmpty();

    Mutations.tryOn(
        Files.readAllBytes(game),
        bytes -> {
          Files.write(game, bytes);
          TypeCatalog catalog = catalog(files);
          assertThat(isRefused(scene, List.of(catalog))).as("a sound scene is refused").isFalse();
          return !catalog.damage().isEmpty();
        });
  }

  private static boolean isRefused(byte[] scene, List<TypeCatalog> catalogs) {
    try {
      EntitiesFile file =
          EntitiesFile.read(Path.of("scene"), MemorySegment.ofArray(scene), Progress.NONE);
      catalogs.forEach(
          catalog ->
              CensusDump.assertSound(
                  new SceneCensus(file, Map.of(), catalog, Progress.NONE)
                      .take("Scene", List.of())));
      return false;
    } catch (InputException e) {
      assertThat(e).hasMessageStartingWith("scene: ");
      return true;
    }
  }

  private static TypeCatalog catalog(List<Path> files) {
    return Opening.catalogOf(files);
  }
}

package dev.chunkscope.source.unity;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.chunkscope.census.Census;
import dev.chunkscope.input.InputException;
import dev.chunkscope.source.Mutations;
import dev.chunkscope.source.Packing;
import dev.chunkscope.source.capture.CensusDump;
import dev.chunkscope.source.unity.dotnet.Bytes;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ArchivesTest {
  @TempDir Path content;
  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(chars = {'/', '\\'})
  void aZippedBuildOpensAsItsFolderDoes(char separator) throws IOException {
    writeBuild("Win/Game_Data/StreamingAssets/EntityScenes", "Win/Game_Data/Managed");

    List<Census> zipped = Opening.read(zip("Game.zip", separator));

    assertThat(zipped).extracting(Census::name).containsExactly("Arena");
    assertThat(zipped.getFirst().totals().usedBytes()).isPresent();
    assertThat(CensusDump.of(zipped.getFirst()))
        .isEqualTo(CensusDump.of(Opening.read(content).getFirst()));
    assertThat(folder.toFile().list()).containsExactly("Game.zip");
  }

  @Test
  void aMonoApkHasItsOwnAssemblies() throws IOException {
    writeBuild("assets/EntityScenes", "assets/bin/Data/Managed");

    assertThat(Opening.read(zip("Game.apk", '/')).getFirst().totals().usedBytes()).isPresent();
  }

  @Test
  void anIl2cppApkHasThemBesideIt() throws IOException {
    TestGame.battle(78).bytes().writeTo(content.resolve("assets/EntityScenes/a.0.entities"));
    new Bytes()
        .i32(1)
        .writeTo(content.resolve("assets/bin/Data/Managed/Metadata/global-metadata.dat"));
    TestGame.writeTo(folder.resolve("Game_BackUpThisFolder_ButDontShipItWithYourGame/Managed"));

    assertThat(Opening.read(zip("Game.apk", '/')).getFirst().totals().usedBytes()).isPresent();
  }

  @Test
  void aZipThatWouldUnpackTooFarIsRefusedByItsList() throws IOException {
    writeBuild("EntityScenes", "Managed");
    ByteBuffer zip = ByteBuffer.wrap(Packing.zip(content, '/')).order(ByteOrder.LITTLE_ENDIAN);
    int firstListed = zip.getInt(zip.limit() - 6);
    Path file =
        Files.write(
            folder.resolve("Game.zip"), zip.putInt(firstListed + 24, 2_000_000_000).array());

    assertThatThrownBy(() -> Opening.read(file))
        .isInstanceOf(InputException.class)
        .hasMessageStartingWith(file + ": would unpack to more than 1.0 GiB");
  }

  @Test
  void aDamagedZipGivesTheRightFiguresOrSaysSo() throws IOException {
    writeBuild("EntityScenes", "Managed");
    Path file = zip("Game.zip", '/');
    Mutations.tryOn(Files.readAllBytes(file), bytes -> isNoticed(Files.write(file, bytes)));
  }

  @Test
  void aDamagedGzipFileGivesTheRightFiguresOrSaysSo() throws IOException {
    Path file = folder.resolve("save.gzip");
    TestGame.writeTo(folder.resolve("Managed"));
    Mutations.tryOn(
        Packing.gzip(TestGame.battle(78).bytes().toArray()),
        bytes -> isNoticed(Files.write(file, bytes)));
  }

  private static boolean isNoticed(Path file) {
    try {
      Census census = Opening.read(file).getFirst();
      assertThat(census.totals().entities()).isEqualTo(45);
      return !census.notes().isEmpty();
    } catch (InputException e) {
      assertThat(e).hasMessageStartingWith(file.toString());
      return true;
    }
  }

  private void writeBuild(String scenes, String assemblies) {
    TestGame.battle(78).bytes().writeTo(content.resolve(scenes).resolve("a.0.entities"));
    TestScene.header("Arena").writeTo(content.resolve(scenes).resolve("a.entityheader"));
    TestGame.writeTo(content.resolve(assemblies));
  }

  private Path zip(String name, char separator) throws IOException {
    return Files.write(folder.resolve(name), Packing.zip(content, separator));
  }
}

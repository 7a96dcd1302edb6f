package dev.chunkscope.source.unity;

import static dev.chunkscope.source.unity.TestGame.BUFFER;
import static dev.chunkscope.source.unity.TestGame.DATA;
import static dev.chunkscope.source.unity.TestGame.attribute;
import static dev.chunkscope.source.unity.TestGame.hash;
import static dev.chunkscope.source.unity.dotnet.Sig.FLOAT;
import static dev.chunkscope.source.unity.dotnet.Sig.INT;
import static dev.chunkscope.source.unity.dotnet.Sig.struct;
import static org.assertj.core.api.Assertions.assertThat;

import dev.chunkscope.census.build.TypeData;
import dev.chunkscope.component.ComponentKind;
import dev.chunkscope.source.unity.dotnet.Bytes;
import dev.chunkscope.source.unity.dotnet.Sig;
import dev.chunkscope.source.unity.dotnet.TestAssembly;
import dev.chunkscope.source.unity.types.TypeCatalog;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TypeCatalogTest {
  @TempDir Path folder;

  /** These hashes are in files that Unity wrote, one column for each recipe. */
  @ParameterizedTest
  @CsvSource({
    "Unity.Entities.Simulate, 0, 2d6324ec1523c9e0 2009233f15b71bbb",
    "Unity.Transforms.LocalTransform, 32, 5c5d60f217e41458 64d0a6cc97cca118 001f79e44e197fd0",
    "Unity.Transforms.LocalToWorld, 64, 97490261b3c2de08 853f9acc8b99f296 8e54084ebb177ef0"
  })
  void aTypeIsFoundUnderEveryRecipe(String name, int size, String hashes) {
    String math = "Unity.Mathematics:Unity.Mathematics.";
    Sig float4 = struct(math + "float4");
    TypeCatalog catalog =
        catalog(
            TestGame.entities(),
            new TestAssembly("Unity.Mathematics")
                .struct("Unity.Mathematics.float3", FLOAT, FLOAT, FLOAT)
                .struct("Unity.Mathematics.float4", FLOAT, FLOAT, FLOAT, FLOAT)
                .struct("Unity.Mathematics.quaternion", float4)
                .struct("Unity.Mathematics.float4x4", float4, float4, float4, float4),
            new TestAssembly("Unity.Transforms")
                .struct(
                    "Unity.Transforms.LocalTransform",
                    struct(math + "float3"),
                    FLOAT,
                    struct(math + "quaternion"))
                .implementing(DATA)
                .struct("Unity.Transforms.LocalToWorld", struct(math + "float4x4"))
                .implementing(DATA));

    for (String hash : hashes.split(" ", -1)) {
      TypeData type = figures(catalog, HexFormat.fromHexDigitsToLong(hash));
      assertThat(type.name()).isEqualTo(name);
      assertThat(type.size()).hasValue(size);
      assertThat(type.enableable()).isEqualTo(name.endsWith("Simulate"));
    }
  }

  @Test
  void kindsFollowFromInterfacesAndFields() {
    TypeCatalog catalog =
        catalog(
            new TestAssembly("Game")
                .struct("G.Nothing")
                .struct("G.Hollow", struct("G.Nothing"))
                .implementing(DATA)
                .struct("G.Few", INT)
                .implementing(DATA)
                .attribute(attribute("MaximumChunkCapacity"), new Bytes().i32(10))
                .struct("G.Hit", INT, INT, INT)
                .implementing(BUFFER)
                .subclass("G.Notes", "netstandard:System.Object", INT)
                .implementing(DATA)
                .subclass("G.Spinner", "UnityEngine.CoreModule:UnityEngine.MonoBehaviour", INT));

    assertThat(catalog.find(hash("G.Nothing"))).isEmpty();
    assertThat(figures(catalog, hash("G.Hollow", "G.Nothing")).bytesPerEntity()).hasValue(1);
    assertThat(figures(catalog, hash("G.Few", "System.Int32")).maxPerChunk()).hasValue(10);
    assertThat(
            figures(catalog, hash("G.Hit", "System.Int32", "System.Int32", "System.Int32"))
                .inlineCapacity())
        .hasValue(10);
    assertThat(
            List.of(
                hash("G.Notes", "System.Int32"),
                hash("G.Spinner"),
                hash("UnityEngine.MonoBehaviour")))
        .allMatch(hash -> figures(catalog, hash).is(ComponentKind.MANAGED));
  }

  @Test
  void classesThatAllReferToEachOtherDoNotHangIt() {
    Sig[] everyOther =
        IntStream.range(0, 20).mapToObj(i -> Sig.object("Game:G.C" + i)).toArray(Sig[]::new);
    TestAssembly game = new TestAssembly("Game");
    IntStream.range(0, 20)
        .forEach(i -> game.subclass("G.C" + i, "netstandard:System.Object", everyOther));
    game.implementing(DATA);

    long shallow =
        hash("G.C19", IntStream.range(0, 20).mapToObj(i -> "G.C" + i).toArray(String[]::new));
    assertThat(figures(catalog(game), shallow).name()).isEqualTo("G.C19");
  }

  private static TypeData figures(TypeCatalog catalog, long hash) {
    return catalog.find(hash).orElseThrow().figures();
  }

  private TypeCatalog catalog(TestAssembly... assemblies) {
    return Opening.catalogOf(
        Stream.of(assemblies).map(assembly -> assembly.writeTo(folder)).toList());
  }
}

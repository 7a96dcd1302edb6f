package dev.chunkscope.source.unity;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.chunkscope.census.Census;
import dev.chunkscope.census.TypeInfo;
import dev.chunkscope.input.Progress;
import dev.chunkscope.source.unity.types.TypeCatalog;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.StringJoiner;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The table of Unity's own types is made here, from real builds, and held against them. */
class UnityTypeNamesTest {
  private static final Path TABLE =
      Path.of("src/main/resources/dev/chunkscope/source/unity/types/unity-hashes.txt");
  private static final String HEADING =
      """
      # The component types of Unity's packages: name, assembly, and the hashes that files know each by.
      # Generated from public builds, by the command in docs/unity.md.
      """;

  /** These hashes were read from files that Unity wrote. */
  @ParameterizedTest
  @CsvSource({
    "2d6324ec1523c9e0, Unity.Entities.Simulate, Unity.Entities",
    "2009233f15b71bbb, Unity.Entities.Simulate, Unity.Entities",
    "5c5d60f217e41458, Unity.Transforms.LocalTransform, Unity.Transforms",
    "64d0a6cc97cca118, Unity.Transforms.LocalTransform, Unity.Transforms",
    "001f79e44e197fd0, Unity.Transforms.LocalTransform, Unity.Transforms"
  })
  void aFileAloneNamesUnitysOwnTypes(
      String hash, String name, String assembly, @TempDir Path folder) {
    TestType unitys = TestType.data(HexFormat.fromHexDigitsToLong(hash), 0);
    TestScene scene = new TestScene(78).archetype(unitys, TestGame.HEALTH).chunk(1);

    Census census = Opening.read(scene.bytes().writeTo(folder.resolve("a.entities"))).getFirst();

    assertThat(census.archetypes().getFirst().types())
        .extracting(TypeInfo::isNamed, TypeInfo::isBuiltIn, TypeInfo::assembly, TypeInfo::size)
        .containsExactly(
            tuple(true, true, Optional.of(assembly), OptionalInt.empty()),
            tuple(false, false, Optional.empty(), OptionalInt.empty()));
    assertThat(census.types().getLast().name()).isEqualTo(name);
  }

  @Test
  void theTableIsWhatTheBuildsGive() throws IOException {
    Map<Long, String> types = new TreeMap<>(Long::compareUnsigned);
    // Where a type has moved to another assembly and kept its hash, the latest counts.
    for (String build :
        List.of(
            "73-space-shooter",
            "76-netcode-client",
            "77-assignment",
            "78-apple-picker",
            "78-vista-project")) {
      TypeCatalog catalog =
          new TypeCatalog(Opening.assembliesIn(RealBuilds.named(build)), Progress.NONE);
      for (long hash : catalog.hashes()) {
        TypeInfo type = catalog.find(hash).orElseThrow().figures();
        String assembly = type.assembly().orElseThrow();
        if (type.name().startsWith("Unity.")
            && assembly.matches("Unity\\.(?!.*(Editor|VisualScripting)).*")) {
          types.put(hash, type.name() + "\t" + assembly);
        }
      }
    }
    Map<String, StringJoiner> rows = new TreeMap<>();
    types.forEach(
        (hash, type) ->
            rows.computeIfAbsent(type, _ -> new StringJoiner(" ", type + "\t", "\n"))
                .add(HexFormat.of().toHexDigits(hash)));
    String table =
        HEADING + rows.values().stream().map(StringJoiner::toString).collect(Collectors.joining());

    if (Boolean.getBoolean("chunkscope.rewrite")) {
      Files.writeString(TABLE, table);
    }
    assertThat(TABLE).content(UTF_8).isEqualTo(table);
  }
}

package dev.chunkscope.unity;

import static org.assertj.core.api.Assertions.assertThat;

import dev.chunkscope.source.unity.Mono;
import dev.chunkscope.source.unity.RealBuilds;
import java.io.IOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class UnityPackageTest {
  /** In a package from git, Unity ignores whatever has none. */
  @Test
  void everyFileAndFolderHasAMetaFileWithAGuidOfItsOwn() throws IOException {
    List<Path> metas = UnityPackage.files("", ".meta");
    assertThat(UnityPackage.files("", ""))
        .filteredOn(file -> !metas.contains(file) && !file.equals(UnityPackage.FOLDER))
        .extracting(file -> Path.of(file + ".meta"))
        .containsExactlyInAnyOrderElementsOf(metas);
    List<String> guids = new ArrayList<>();
    for (Path meta : metas) {
      guids.add(Files.readAllLines(meta).get(1));
    }
    assertThat(guids)
        .isNotEmpty()
        .doesNotHaveDuplicates()
        .allMatch(it -> it.matches("guid: [0-9a-f]{32}"));
  }

  @ParameterizedTest
  @ValueSource(strings = {"76-netcode-client", "77-assignment", "78-apple-picker"})
  void itCompilesAgainstTheAssembliesOfRealBuilds(String build, @TempDir Path folder)
      throws Exception {
    Mono mono = Mono.in(folder);
    List<Path> unity =
        new ArrayList<>(List.of(mono.home().resolve("lib/mono/4.5/Facades/netstandard.dll")));
    try (Stream<Path> files = Files.walk(RealBuilds.named(build), FileVisitOption.FOLLOW_LINKS)) {
      files
          .filter(
              it ->
                  it.getFileName()
                      .toString()
                      .matches("Unity(\\.Entities|\\.Collections|Engine\\.CoreModule)\\.dll"))
          .forEach(unity::add);
    }

    UnityPackage.compile(mono, unity);

    assertThat(folder.resolve("Chunkscope.Editor.dll")).isNotEmptyFile();
  }
}

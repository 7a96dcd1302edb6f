package dev.chunkscope.ui.shell;

import static org.assertj.core.api.Assertions.assertThat;

import dev.chunkscope.Reference;
import dev.chunkscope.analysis.TestCensus;
import dev.chunkscope.census.Census;
import dev.chunkscope.census.build.ArchetypeBuilder;
import dev.chunkscope.census.build.TypeData;
import dev.chunkscope.live.Arena;
import dev.chunkscope.snapshot.Snapshots;
import dev.chunkscope.source.capture.Captures;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FilesTest {
  private final TestWindow window = new TestWindow();
  private @TempDir Path folder;

  @AfterEach
  void close() {
    window.close();
  }

  @Test
  void aBadFileGivesItsMessageAndLeavesOpenWorldsAlone() throws IOException {
    window.open(sketch("good.yaml", 300));

    window.open(
        Files.writeString(
            folder.resolve("bad.yaml"), "entities:\n  - {count: 1, with: [Postion]}\n"));

    assertThat(window.problem()).contains("bad.yaml:2", "Postion");
    assertThat(window.column("#archetypes", "Entities")).containsExactly("300", "300");
  }

  @Test
  void severalWorldsStayOpenAndClosingTheLastBringsTheStartPage() throws IOException {
    window.open(sketch("a.yaml", 100)).open(sketch("b.yaml", 200));
    assertThat(window.column("#archetypes", "Entities")).containsExactly("100", "200", "200");
    assertThat(window.text("#counts")).startsWith("200 entities");

    window.clickRow("#archetypes", "Herd (a.yaml)");
    assertThat(window.text("#counts")).startsWith("100 entities");

    window.push(KeyCode.SHORTCUT, KeyCode.W);
    assertThat(window.text("#counts")).startsWith("200 entities");
    assertThat(window.push(KeyCode.SHORTCUT, KeyCode.W).shows("#start")).isTrue();
  }

  @Test
  void followsTheSnapshotsThatAGameSavesEvenPastADamagedOne() throws IOException {
    Path file = folder.resolve("arena.world");
    try (Arena arena = new Arena()) {
      Snapshots.save(arena.world, file);
      assertThat(window.open(file).text("#counts")).isEqualTo("1 entity in 1 chunk");

      arena.update(3);
      Snapshots.save(arena.world, file);
      window.awaitText("#counts", "31 entities in 31 chunks");

      Files.write(file, Arrays.copyOf(Files.readAllBytes(file), 100));
      window.await(() -> window.problem().contains("arena.world"), () -> "a message");
      assertThat(window.text("#counts")).isEqualTo("31 entities in 31 chunks");

      arena.update(1);
      Snapshots.save(arena.world, file);
      window.awaitText("#counts", "41 entities in 41 chunks");
      assertThat(window.problem()).isEmpty();
    }
  }

  @Test
  void exportsTheReport() throws IOException {
    window
        .open(sketch("a.yaml", 1234))
        .answer(folder.resolve("a.html"))
        .push(KeyCode.SHORTCUT, KeyCode.E);

    assertThat(Files.readString(folder.resolve("a.html"))).contains("Herd", "1,234");
  }

  @Test
  void saysWhyItCannotSave() throws IOException {
    window.open(sketch("a.yaml", 1)).answer(folder.resolve("missing/a.world")).click("#save");

    assertThat(window.problem()).contains("a.world", "no such folder");
  }

  @Test
  void everyViewCopesWithUnknownSizes() {
    Census census =
        new TestCensus()
            .archetype(TypeData.unknown("0x00c0ffee00c0ffee"))
            .with(ArchetypeBuilder::unknownSegments)
            .chunks(3, 40)
            .done()
            .with(it -> it.baked(true).notes(List.of("Assemblies would supply the sizes.")))
            .build();
    Path file = folder.resolve("unknown.json");
    Captures.write(List.of(census), file);

    assertThat(window.open(file).row("#archetypes", "0x"))
        .containsEntry("Total", "48.0 KiB")
        .containsEntry("Capacity", "unknown")
        .containsEntry("Unused slots", "unknown");
    assertThat(window.text("#overview"))
        .contains("could not be applied", "cover 0% of the total", "3 notes", "Choose assemblies");
    assertThat(window.click("#all-notes").text(".form"))
        .contains("Assemblies would supply the sizes.");
    window.push(KeyCode.ESCAPE);
    assertThat(window.click("#tab-chunks").text("#views"))
        .contains("40 entities", "No entity values");
    assertThat(window.click("#tab-shared").text("#views"))
        .contains("No shared components are known");
    assertThat(window.click("#tab-buffers").text("#views")).contains("lengths are unknown");
    assertThat(window.click("#tab-timeline").text("#views")).contains("does not run");
  }

  @Test
  void namesTheTypesOfAUnityFileFromAChosenLog() throws IOException {
    Path build = Reference.file("unity/files/78-apple-picker");
    Path lone =
        Files.copy(
            build.resolve("95d09a5d4edf8b94e8e58acb6b5d04ec.0.entities"),
            folder.resolve("lone.entities"));
    assertThat(window.open(lone).column("#archetypes", "Archetype"))
        .noneMatch(it -> it.contains("Apple"));

    window.answer(build.resolve("ExportedTypes.log")).click("#choose-type-names");

    assertThat(window.column("#archetypes", "Archetype"))
        .hasSize(9)
        .anyMatch(it -> it.contains("Apple"));
  }

  private Path sketch(String name, int entities) throws IOException {
    return Files.writeString(
        folder.resolve(name),
        "name: Herd\ncomponents: {Position: 12}\nentities: [{count: "
            + entities
            + ", with: [Position]}]\n");
  }
}

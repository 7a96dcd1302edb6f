package dev.chunkscope.ui.shell;

import static org.assertj.core.api.Assertions.assertThat;

import dev.chunkscope.ui.state.Settings;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import javafx.scene.input.Clipboard;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.testfx.robot.Motion;

/** The expected figures are worked out from the rules, in the comments of the sketch. */
class ArchetypesTest {
  private static final String TABLE = "#archetypes";
  private static final String CAMP =
      """
      name: Camp
      components:
        Position: 12
        Brain: 2000
        Team: {kind: shared, size: 4}
        Burning: {kind: tag}
        Path: {kind: buffer, size: 12, inline: 2}
      entities:
        # 50 values take a chunk each; 4 chunks of 128 would do.
        - {count: 500, with: [Position], shared: {Team: 50}}
        # 8 to a chunk: 5 chunks without the tag and 5 with it.
        - {count: 80, with: [Brain], maybe: [Burning]}
        # 8 chunks of 128. 100 buffers spill to 8 elements of 12 B: 9,600 B.
        - {count: 1000, buffers: {Path: {1: 900, 5: 100}}}
      """;

  private final Settings settings = Settings.temporary();
  private TestWindow window;

  @BeforeEach
  void openCamp(@TempDir Path folder) throws IOException {
    settings.put("show-families", false);
    window = new TestWindow(settings).open(Files.writeString(folder.resolve("camp.yaml"), CAMP));
  }

  @AfterEach
  void close() {
    window.close();
  }

  @Test
  void showsTheLargestArchetypeFirstUnderTotalsThatAddUp() {
    assertThat(window.column(TABLE, "Chunks")).containsExactly("68", "50", "8", "5", "5");
    assertThat(window.column(TABLE, "Capacity")).containsExactly("", "128", "128", "8", "8");
    assertThat(window.row(TABLE, "Team"))
        .containsEntry("Fill", "8%")
        .containsEntry("Total", "800.0 KiB");
    assertThat(window.text("#overview"))
        .contains(
            "1.1 MiB",
            "1,580 entities in 68 chunks",
            "Split by shared values 736.0 KiB",
            "Can be fixed 69%");
  }

  @Test
  void sortsByAColumnBothWaysAndKeepsTheSelection() {
    window.clickRow(TABLE, "Path").clickHeader(TABLE, "Entities");
    assertThat(window.column(TABLE, "Entities"))
        .containsExactly("1,580", "1,000", "500", "40", "40");

    window.clickHeader(TABLE, "Entities");
    assertThat(window.column(TABLE, "Entities"))
        .containsExactly("1,580", "40", "40", "500", "1,000");
    assertThat(window.selected(TABLE)).containsExactly("Path");
  }

  @Test
  void filtersAsOneTypesAndKeepsTheLastValidQuery() {
    window.push(KeyCode.SHORTCUT, KeyCode.F).robot.write("c:brain");
    assertThat(window.settle().column(TABLE, "Chunks")).containsExactly("10", "5", "5");
    assertThat(window.text("#total")).isEqualTo("160.0 KiB");

    window.type("#filter", "chunsk>6");
    assertThat(window.text("#headline")).contains("chunsk", "chunks");
    assertThat(window.column(TABLE, "Chunks")).containsExactly("10", "5", "5");

    window.push(KeyCode.ESCAPE);
    assertThat(window.column(TABLE, "Chunks")).hasSize(5);
  }

  @Test
  void detailsTheSelectedArchetypeAndLinksToItsBuffer() {
    assertThat(window.text("#detail"))
        .contains("Segments 50", "Split by shared values 736.0 KiB 92%", "Team 50 shared values");

    window.clickRow(TABLE, "Path");
    assertThat(window.text("#detail")).contains("Entity bytes 48 B", "Path 100 spilled · 9.4 KiB");

    window.click(".component-list .hyperlink");
    assertThat(window.text("#buffer-title")).isEqualTo("Path");
    assertThat(window.click("#back").selected(TABLE)).containsExactly("Path");
    assertThat(window.click("#forward").view()).isEqualTo("buffers");
  }

  @Test
  void addsUpSeveralRowsAndListsOnlyWhatDiffers() {
    window.clickRow(TABLE, "Path").push(KeyCode.DOWN).push(KeyCode.SHIFT, KeyCode.DOWN);

    assertThat(window.text("#detail"))
        .contains("2 archetypes selected", "Entities 80", "Chunks 10", "Burning in 1 of 2")
        .doesNotContain("Brain");
  }

  @Test
  void groupsArchetypesThatDifferOnlyByTagsAtFirst(@TempDir Path folder) throws IOException {
    window.close();
    window = new TestWindow().open(Files.writeString(folder.resolve("camp.yaml"), CAMP));
    assertThat(window.column(TABLE, "Chunks")).containsExactly("68", "50", "10", "8");
    assertThat(window.row(TABLE, "Brain family")).containsEntry("Total", "160.0 KiB");

    window.clickRow(TABLE, "Brain").push(KeyCode.RIGHT);

    assertThat(window.column(TABLE, "Chunks")).containsExactly("68", "50", "10", "5", "5", "8");
  }

  @Test
  void aClickOnACauseOpensItsFindingOrExplainsIt() {
    assertThat(window.click("#cause-entityCap").text("#cause-card"))
        .contains("Entity cap: 130.9 KiB", "no fault", "Path 78.1 KiB", "Team · Position 52.7 KiB");

    assertThat(window.push(KeyCode.ESCAPE).click("#cause-sharedSplit").view())
        .isEqualTo("findings");
  }

  @Test
  void definesTheFigureUnderThePointer() {
    window.robot.moveTo(window.find("Entity bytes"), Motion.DIRECT);

    assertThat(window.awaitText("#tip", "entity").text("#tip"))
        .isEqualTo("What one entity takes in a chunk, its id included.");
  }

  @Test
  void copiesRowsAsText() {
    window.clickRow(TABLE, "Path").push(KeyCode.SHORTCUT, KeyCode.C);

    assertThat(window.call(() -> Clipboard.getSystemClipboard().getString()).lines())
        .satisfiesExactly(
            titles -> assertThat(titles).startsWith("Archetype\tEntities\tChunks\tCapacity"),
            row -> assertThat(row).startsWith("Path\t1,000\t8\t128"));
  }

  @Test
  void aLinkUndoesTheFilterThatHidesItsRow() {
    window
        .type("#filter", "c:Brain")
        .click("#tab-shared")
        .clickRow("#shared-archetypes", "Team")
        .push(KeyCode.ENTER);

    assertThat(window.selected(TABLE)).singleElement().asString().contains("Team");
  }

  @Test
  void remembersOptionsAndRecentFiles() {
    window.click("#show-families").close();

    window = new TestWindow(settings).click("camp.yaml");

    assertThat(window.column(TABLE, "Chunks")).containsExactly("68", "50", "10", "8");
  }
}

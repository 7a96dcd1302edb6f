package dev.chunkscope.ui.entities;

import static org.assertj.core.api.Assertions.assertThat;

import dev.chunkscope.component.Entity;
import dev.chunkscope.component.Shared;
import dev.chunkscope.live.Watch;
import dev.chunkscope.snapshot.Snapshots;
import dev.chunkscope.system.Simulation;
import dev.chunkscope.ui.shell.TestWindow;
import dev.chunkscope.ui.state.Place;
import dev.chunkscope.world.World;
import java.io.IOException;
import java.nio.file.Path;
import javafx.geometry.Point2D;
import javafx.geometry.VerticalDirection;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import javafx.scene.paint.Color;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.testfx.robot.Motion;

class EntitiesViewTest {
  record Position(float x, float y) {}

  record Health(int points) {}

  record Target(Entity entity) {}

  record Burning() {}

  record Rock() {}

  @Shared
  record Team(int number) {}

  private final TestWindow window = new TestWindow();
  private @TempDir Path folder;

  @AfterEach
  void close() {
    window.close();
  }

  /**
   * Units 0:1 to 99:1 on a diagonal, each with its index as health, and two rocks in the corners.
   */
  private static Simulation skirmish() {
    World world = new World("Skirmish");
    for (int i = 0; i < 100; i++) {
      world.create(
          new Position(i, i), new Health(i), new Team(i % 4), new Target(new Entity(100, 1)));
    }
    world.create(new Rock(), new Position(0, 99));
    world.create(new Rock(), new Position(99, 0));
    return new Simulation(world)
        .add(
            "Fire",
            frame -> {
              Entity victim = new Entity((int) frame.number(), 1);
              world.add(victim, Burning.class, new Health(-1));
            });
  }

  @Test
  void aDotIsDrawnWhereItsEntityIsAndStaysUnderThePointerThroughZoomAndDrag() throws IOException {
    openSnapshot();
    Point2D rock = pixelOf(99, 0);
    assertThat(isPainted(rock)).isTrue();
    assertThat(isPainted(pixelOf(70, 20))).isFalse();

    window.robot.moveTo(screenOf(rock), Motion.DIRECT).scroll(3, VerticalDirection.UP);
    window.settle();
    assertThat(pixelOf(99, 0).distance(rock)).isLessThan(2);
    assertThat(pixelOf(98, 0).getX()).isLessThan(rock.getX() - 4);

    Point2D dropped = rock.subtract(80, 60);
    window.robot.press(MouseButton.PRIMARY).moveTo(screenOf(dropped)).release(MouseButton.PRIMARY);
    window.settle();
    assertThat(pixelOf(99, 0).distance(dropped)).isLessThan(3);
    assertThat(window.shows("#pinned")).isFalse();

    window.robot.clickOn(screenOf(dropped), Motion.DIRECT);
    assertThat(window.settle().text("#pinned-title")).isEqualTo("Entity 101:1");
    window.push(KeyCode.HOME);
    assertThat(pixelOf(99, 0)).isEqualTo(rock);
  }

  @Test
  void aGroupAValueAChunkAndASearchEachLightTheirDots() throws IOException {
    openSnapshot();
    assertThat(window.column("#dot-groups", "Entities")).containsExactly("100", "2");
    assertThat(window.clickRow("#dot-groups", "Rock").column("#entity-list", "Entity"))
        .containsExactly("100:1", "101:1");
    assertThat(window.click("#lit").text("#entity-count")).isEqualTo("102 entities");

    window.type("#entity-search", "health.points < 3");
    assertThat(window.text("#entity-count")).isEqualTo("3 of 102 entities");
    assertThat(window.column("#entity-list", "Value")).containsExactly("0", "1", "2");
    window.type("#entity-search", "Helth<3").push(KeyCode.ENTER);
    assertThat(window.text("#search-problem")).contains("Did you mean \"Health\"?");

    window
        .click("#tab-shared")
        .clickRow("#shared-values", "Team[number=2]")
        .click("#value-entities");
    assertThat(window.text("#entity-count")).isEqualTo("25 of 102 entities");
    assertThat(window.column("#entity-list", "Entity")).startsWith("2:1", "6:1");

    window
        .type("#entity-search", "5")
        .push(KeyCode.ENTER)
        .click("Light its chunk")
        .push(KeyCode.ESCAPE);
    assertThat(window.column("#entity-list", "Entity")).startsWith("1:1", "5:1", "9:1");

    window.click("#tab-archetypes").clickRow("#archetypes", "Rock").click("Show entities");
    assertThat(window.column("#entity-list", "Entity")).containsExactly("100:1", "101:1");
  }

  @Test
  void theSelectionInChunksStaysOnItsEntityAndNotOnItsSlot() {
    window.attach(Watch.host(skirmish(), EntitiesViewTest::skirmish, 1));
    String units =
        window.call(
            () ->
                window
                    .workspace()
                    .current()
                    .orElseThrow()
                    .analysed()
                    .census()
                    .archetypes()
                    .getFirst()
                    .id());
    window.act(() -> window.workspace().go(new Place.Chunk(units, 0, 24)));
    assertThat(window.text("#entity-title")).isEqualTo("Slot 24: entity 96:1");

    // Entity 0:1 catches fire and leaves, and the chunk's last entity fills the gap.
    window.click("#step").awaitText("#frame", "Frame 1");
    assertThat(window.text("#entity-title")).isEqualTo("Slot 0: entity 96:1");

    window.act(() -> window.workspace().go(new Place.Chunk(units, 1, 0)));
    window.click("#step").awaitText("#frame", "Frame 2");
    assertThat(window.text("#entity-title")).endsWith("ntity 1:1");
    assertThat(window.row("#fields", "points")).containsEntry("Value", "1 → -1");
  }

  @Test
  void whereThereAreNoValuesItSaysSo() {
    try (World world = skirmish().world()) {
      window.attach(Watch.of(world.census()));
    }
    assertThat(window.click("#tab-entities").text("#views"))
        .contains("No entity values", "only the layout");
    assertThat(window.shows("#scene")).isFalse();
  }

  private void openSnapshot() throws IOException {
    try (World world = skirmish().world()) {
      Snapshots.save(world, folder.resolve("skirmish.world"));
    }
    window.drop(folder.resolve("skirmish.world")).click("#tab-entities");
  }

  private Point2D pixelOf(double x, double y) {
    return window.call(() -> ((SceneMap) window.find("#scene")).pixelOf(new Point2D(x, y)));
  }

  private Point2D screenOf(Point2D pixel) {
    return window.call(() -> window.find("#scene").localToScreen(pixel));
  }

  /** Whether a pixel has a hue, which the grid and the ground have not. */
  private boolean isPainted(Point2D pixel) {
    return window.call(
        () -> {
          Color colour =
              window
                  .find("#scene")
                  .snapshot(null, null)
                  .getPixelReader()
                  .getColor((int) pixel.getX(), (int) pixel.getY());
          return colour.getSaturation() * colour.getBrightness() > 0.25;
        });
  }
}

package dev.chunkscope.ui.shell;

import static org.assertj.core.api.Assertions.assertThat;

import dev.chunkscope.component.Entity;
import dev.chunkscope.component.Shared;
import dev.chunkscope.live.Watch;
import dev.chunkscope.probe.Probe;
import dev.chunkscope.remote.LiveGame;
import dev.chunkscope.source.OpenOptions;
import dev.chunkscope.system.Simulation;
import dev.chunkscope.world.World;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.IntStream;
import javafx.geometry.Bounds;
import javafx.geometry.Point2D;
import javafx.scene.control.MenuButton;
import javafx.scene.input.Clipboard;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.testfx.robot.Motion;

/** Jobs 6 to 9 of docs/window.md, each from start to end. */
class LaterJobsTest {
  record Position(float x, float y) {}

  record Health(int points) {}

  record Target(Entity entity) {}

  record Burning() {}

  @Shared
  record Tint(int rgb) {}

  /**
   * Units take 10,000 chunks, and 408 with Tint as data. Agents take 625, and 193 with less room.
   */
  private static final String CROWD =
      """
      components:
        Unit: 120
        Team: {kind: shared, size: 4}
        Tint: {kind: shared, size: 4}
        Agent: 96
        Waypoint: {kind: buffer, size: 12, inline: 32}
      entities:
        - {count: 50000, with: [Unit], shared: {Team: 4, Tint: 2500}}
        - {count: 20000, with: [Agent], buffers: {Waypoint: 3}}
      """;

  private final TestWindow window = new TestWindow();
  private @TempDir Path folder;

  @AfterEach
  void close() {
    window.close();
  }

  @Test
  void findsWhoMadeTheChunksAndSeesThoseEntities() {
    window.openSample("battlefield");
    window.act(
        () -> window.workspace().current().orElseThrow().watch().playback().orElseThrow().step(40));
    window
        .awaitText("#frame", "Frame 40")
        .click("#all-findings")
        .awaitText("#finding", "ImpactSystem.java");
    assertThat(window.text("#finding-systems")).contains("ImpactSystem");
    String craters = window.text("#headline-text").split(" ", -1)[0];

    window.click("#finding-entities");
    assertThat(window.text("#lit")).startsWith("Crater");
    assertThat(window.text("#entity-count")).startsWith(craters + " of ");
    assertThat(window.row("#dot-groups", "Crater")).containsEntry("Entities", craters);
    assertThat(window.column("#entity-list", "Archetype"))
        .isNotEmpty()
        .allMatch(it -> it.startsWith("Crater"));
  }

  @Test
  void followsOneEntityOfAGameThroughItsProbe() throws Exception {
    Simulation game = gameWithEntity812Version3();
    AtomicBoolean running = new AtomicBoolean(true);
    AtomicBoolean armed = new AtomicBoolean();
    Entity wanted = new Entity(812, 3);
    game.add(
            "IgniteSystem",
            frame -> {
              if (armed.get()) {
                frame.commands().add(wanted, Burning.class);
              }
            })
        .add(
            "BurnSystem",
            frame ->
                frame
                    .world()
                    .query(Health.class, Burning.class)
                    .update(Health.class, it -> new Health(it.points() - 30)));
    Thread loop = Thread.ofPlatform().daemon().unstarted(() -> play(game, running));
    game.world().handOver(loop);
    String before = System.setProperty("chunkscope.running", folder.toString());
    try (Probe _ = Probe.listen(game)) {
      loop.start();
      window
          .attach(new LiveGame("live:Camp", OpenOptions.DEFAULT).watches().getFirst())
          .click("#play");
      window.await(
          () ->
              window.call(() -> window.workspace().current().orElseThrow().report().mode())
                  == Watch.Mode.PAUSED,
          () -> "a pause");

      window
          .push(KeyCode.SHORTCUT, KeyCode.DIGIT9)
          .type("#entity-search", "812:2")
          .push(KeyCode.ENTER);
      assertThat(window.text("#pinned")).contains("Not alive. Its index now belongs to 812:3");
      window.type("#entity-search", "812:3").push(KeyCode.ENTER);
      assertThat(window.text("#pinned-chunk")).isEqualTo("Chunk 6, slot 44");

      armed.set(true);
      window.push(KeyCode.F6).awaitText("#pinned-chunk", "Chunk 0, slot 0");
      assertThat(window.row("#pinned-values", "points").get("Value")).isEqualTo("100 → 70");
      assertThat(window.row("#pinned-values", "points").get("Changed by")).startsWith("BurnSystem");
      assertThat(window.row("#moves", "+Burning")).containsEntry("System", "IgniteSystem");

      window.type("#entity-search", "Health.points<100");
      assertThat(window.text("#entity-count")).isEqualTo("1 of 813 entities");
      window.push(KeyCode.ENTER).click("#pinned-values .reference");
      assertThat(window.text("#pinned-title")).isEqualTo("Entity 7:1");
      assertThat(window.click("#back").column("#moves", "System")).containsExactly("IgniteSystem");
    } finally {
      running.set(false);
      loop.join();
      System.getProperties().compute("chunkscope.running", (_, _) -> before);
    }
  }

  @Test
  void findsWhenARecordedServerBeganToDegrade() {
    // From frame 361 on, each frame makes two chunks. The recording has a census every 120.
    Path recording = folder.resolve("night.recording");
    try (World world = new World("Server")) {
      world.create(new Position(0, 0));
      Simulation game =
          new Simulation(world)
              .add(
                  "DecalSystem",
                  frame -> {
                    for (int i = 0; frame.number() >= 360 && i < 2; i++) {
                      world.create(new Position(0, 0), new Tint(2 * (int) frame.number() + i));
                    }
                  });
      try (Probe _ = Probe.record(game, recording)) {
        IntStream.range(0, 600).forEach(_ -> game.update(1));
      }
    }
    window.drop(recording).awaitText("#counts", "481 chunks").click("#tab-timeline");

    window.robot.clickOn(onChart(0.6), Motion.DIRECT);
    assertThat(window.settle().text("#past")).contains("frame 360 of 600");
    assertThat(window.text("#counts")).isEqualTo("1 entity in 1 chunk");

    window
        .robot
        .press(MouseButton.PRIMARY)
        .moveTo(onChart(0.9))
        .moveTo(onChart(1.02))
        .release(MouseButton.PRIMARY);
    assertThat(window.settle().text("#frame-range")).matches("In frames 3[3-9]\\d to 600");
    assertThat(window.row("#systems", "")).containsEntry("System", "DecalSystem");

    window.click("#timeline-zoom-in").robot.clickOn(onChart(0.5), Motion.DIRECT);
    assertThat(window.settle().text("#past")).contains("frame 480 of 600");

    window.click("#compare-frames");
    assertThat(window.text("#compare")).contains("frame 360", "frame 600", "7.5 MiB more");
    assertThat(window.click("#tab-entities").text("#views")).contains("No entity values");
  }

  @Test
  void getsUnder16MiBWithOneTypeKept() throws IOException {
    window.open(Files.writeString(folder.resolve("crowd.yaml"), CROWD)).click("#tab-findings");
    window.type("#plan-target", "16 MiB");
    assertThat(window.text("#plan-outcome")).endsWith("That is within 16.0 MiB.");
    assertThat(window.text("#plan-steps")).contains("Tint", "Waypoint");

    MenuButton keep = (MenuButton) window.find("#plan-keep");
    window.act(keep::show);
    window.act(
        () ->
            keep.getItems().stream()
                .filter(it -> it.getText().equals("Tint"))
                .findFirst()
                .orElseThrow()
                .fire());
    window.act(keep::hide).click("#plan-copy");

    assertThat(window.text("#plan-outcome")).doesNotContain("That is within");
    assertThat(window.call(() -> Clipboard.getSystemClipboard().getString()))
        .contains("inlineCapacity = 3")
        .doesNotContain("record Tint");
  }

  /** A point of the timeline's first chart, by the share of its width. */
  private Point2D onChart(double share) {
    return window.call(
        () -> {
          Bounds chart = window.find("#frame-chart").getLayoutBounds();
          return window
              .find("#frame-chart")
              .localToScreen(share * chart.getWidth(), chart.getHeight() / 4);
        });
  }

  /** 813 campers, of whom the last has an index that was used twice before. */
  private static Simulation gameWithEntity812Version3() {
    World world = new World("Camp");
    for (int i = 0; i < 815; i++) {
      Entity made =
          world.create(new Position(i % 30, i % 41), new Health(100), new Target(new Entity(7, 1)));
      if (i == 812 || i == 813) {
        world.destroy(made);
      }
    }
    return new Simulation(world);
  }

  private static void play(Simulation game, AtomicBoolean running) {
    try (World _ = game.world()) {
      while (running.get()) {
        game.update(0.01f);
        LockSupport.parkNanos(5_000_000);
      }
    }
  }
}

package dev.chunkscope.ui.shell;

import static org.assertj.core.api.Assertions.assertThat;

import dev.chunkscope.cli.CommandLineInterface;
import dev.chunkscope.cli.Terminal;
import dev.chunkscope.input.Progress;
import dev.chunkscope.live.Arena;
import dev.chunkscope.live.LocalGame;
import dev.chunkscope.live.Watch;
import dev.chunkscope.snapshot.Snapshots;
import dev.chunkscope.source.OpenOptions;
import dev.chunkscope.source.OpenedWorld;
import dev.chunkscope.source.Saving;
import dev.chunkscope.source.Sources;
import dev.chunkscope.world.World;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.IntStream;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The five jobs of docs/window.md, each from start to end. */
class FiveJobsTest {
  /** 127 units fit a chunk, and each of 10,000 combinations has five. With Tint inside, 123 fit. */
  private static final String ARMY =
      """
      name: Army
      components:
        Unit: {fields: {health: int, rest: float4x4, a: float4, b: float4, c: float4, speed: float}}
        Team: {kind: shared, size: 4}
        Tint: {kind: shared, size: 4}
      entities:
        - {count: 50000, with: [Unit], shared: {Team: 4, Tint: 2500}}
      """;

  private static final String PATHS =
      """
      components:
        Agent: 96
        Waypoint: {kind: buffer, size: 12, inline: 32}
      entities:
        - {count: 20000, with: [Agent], buffers: {Waypoint: {3: 18000, 7: 1800, 40: 200}}}
      """;

  private final TestWindow window = new TestWindow();
  private @TempDir Path folder;

  @AfterEach
  void close() {
    window.close();
  }

  @Test
  void findsWhyASnapshotIsOverBudget() throws IOException {
    window.drop(snapshotOf("army", ARMY));
    assertThat(window.text("#headline")).contains("Tint", "10,000 chunks", "408", "149.9 MiB");

    window.click("#all-findings").click("#finding-show");
    assertThat(window.text("#shared-title")).isEqualTo("Tint");
    assertThat(window.row("#shared-archetypes", "Unit")).containsEntry("Damage done by", "Tint");

    window.clickRow("#shared-values", "Tint 2").click("#value-chunks");
    assertThat(window.text("#views")).contains("Only Tint 2", "5 entities in 127 slots");

    assertThat(window.row("#fields", "Team")).containsEntry("Value", "Team 0");
    assertThat(window.push(KeyCode.RIGHT).row("#fields", "Team")).containsEntry("Value", "Team 1");
    assertThat(window.push(KeyCode.ENTER).push(KeyCode.RIGHT).text("#entity-title"))
        .startsWith("Slot 1");
    window.clickRow("#fields", "Unit").push(KeyCode.RIGHT);
    assertThat(window.row("#fields", "health")).containsEntry("Value", "0");

    assertThat(window.push(KeyCode.ALT, KeyCode.LEFT).selected("#shared-values"))
        .containsExactly("Tint 2");
    assertThat(window.click("#back").view()).isEqualTo("findings");
  }

  @Test
  void choosesABufferCapacity() throws IOException {
    window.open(Files.writeString(folder.resolve("paths.yaml"), PATHS)).click("#tab-buffers");
    assertThat(window.text("#buffer-facts"))
        .contains("Median 3", "p95 7", "Longest 40", "Spilled 200");
    assertThat(window.text("#buffer-step"))
        .contains("Inline 3", "3.3 MiB", "193 chunks", "2,000 spilled");

    window.act(window.find("#sweep")::requestFocus);
    IntStream.range(0, 3).forEach(_ -> window.push(KeyCode.LEFT));
    assertThat(window.text("#buffer-step")).contains("Inline 0", "4.4 MiB", "157 chunks");
    IntStream.range(0, 7).forEach(_ -> window.push(KeyCode.RIGHT));
    assertThat(window.text("#buffer-step")).contains("Inline 7", "250 chunks", "200 spilled");

    assertThat(window.click("#try-inline").column("#whatif-rows", "Chunks"))
        .containsExactly("625 → 250");
  }

  @Test
  void findsTheSystemThatMakesARunningGameWorse() throws Exception {
    AtomicBoolean running = new AtomicBoolean(true);
    Arena arena = new Arena();
    Thread loop = Thread.ofPlatform().daemon().unstarted(() -> play(arena, running));
    arena.world.handOver(loop);
    // The pause is asked for before the loop starts, so that the frames below can be counted.
    Watch watch = LocalGame.attach(arena.game.world(), true).watch();
    watch.playback().orElseThrow().playOrPause();
    loop.start();
    try {
      window.attach(watch);
      window.awaitText("#frame", "Frame 0").click("#step").awaitText("#frame", "Frame 1");
      window.click("#step-system").awaitText("#frame", "next: Spawner");

      // Frame n ends with 1 + 10n chunks.
      window.click("#run").type("#run-until", "chunks>2000").push(KeyCode.ENTER);
      window.awaitText("#frame", "Frame 200 · stopped");
      assertThat(window.text("#counts")).endsWith("2,001 chunks");

      window
          .click("#tab-timeline")
          .push(KeyCode.HOME)
          .push(KeyCode.RIGHT)
          .push(KeyCode.SHIFT, KeyCode.END);
      assertThat(window.text("#frame-range")).isEqualTo("In frames 2 to 200");
      assertThat(window.row("#systems", ""))
          .containsEntry("System", "Spawner")
          .containsEntry("Net chunks", "+1,990");

      window.answer(folder.resolve("worse.world")).click("#save");
      try (World saved = Snapshots.load(folder.resolve("worse.world"))) {
        assertThat(saved.census().totals().chunks()).isEqualTo(2001);
      }

      arena.broken = true;
      window.click("#play").awaitText("#frame", "Mover threw");
      assertThat(window.problem()).contains("frame 201", "out of fuel");
    } finally {
      running.set(false);
      loop.join();
    }
    window.awaitText("#frame", "closed");
  }

  @Test
  void provesTheFix() throws IOException {
    String fixed =
        ARMY.replace("Tint: {kind: shared, size: 4}", "Tint: 4")
            .replace("[Unit], shared: {Team: 4, Tint: 2500}", "[Unit, Tint], shared: {Team: 4}");
    window.open(snapshotOf("before", ARMY)).open(snapshotOf("after", fixed)).click("#tab-compare");

    assertThat(window.row("#compare-rows", "Unit"))
        .containsEntry("What changed", "Tint: shared → data")
        .containsEntry("Chunks", "10,000 → 408");
    assertThat(window.text("#compare-summary"))
        .contains(
            "149.9 MiB less", "−150.1 MiB split by shared values", "fixed: shared-fragmentation");

    window.answer(folder.resolve("proof.html")).click("#compare-export");
    assertThat(Files.readString(folder.resolve("proof.html"))).contains("Tint: shared → data");
  }

  @Test
  void showsTheFindingThatFailedTheBuild() throws IOException {
    Path snapshot = snapshotOf("army", ARMY);
    Path budget =
        Files.writeString(folder.resolve("budget.yaml"), "forbid: [shared-fragmentation]");
    StringWriter said = new StringWriter();
    Terminal terminal = new Terminal(new PrintWriter(said), new PrintWriter(said), false);

    int status =
        new CommandLineInterface(terminal, null)
            .run("check", snapshot.toString(), "--budget", budget.toString());

    assertThat(status).isEqualTo(1);
    String headline = window.open(snapshot).text("#headline-text");
    assertThat(headline).contains("Tint");
    assertThat(said.toString()).containsIgnoringWhitespaces(headline);
  }

  private static void play(Arena arena, AtomicBoolean running) {
    try (arena) {
      while (running.get()) {
        arena.update(1);
        LockSupport.parkNanos(1_000_000);
      }
    }
  }

  private Path snapshotOf(String name, String sketch) throws IOException {
    Path typed = Files.writeString(folder.resolve(name + ".yaml"), sketch);
    try (OpenedWorld world =
        Sources.open(typed.toString(), OpenOptions.DEFAULT, Progress.NONE).getFirst()) {
      Saving.save(world, folder.resolve(name + ".world"));
    }
    return folder.resolve(name + ".world");
  }
}

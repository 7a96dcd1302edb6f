package dev.chunkscope.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.chunkscope.input.Progress;
import dev.chunkscope.launch.Main;
import dev.chunkscope.link.Message;
import dev.chunkscope.probe.Probe;
import dev.chunkscope.recording.Recordings;
import dev.chunkscope.remote.GameProcess;
import dev.chunkscope.remote.OwnGamesFolder;
import dev.chunkscope.remote.RunningGames;
import dev.chunkscope.remote.Skirmish;
import dev.chunkscope.source.OpenOptions;
import dev.chunkscope.stream.GameFile;
import dev.chunkscope.system.Simulation;
import dev.chunkscope.world.World;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

/** The real commands, against a game in a second JVM. */
@ExtendWith(OwnGamesFolder.class)
class LiveCommandsTest {
  /** Runs a command that can write no file longer than 4 KiB, as if the disk filled there. */
  private static final List<String> SMALL_DISK =
      List.of("sh", "-c", "ulimit -f 8; exec \"$@\"", "sh");

  private @TempDir Path folder;

  private static JsonNode report(Object... arguments) {
    return Run.of(
            Stream.concat(Stream.of("report", "--format", "json"), Stream.of(arguments)).toArray())
        .json()
        .at("/worlds/0");
  }

  private Process startRecording(List<String> launcher, GameProcess game, Path file)
      throws IOException {
    List<String> command = new ArrayList<>(launcher);
    command.addAll(
        GameProcess.java(Main.class, "record", game.source(), file.toString(), "--every", "5"));
    Process recorder =
        new ProcessBuilder(command)
            .redirectErrorStream(true)
            .redirectOutput(folder.resolve("log").toFile())
            .start();
    GameProcess.await(() -> file.toFile().length() > 1_000);
    return recorder;
  }

  @Test
  void aGameIsListedReportedSavedAndRecordedWithItsOwnFigures() throws Exception {
    assertThat(Run.of("running").output()).startsWith("No game is listening");
    try (GameProcess game = new GameProcess()) {
      assertThat(Run.of("running").output())
          .containsPattern("Skirmish +" + game.process.pid() + " +Chunkscope +\\d");

      JsonNode world = report("live:skirmish", "--frames", 50);
      assertThat(world.at("/totals/chunks").asLong())
          .isEqualTo(Skirmish.chunksAfter(world.get("frame").asLong()));
      assertThat(world.get("systems").values())
          .allMatch(it -> it.get("medianNanos").asLong() <= it.get("p95Nanos").asLong())
          .extracting(it -> it.get("name").asString() + " " + it.get("netChunks"))
          .containsExactlyInAnyOrder("Spawner 50", "Reaper -50");
      assertThat(world.get("systems").findValuesAsString("place"))
          .isNotEmpty()
          .allMatch(it -> it.contains("(Skirmish.java:"));

      Path saved = folder.resolve("saved.world");
      Run.of("save", game.source(), saved).output();
      JsonNode snapshot = report(saved);
      assertThat(snapshot.has("systems")).isFalse();
      assertThat(snapshot.at("/totals/entities").asLong()).isBetween(1L, 26L);

      Path file = folder.resolve("game.recording");
      assertThat(Run.of("record", game.source(), file, "--frames", 40, "--every", 1).output())
          .startsWith("Recorded 40 frames");
      assertThat(Run.of("report", file, "--format", "html").output())
          .contains("The whole world over time");
      assertThat(Run.of("report", saved, "--format", "html").output()).doesNotContain("over time");
      List<Long> frames = new ArrayList<>();
      Consumer<Message> compare =
          message -> {
            if (message instanceof Message.CensusTaken taken) {
              assertThat(taken.census().get().totals())
                  .hasToString(game.totalsAfter(taken.frame()));
              frames.add(taken.frame());
            }
          };
      Recordings.visit(file, OpenOptions.DEFAULT, () -> compare, Progress.NONE);
      assertThat(frames).hasSize(41);

      GameFile own = RunningGames.list().getFirst().file();
      assertThat(report("live:" + own.port(), "--token", own.token()).get("name").asString())
          .isEqualTo("Skirmish");
      assertThat(Run.of("report", "live:" + own.port(), "--token", "guess").refusal())
          .contains("the token is wrong");
      assertThat(Run.of("report", "live:Skirmsh").refusal()).contains("Did you mean \"Skirmish\"");
      game.finish();
    }
  }

  @Test
  void aGameThatIsKilledLeavesARecordingThatOpensAndAFileThatIsIgnored() throws Exception {
    Random random = new Random(3);
    for (int round = 0; round < 2; round++) {
      Path file = folder.resolve(round + ".recording");
      try (GameProcess game = new GameProcess()) {
        var recording =
            CompletableFuture.supplyAsync(
                () -> Run.of("record", game.source(), file, "--every", 5));
        GameProcess.await(() -> file.toFile().length() > 1_000);
        game.awaitMoreFrames(random.nextInt(50));
        game.kill();

        assertThat(recording.join().refusal()).contains("the game has gone", file + " holds the");
      }
      assertCutOffButRight(file);
    }
    assertThat(GameFile.folder()).isNotEmptyDirectory();
    assertThat(Run.of("running").output()).startsWith("No game is listening");
  }

  @Test
  @EnabledOnOs({OS.LINUX, OS.MAC})
  void whateverEndsTheRecorderTheGameRunsOn() throws Exception {
    try (GameProcess game = new GameProcess()) {
      Path killed = folder.resolve("killed.recording");
      startRecording(List.of(), game, killed).destroyForcibly().waitFor();
      assertCutOffButRight(killed);

      Path stopped = folder.resolve("stopped.recording");
      Process recorder = startRecording(List.of(), game, stopped);
      recorder.destroy();
      recorder.waitFor();
      assertThat(folder.resolve("log")).content().contains("Recorded");
      assertThat(report(stopped).get("notes").toString()).doesNotContain("cut off");

      Path full = folder.resolve("full.recording");
      assertThat(startRecording(SMALL_DISK, game, full).waitFor()).isEqualTo(2);
      assertThat(folder.resolve("log")).content().contains(full + ": cannot be written");
      assertCutOffButRight(full);

      game.awaitMoreFrames(10);
      game.finish();
    }
  }

  @Test
  @EnabledOnOs({OS.LINUX, OS.MAC})
  void aGameThatFillsTheDiskSaysSoAndRunsOn() throws Exception {
    Path file = folder.resolve("full.recording");
    try (GameProcess game = new GameProcess(SMALL_DISK, file.toString())) {
      GameProcess.await(() -> game.messages().contains("ends here, and the game runs on"));
      game.awaitMoreFrames(10);
      game.finish();
    }
    assertCutOffButRight(file);
  }

  @Test
  void framesOfARecordingArePickedComparedAndChecked() throws IOException {
    Path file = folder.resolve("game.recording");
    try (Skirmish skirmish = new Skirmish();
        Probe _ = Probe.record(skirmish.game, file)) {
      IntStream.range(0, 250).forEach(_ -> skirmish.game.update(1));
    }

    assertThat(report(file).get("frame").asInt()).isEqualTo(250);
    assertThat(report(file, "--at", 239).at("/totals/chunks").asInt()).isEqualTo(21);
    assertThat(
            Run.of("diff", file, "--at", 120, "--at", 240, "--format", "json")
                .json()
                .findValuesAsString("chunks"))
        .contains("21", "16");
    assertThat(Run.of("report", "sample:healthy", "--at", 5).refusal()).contains("use --frames");

    Path budget = folder.resolve("budget.yaml");
    Files.writeString(budget, "maxChunks: 20");
    assertThat(Run.of("check", file, "--budget", budget, "--at", 250).status()).isZero();
    assertThat(Run.of("check", file, "--budget", budget))
        .matches(it -> it.status() == 1 && it.out().contains("frame 120"));
    Files.writeString(budget, "maxChunks: 24");
    assertThat(Run.of("check", file, "--budget", budget))
        .matches(it -> it.status() == 1 && it.out().contains("frame 24 has 25 chunks"));
    Files.writeString(budget, "maxChunks: 25");
    assertThat(Run.of("check", file, "--budget", budget).status()).isZero();
  }

  @Test
  void aRecordedSampleReportsAsTheSampleDoes() {
    Path file = folder.resolve("sample.recording");
    Run.of("record", "sample:status-tags", file, "--frames", 25, "--every", 10).output();

    JsonNode recorded = report(file, "--at", 24);
    JsonNode stepped = report("sample:status-tags", "--frames", 20);

    for (String key : List.of("frame", "totals", "archetypes", "shared", "buffers")) {
      assertThat(recorded.get(key)).as(key).isEqualTo(stepped.get(key));
    }
    assertThat(recorded.get("systems").findValuesAsString("netChunks"))
        .isNotEmpty()
        .containsExactlyInAnyOrderElementsOf(
            stepped.get("systems").findValuesAsString("netChunks"));
  }

  @ParameterizedTest
  @ValueSource(strings = {"repeated-data", "leak"})
  void whatOnlyTheValuesTellIsFoundOverTheStream(String sample) {
    Path file = folder.resolve("sample.recording");
    Run.of("record", "sample:" + sample, file, "--frames", 600).output();

    JsonNode recorded = report(file).at("/findings/0");
    JsonNode stepped = report("sample:" + sample, "--frames", 600).at("/findings/0");

    assertThat(recorded.path("rule").asString()).isEqualTo(sample);
    assertThat(recorded.get("evidence")).isNotEmpty().isEqualTo(stepped.get("evidence"));
  }

  @Test
  void aRecordingSaysWhyItEndedEarly() throws Exception {
    Path file = folder.resolve("game.recording");
    try (GameProcess game = new GameProcess()) {
      var recording =
          CompletableFuture.supplyAsync(() -> Run.of("record", game.source(), file, "--every", 5));
      GameProcess.await(() -> file.toFile().length() > 1_000);
      game.finish();

      assertThat(recording.join().output()).contains("It ends because the game stopped listening.");
    }
  }

  @Test
  void anArchetypeThatOnlyGrowsIsFoundInALongRecording() {
    Path file = folder.resolve("leak.recording");
    try (World world = new World("Leaky")) {
      Simulation game =
          new Simulation(world).add("Leak", _ -> world.createMany(50, new Skirmish.Position(1, 2)));
      try (Probe _ = Probe.record(game, file)) {
        IntStream.range(0, 4_000).forEach(_ -> game.update(1));
      }
    }

    JsonNode finding = report(file).at("/findings/0");

    assertThat(finding.path("rule").asString()).isEqualTo("leak");
    assertThat(finding.path("systems").toString()).contains("Leak");
  }

  private static void assertCutOffButRight(Path file) {
    JsonNode world = report(file);
    assertThat(world.at("/totals/chunks").asLong())
        .isEqualTo(Skirmish.chunksAfter(world.get("frame").asLong()));
    assertThat(world.get("notes").toString()).contains("cut off");
  }
}

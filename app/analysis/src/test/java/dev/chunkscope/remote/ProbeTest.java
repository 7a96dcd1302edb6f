package dev.chunkscope.remote;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.chunkscope.analysis.filter.Condition;
import dev.chunkscope.input.Progress;
import dev.chunkscope.link.Question;
import dev.chunkscope.live.Playback;
import dev.chunkscope.live.Span;
import dev.chunkscope.live.Watch;
import dev.chunkscope.probe.Probe;
import dev.chunkscope.remote.Skirmish.Position;
import dev.chunkscope.snapshot.Snapshots;
import dev.chunkscope.source.OpenOptions;
import dev.chunkscope.stream.GameFile;
import dev.chunkscope.stream.Lines;
import dev.chunkscope.tooling.FollowedEntity;
import dev.chunkscope.tooling.WorldAccess;
import dev.chunkscope.world.World;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** The test's thread plays the game's loop, and clients come over real sockets. */
@ExtendWith(OwnGamesFolder.class)
class ProbeTest {
  private final Skirmish skirmish = new Skirmish();
  private Probe probe;
  private GameFile file;
  private @TempDir Path folder;

  private final class RawClient implements AutoCloseable {
    final Socket socket = new Socket();

    RawClient(String token) throws IOException {
      socket.setReceiveBufferSize(1 << 16);
      socket.connect(new InetSocketAddress(InetAddress.ofLiteral("127.0.0.1"), file.port()));
      send("{\"token\": \"" + token + "\"}");
    }

    RawClient send(String line) throws IOException {
      socket.getOutputStream().write((line + "\n").getBytes(UTF_8));
      return this;
    }

    /** What the game sends until it hangs up. */
    List<String> rest() throws IOException {
      List<String> all = new ArrayList<>();
      Lines lines = new Lines(socket.getInputStream(), Lines.MAX_FROM_GAME);
      for (var line = lines.next(); line.isPresent(); line = lines.next()) {
        all.add(line.get());
      }
      return all;
    }

    @Override
    public void close() throws IOException {
      socket.close();
    }
  }

  @BeforeEach
  void listen() {
    probe = Probe.listen(skirmish.game);
    file = RunningGames.files().getFirst();
  }

  @AfterEach
  void stop() {
    probe.close();
    skirmish.close();
  }

  @Test
  void aGameThatOnlyListensHasNoHookAndItsFileIsItsUsersAlone() throws IOException {
    skirmish.game.update(1);

    assertThat(RunningGames.list())
        .singleElement()
        .extracting(RunningGames.Game::frame)
        .isEqualTo(1L);
    assertThat(WorldAccess.hooksOf(skirmish.world).isEmpty()).isTrue();
    Path path = GameFile.folder().resolve(file.pid() + "-" + file.port() + ".json");
    if (path.getFileSystem().supportedFileAttributeViews().contains("posix")) {
      assertThat(Files.getPosixFilePermissions(path))
          .isEqualTo(PosixFilePermissions.fromString("rw-------"));
    }
    probe.close();
    assertThat(GameFile.folder()).isEmptyDirectory();
  }

  @Test
  void aWrongTokenLearnsNothing() throws IOException {
    try (RawClient client = new RawClient("guess")) {
      assertThat(client.rest())
          .containsExactly("{\"refused\":{\"reason\":\"the token is wrong\"}}");
    }
  }

  static Stream<Arguments> misuses() {
    return Stream.of(
        Arguments.of("rubbish", "not valid JSON"),
        Arguments.of("{\"launch\": {}}", "no such request"),
        Arguments.of("{\"step\": {\"frames\": -1}}", "a value that it cannot have"),
        Arguments.of("x".repeat(5_000), "longer than 4.0 KiB"),
        Arguments.of("{\"pause\": {}}\n".repeat(300), "256 requests waiting"));
  }

  @ParameterizedTest(name = "{1}")
  @MethodSource("misuses")
  void aClientThatMisbehavesIsToldAndDroppedAndThePausedGameRunsOn(String sent, String why)
      throws IOException {
    try (RawClient client =
        new RawClient(file.token()).send("{\"watch\": {}}").send("{\"pause\": {}}")) {
      GameProcess.await(() -> !skirmish.game.update(1));

      client.send(sent);

      assertThat(client.rest().getLast()).contains("the game dropped this client", why);
      assertThat(skirmish.game.update(1)).isTrue();
    }
  }

  @Test
  void aStalledClientLosesFramesAndTheGameNone() throws IOException {
    try (RawClient client = new RawClient(file.token()).send("{\"watch\": {\"every\": 10}}")) {
      GameProcess.await(() -> !WorldAccess.hooksOf(skirmish.world).isEmpty());
      int frames = 40_000;
      assertThat(IntStream.range(0, frames).filter(_ -> skirmish.game.update(1))).hasSize(frames);

      client.send("{\"finish\": {}}");
      GameProcess.await(
          () -> skirmish.game.update(1) && WorldAccess.hooksOf(skirmish.world).isEmpty());

      List<String> lines = client.rest();
      assertThat(lines.stream().filter(it -> it.startsWith("{\"frame\"")).count())
          .isBetween(1L, frames - 1L);
      assertThat(lines.getLast()).startsWith("{\"end\"");
    }
  }

  @Test
  void aClientStepsRunsUntilReadsAndSaves() throws IOException {
    try (Watch watch = attach()) {
      Playback playback = watch.playback().orElseThrow();
      playback.playOrPause();
      long paused = awaitReport(watch, it -> it.mode() == Watch.Mode.PAUSED).frame();

      playback.stepSystem();
      awaitReport(watch, it -> it.note().equals("next: Reaper"));
      playback.step(3);
      awaitReport(watch, it -> it.mode() == Watch.Mode.PAUSED && it.frame() == paused + 3);
      playback.runUntil(Condition.parse("frame>=" + (paused + 9)));
      Watch.Report stopped = awaitReport(watch, it -> it.note().startsWith("stopped at"));
      assertThat(skirmish.world.census().frame()).isEqualTo(paused + 9);
      assertThat(stopped.census().totals()).isEqualTo(skirmish.world.census().totals());

      FollowedEntity hero =
          whilePlaying(() -> watch.ask(new Question.Follow(skirmish.hero, false), Progress.NONE));
      assertThat(hero.values())
          .extracting(it -> it.field() + "=" + it.text())
          .contains("x=3.0", "y=4.0");

      Path saved = folder.resolve("saved.world");
      whilePlaying(
          () -> {
            watch.saveSnapshot(saved, Progress.NONE);
            return saved;
          });
      try (World loaded = Snapshots.load(saved)) {
        assertThat(loaded.get(skirmish.hero, Position.class)).isEqualTo(new Position(3, 4));
        assertThat(loaded.census().totals().chunks()).isEqualTo(Skirmish.chunksAfter(paused + 9));
      }
    }
  }

  @Test
  void aNewWorldGoesOnOnTheSameTimeline() {
    try (Watch watch = attach();
        Skirmish loaded = new Skirmish()) {
      IntStream.range(0, 30).forEach(_ -> skirmish.game.update(1));
      long last = skirmish.world.census().frame();
      skirmish.close();

      probe.follow(loaded.game);
      IntStream.range(0, 4).forEach(_ -> loaded.game.update(1));

      GameProcess.await(() -> watch.history().between(last + 5, last + 5).size() == 1);
      assertThat(watch.history().between(last, last + 5))
          .extracting(Span::chunks)
          .containsExactly(Skirmish.chunksAfter(last), 2L, 3L, 4L, 5L);
      assertThat(watch.playback()).isPresent();
    }
  }

  @Test
  void aSystemsErrorReachesBothTheGameAndTheClient() {
    try (Watch watch = attach()) {
      skirmish.game.add(
          "Broken",
          _ -> {
            throw new NumberFormatException("many");
          });

      assertThatThrownBy(() -> skirmish.game.update(1)).isInstanceOf(NumberFormatException.class);

      GameProcess.await(() -> watch.report().failure().isPresent());
      assertThat(watch.report().failure().orElseThrow().text()).startsWith("Broken threw in frame");
    }
  }

  private Watch attach() {
    Watch watch = new LiveGame("LIVE:skirmish", OpenOptions.DEFAULT).watches().getFirst();
    whilePlaying(() -> watch.awaitReport(Progress.NONE));
    return watch;
  }

  private Watch.Report awaitReport(Watch watch, Predicate<Watch.Report> wanted) {
    GameProcess.await(
        () -> {
          skirmish.game.update(1);
          return wanted.test(watch.report());
        });
    return watch.report();
  }

  private <T> T whilePlaying(Supplier<T> client) {
    CompletableFuture<T> result =
        CompletableFuture.supplyAsync(client, work -> Thread.ofVirtual().start(work));
    GameProcess.await(
        () -> {
          skirmish.game.update(1);
          return result.isDone();
        });
    return result.join();
  }
}

package dev.chunkscope.unity;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.chunkscope.census.ArchetypeInfo;
import dev.chunkscope.census.Census;
import dev.chunkscope.census.SharedValue;
import dev.chunkscope.census.Specimen;
import dev.chunkscope.census.TypeInfo;
import dev.chunkscope.census.build.Profile;
import dev.chunkscope.cli.Run;
import dev.chunkscope.input.Progress;
import dev.chunkscope.live.Watch;
import dev.chunkscope.opening.AnySource;
import dev.chunkscope.remote.GameProcess;
import dev.chunkscope.source.OpenOptions;
import dev.chunkscope.source.Sources;
import dev.chunkscope.source.unity.Mono;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.net.InetAddress;
import java.net.Socket;
import java.net.SocketException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** The Unity package under Mono, with the real commands at the other end. */
@Timeout(120)
class UnityGameTest {
  private static Mono mono;

  @TempDir Path folder;
  private UnityGame game;
  private String running;

  @BeforeAll
  static void compile(@TempDir Path build) throws Exception {
    mono = Mono.in(build);
    UnityGame.compile(mono);
  }

  @BeforeEach
  void start() throws IOException {
    running = System.setProperty("chunkscope.running", folder.resolve("running").toString());
    game = new UnityGame(mono, folder);
  }

  @AfterEach
  void stop() {
    game.close();
    System.getProperties().compute("chunkscope.running", (_, _) -> running);
  }

  private List<Census> open(String file) {
    return Sources.censusesOf(
        AnySource.open(folder.resolve(file).toString(), OpenOptions.DEFAULT, Progress.NONE));
  }

  /** A report's figures, as the game prints its own. */
  private static String figuresOf(Object... source) {
    Object[] arguments =
        Stream.concat(Stream.of("report", "--format", "json"), Stream.of(source)).toArray();
    JsonNode world = Run.of(arguments).json().at("/worlds/0");
    return "%s %s %s"
        .formatted(world.get("frame"), world.at("/totals/entities"), world.at("/totals/chunks"));
  }

  @Test
  void aCaptureHasEveryKindOfChunk() throws IOException {
    game.order("frames 2", "capture a.json", "capture a.json");

    Census census = open("a.json").getFirst();
    assertThat(census.name()).isEqualTo("A \"quoted\" wörld");
    assertThat(census.notes()).isEmpty();
    assertThat(census.totals().chunks()).isEqualTo(7 + 2 + 2);
    assertThat(census.sharedValues())
        .extracting(SharedValue::text)
        .containsExactly(
            "Skin[Name=oak]",
            "Touchy (its ToString threw InvalidOperationException)",
            "Scorch[Id=1, Depth=0.5]",
            "Scorch[Id=2, Depth=0.5]");
    assertThat(census.types())
        .filteredOn(TypeInfo::isCleanup)
        .extracting(TypeInfo::name)
        .containsExactly("Game.Sound");
    assertThat(census.types())
        .anyMatch(TypeInfo::isSystemMarker)
        .anyMatch(TypeInfo::isCleanupMarker);

    List<ArchetypeInfo> archetypes = census.archetypes();
    ArchetypeInfo units = archetypes.get(3);
    assertThat(units.types())
        .extracting(TypeInfo::name)
        .containsExactly(
            "Game.Box<System.Int32>",
            "Game.Path",
            "Game.Skin",
            "Game.Touchy",
            "Game.Box<System.Int32>");
    assertThat(units.entityBytes()).hasValue(8 + 4 + 24);
    assertThat(units.totals().heapBufferBytes()).isEqualTo(8 * 8);
    assertThat(archetypes.getLast().firstEntity().orElseThrow().linked().orElseThrow())
        .extracting(Specimen::archetypeId)
        .containsExactly(archetypes.get(archetypes.size() - 2).id());
    assertThat(folder.toFile().list()).containsExactly("a.json");
  }

  @Test
  void aRecordingHasTheGamesOwnFiguresAndBlamesTheSystemThatMadeTheChunks() throws Exception {
    List<String> own = game.order("record a.recording", "frames 200", "close");
    Path file = folder.resolve("a.recording");

    assertThat(
            Files.readAllLines(file).stream()
                .map(line -> JsonMapper.shared().readTree(line).path("frame")))
        .filteredOn(JsonNode::isObject)
        .extracting(it -> it.get("number") + " " + it.get("entities") + " " + it.get("chunks"))
        .isEqualTo(own);
    assertThat(figuresOf(file)).isEqualTo(own.getLast());
    Census census = open("a.recording").getFirst();
    List<String> ids = census.archetypes().stream().map(ArchetypeInfo::id).toList();
    Profile profile = Profile.of(census).orElseThrow();
    assertThat(profile.activity().flows())
        .extracting(
            it -> it.system(),
            it -> ids.indexOf(it.archetype()),
            it -> it.chunksGained() - it.chunksLost())
        .containsExactlyInAnyOrder(
            tuple("Game.ImpactSystem", 0, 200L),
            tuple("Game.GunSystem", 1, 200L),
            tuple("Game.FlightSystem", 1, -199L),
            tuple("Game.FlightSystem", 2, 1L));
    assertThat(profile.systems()).allMatch(system -> system.medianNanos().isEmpty());
    assertThat(Run.of("report", file).output()).contains("Scorch", "ImpactSystem");
  }

  @Test
  void theCommandsFollowAGameThatListens() throws Exception {
    String[] portAndToken = game.order("listen", "run").getFirst().split(" ", -1);
    Path announced =
        folder.resolve("running/" + game.process.pid() + "-" + portAndToken[0] + ".json");
    assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(announced)))
        .isEqualTo("rw-------");
    assertThat(Run.of("running").output())
        .contains("wörld", "Unity Entities", "" + game.process.pid());

    Path file = folder.resolve("live.recording");
    Run.of("record", "live:" + game.process.pid(), file, "--frames", 20, "--every", 1).output();
    long last = open("live.recording").getFirst().frame();
    for (long frame = last - 15; frame <= last; frame++) {
      assertThat(figuresOf(file, "--at", frame)).isEqualTo(figuresAfter(frame));
    }
    String now = figuresOf("live:" + portAndToken[0], "--token", portAndToken[1]);
    assertThat(now).isEqualTo(figuresAfter(Long.parseLong(now.split(" ", -1)[0])));

    game.order("close");
    assertThat(announced).doesNotExist();
  }

  @Test
  void aGameWithSeveralWorldsIsRecordedWholeOrByWorld() throws Exception {
    game.order("world Server", "listen", "run");
    String source = "live:" + game.process.pid();

    Path both = folder.resolve("both.recording");
    assertThat(Run.of("record", source, both, "--frames", 10, "--every", 3).output())
        .isEqualToIgnoringNewLines("Recorded 10 frames to " + both + ".");
    List<Census> worlds = open("both.recording");
    assertThat(worlds).extracting(Census::name).containsExactly("A \"quoted\" wörld", "Server");
    assertThat(figuresOf(both)).isEqualTo(figuresAfter(worlds.getFirst().frame()));
    assertThat(worlds.getLast().totals().entities()).isZero();

    Run.of("record", source, folder.resolve("one.recording"), "--frames", 2, "--world", "server")
        .output();
    assertThat(open("one.recording")).extracting(Census::name).containsExactly("Server");
  }

  @Test
  void aWatchFindsItsWorldAgainByName() throws Exception {
    game.order("world Client", "world Server", "listen", "run");
    List<Watch> watches =
        AnySource.watch("live:" + game.process.pid(), OpenOptions.DEFAULT, Progress.NONE);
    try (Watch _ = watches.get(0);
        Watch client = watches.get(1);
        Watch server = watches.get(2)) {
      watches.forEach(watch -> watch.awaitReport(Progress.NONE));
      game.close();
      GameProcess.await(() -> server.report().mode() == Watch.Mode.ENDED);

      game = new UnityGame(mono, folder);
      game.order("world Server", "listen", "run");

      GameProcess.await(() -> server.report().mode() == Watch.Mode.PLAYING);
      assertThat(server.report().census().name()).isEqualTo("Server");
      assertThat(client.report().mode()).isEqualTo(Watch.Mode.ENDED);
    }
  }

  /** The start, a crater for each frame, and three bullets in two chunks. */
  private static String figuresAfter(long frame) {
    return "%s %s %s".formatted(frame, 10 + frame + 3, 7 + frame + 2);
  }

  @Test
  void aClientThatMisbehavesIsDroppedAndTheGameRunsOn() throws Exception {
    String[] portAndToken = game.order("listen").getFirst().split(" ", -1);
    int port = Integer.parseInt(portAndToken[0]);
    String greeting = "{\"token\": \"" + portAndToken[1] + "\"}\n";
    assertThat(answersTo(port, "{\"token\": \"guess\"}\n"))
        .singleElement()
        .asString()
        .contains("refused");
    assertThat(answersTo(port, "")).isEmpty();
    assertThat(answersTo(port, greeting + "\0\1\n").getLast()).contains("dropped", "only to watch");
    assertThat(answersTo(port, greeting + "x".repeat(4096)).getLast())
        .contains("longer than 4 KiB");
    assertThat(answersTo(port, greeting + "{\"watch\": {\"world\": 9}}\n").getLast())
        .contains("no world 9");
    try (Socket stalled = new Socket(InetAddress.getLoopbackAddress(), port)) {
      stalled.getOutputStream().write((greeting + "{\"watch\": {\"every\": 1}}\n").getBytes(UTF_8));
      while (stalled.getInputStream().available() < 1000) {
        game.order("frames 1");
      }
      assertThat(game.order("frames 600", "status").getLast()).endsWith(" True ");
    }
    game.order("run");
    assertThat(Run.of("report", "live:" + game.process.pid()).output()).contains("Scorch");
    game.quit();
  }

  /** What the game says until it hangs up. */
  private static List<String> answersTo(int port, String text) throws IOException {
    try (Socket socket = new Socket(InetAddress.getLoopbackAddress(), port)) {
      socket.setSoTimeout(30_000);
      socket.getOutputStream().write(text.getBytes(UTF_8));
      return List.copyOf(
          new BufferedReader(new InputStreamReader(socket.getInputStream(), UTF_8)).readAllLines());
    } catch (SocketException _) {
      return List.of(); // It hung up on what it had not read.
    }
  }

  @Test
  void aGameThatIsKilledLeavesARecordingThatOpensAndIsNoLongerListed() throws Exception {
    game.order("listen", "record a.recording", "run");
    Path file = folder.resolve("a.recording");
    while (!new String(Files.readAllBytes(file), UTF_8).contains("\"number\":30,")) {
      game.order("frames 1");
    }
    game.close();
    assertThat(Run.of("report", file).status()).isZero();
    assertThat(Run.of("running").out()).doesNotContain("wörld");
  }

  @Test
  void aFullDiskEndsTheRecordingAndNotTheGame() throws Exception {
    assumeTrue(Files.exists(Path.of("/dev/full")));
    game.order("record /dev/full", "run");
    String status;
    do {
      status = game.order("frames 1", "status").getLast();
    } while (status.contains("True"));
    assertThat(status).containsIgnoringCase("disk full");
    game.quit();
  }

  @Test
  void aCallThatFailsClosesTheProbeAndDoesNotReachTheGame() throws Exception {
    assertThat(game.order("record a.recording", "break", "frames 2", "status").getLast())
        .startsWith("2 False ")
        .contains("in a transaction");
  }

  @Test
  void aWorldThatIsDisposedEndsAlone() throws Exception {
    List<String> own =
        game.order(
            "world Server", "record a.recording", "frames 3", "dispose", "frames 3", "close");
    assertThat(open("a.recording")).hasSize(2);
    assertThat(figuresOf(folder.resolve("a.recording"))).isEqualTo(own.getLast());
  }

  @Test
  void theMenuCapturesRecordsAndListensWithNoCode() throws Exception {
    assertThat(game.order("world Loading", "menu Capture...")).containsExactly("greyed out");
    game.order(
        "menu Listen in Play Mode",
        "play",
        "play",
        "frames 1",
        "menu Capture...",
        "menu Record...");
    assertThat(open("Siege.json")).hasSize(1);

    game.order("frames 5", "menu Stop Recording", "world Server", "frames 1", "pause");
    assertThat(figuresOf(folder.resolve("Siege.recording"))).isEqualTo("4 19 15");
    assertThat(Run.of("report", "live:Siege", "--format", "json").json().get("worlds")).hasSize(2);

    game.order("stop");
    assertThat(folder.resolve("running")).isEmptyDirectory();
  }

  @Test
  void aPlayerRecordsIfItsCommandLineSaysSo() throws Exception {
    try (UnityGame player = new UnityGame(mono, folder, "-chunkscope-record", "b.recording")) {
      player.order("play", "frames 5");
      player.quit();
    }
    assertThat(figuresOf(folder.resolve("b.recording"))).isEqualTo("4 18 14");
    assertThat(folder.resolve("running")).doesNotExist();
  }
}

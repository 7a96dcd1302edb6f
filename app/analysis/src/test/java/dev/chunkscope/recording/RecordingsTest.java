package dev.chunkscope.recording;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.chunkscope.analysis.systems.SystemSummary;
import dev.chunkscope.census.Census;
import dev.chunkscope.census.build.CensusBuilder;
import dev.chunkscope.census.build.CensusData;
import dev.chunkscope.census.build.Profile;
import dev.chunkscope.census.build.ValueFacts;
import dev.chunkscope.input.InputException;
import dev.chunkscope.input.Progress;
import dev.chunkscope.link.Message;
import dev.chunkscope.link.Row;
import dev.chunkscope.link.Subscription;
import dev.chunkscope.live.Feed;
import dev.chunkscope.live.History;
import dev.chunkscope.live.Timeline;
import dev.chunkscope.live.Watch;
import dev.chunkscope.probe.Probe;
import dev.chunkscope.remote.GameProcess;
import dev.chunkscope.remote.Skirmish;
import dev.chunkscope.source.OpenOptions;
import dev.chunkscope.source.Packing;
import dev.chunkscope.stream.Header;
import dev.chunkscope.stream.StreamWriter;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.Random;
import java.util.concurrent.CancellationException;
import java.util.stream.IntStream;
import java.util.zip.GZIPInputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RecordingsTest {
  private @TempDir Path folder;

  private static Census read(Path file) {
    return Recordings.read(file, OpenOptions.DEFAULT, Progress.NONE).getFirst();
  }

  private static byte[] format1() throws IOException {
    try (InputStream in = RecordingsTest.class.getResourceAsStream("format-1.recording")) {
      return in.readAllBytes();
    }
  }

  private Path write(byte[] bytes) throws IOException {
    return Files.write(folder.resolve("game.recording"), bytes);
  }

  /** The file holds 260 frames of a skirmish. */
  @Test
  void format1OpensWhole() throws IOException {
    Census census = read(write(format1()));

    assertThat(census.frame()).isEqualTo(260);
    assertThat(census.totals().chunks()).isEqualTo(11);
    assertThat(census.notes()).isEmpty();
    assertThat(SystemSummary.of(Profile.of(census).orElseThrow()))
        .extracting(it -> it.name() + " " + it.cost().runs() + " " + it.netChunks())
        .containsExactlyInAnyOrder("Spawner 260 260", "Reaper 260 -250");
  }

  @Test
  void theExampleOfTheManualOpensAsAnEditorWouldSaveIt() throws IOException {
    String example =
        Files.readString(Path.of("../../docs/stream.md"))
            .split("```", -1)[1]
            .substring("json".length());

    Census census =
        read(write(("\uFEFF" + example.stripLeading().replace("\n", "\r\n\r\n")).getBytes(UTF_8)));

    assertThat(census.totals().usedBytes()).hasValue(5 * (12 + 8));
    assertThat(Profile.of(census).orElseThrow().system("Spawner").orElseThrow().medianNanos())
        .hasValue(41_000);
  }

  @Test
  void aRecordingThatWasCompressedAgainOpens() throws IOException {
    Path sent = Files.createDirectory(folder.resolve("sent"));
    Files.write(sent.resolve("game.recording"), format1());

    for (byte[] packed : List.of(Packing.gzip(format1()), Packing.zip(sent, '/'))) {
      Path file = Files.write(folder.resolve("attachment"), packed);
      assertThat(Recordings.recognises(file)).isTrue();
      assertThat(read(file).totals().chunks()).isEqualTo(Skirmish.chunksAfter(260));
      assertThat(read(file).notes()).isEmpty();
    }
  }

  @Test
  void format1sValuesAreRead() throws IOException {
    Census census;
    try (InputStream in = RecordingsTest.class.getResourceAsStream("format-1-values.recording")) {
      census = read(write(in.readAllBytes()));
    }

    assertThat(CensusData.from(census).values())
        .contains(
            new ValueFacts(
                Map.of("Stats", new ValueFacts.Contents(100, 3, 384, 90, 128)),
                List.of(
                    new ValueFacts.Unreferenced(
                        ValueFacts.Resource.NATIVE_LIST, "Smoke", 7, 448, 100, census.types()))));
  }

  @Test
  void framesThatWereLostAreCounted() throws IOException {
    String text =
        """
        {"chunkscopeStream": 1, "worlds": [{"name": "Arena"}]}
        {"frame": {"number": 7}}
        {"frame": {"number": 10}}
        {"frame": {"number": 2}}
        {"frame": {"number": 6}}
        {"census": {"frame": 6, "capture": {"name": "Arena"}}}
        {"end": {}}
        """;

    assertThat(read(write(text.getBytes(UTF_8))).notes())
        .singleElement()
        .asString()
        .startsWith("The recording lacks 5 frames");
  }

  @Test
  void aCutOrMutatedRecordingIsRightOrRefused() throws IOException {
    byte[] whole = format1();
    Random random = new Random(5);
    int opened = 0;
    for (int round = 0; round < 300; round++) {
      boolean cut = round % 2 == 0;
      byte[] bytes = Arrays.copyOf(whole, cut ? random.nextInt(whole.length) : whole.length);
      if (!cut) {
        bytes[random.nextInt(bytes.length)] ^= (byte) (1 + random.nextInt(255));
      }
      Path file = write(bytes);
      try {
        Census census = read(file);
        assertThat(census.totals().chunks()).isEqualTo(Skirmish.chunksAfter(census.frame()));
        assertThat(census.frame() == 260 || census.notes().toString().contains("cut off")).isTrue();
        opened++;
      } catch (InputException refused) {
        assertThat(refused).hasMessageStartingWith(file.toString());
        assertThat(cut && bytes.length > 1_000).as(refused.getMessage()).isFalse();
      }
    }
    assertThat(opened).isGreaterThan(100);
  }

  @Test
  void mutatedTextIsReadOrRefusedAndNeverCrashes() throws IOException {
    byte[] text = new GZIPInputStream(new ByteArrayInputStream(format1())).readNBytes(6_000);
    Random random = new Random(6);
    int refusals = 0;
    for (int round = 0; round < 600; round++) {
      byte[] bytes = text.clone();
      bytes[random.nextInt(bytes.length)] = (byte) "{}[]\",:-09e\n".charAt(random.nextInt(12));
      Path file = write(bytes);
      try {
        assertThat(read(file).totals().chunks()).isLessThan(2);
      } catch (InputException refused) {
        assertThat(refused).hasMessageStartingWith(file.toString());
        refusals++;
      }
    }
    assertThat(refusals).isBetween(100, 599);
  }

  @Test
  void aRecordingThatIsStillGrowingIsFollowed() {
    Path file = folder.resolve("growing.recording");
    try (Skirmish skirmish = new Skirmish()) {
      Probe probe = Probe.record(skirmish.game, file);
      IntStream.range(0, 10).forEach(_ -> skirmish.game.update(1));
      GameProcess.await(() -> file.toFile().length() > 400);

      try (Watch watch = Recordings.replay(file, OpenOptions.DEFAULT).getFirst()) {
        assertThat(watch.awaitReport(Progress.NONE).note()).contains("still growing");
        IntStream.range(0, 20).forEach(_ -> skirmish.game.update(1));
        probe.close();

        GameProcess.await(() -> watch.report().note().equals("end of the recording"));
        assertThat(watch.report().census().totals()).isEqualTo(skirmish.world.census().totals());
        assertThat(watch.history().spans()).hasSize(30);
      }
    }
  }

  /** Packed, its rows alone would take more than the half of the budget that they have. */
  @Test
  void anHourOpensWithinTheTimelinesMemoryAndLosesNoCount() throws IOException {
    int hour = 60 * 60 * 60;
    List<Row> rows =
        IntStream.range(0, 8)
            .mapToObj(
                i -> new Row(new Row.Key(Row.Kind.FLOW, "System" + i, List.of("a")), 3, 2, 1, 1))
            .toList();
    Path file = folder.resolve("hour.recording");
    try (Skirmish skirmish = new Skirmish();
        StreamWriter out = new StreamWriter(Files.newOutputStream(file))) {
      out.write(Header.of(skirmish.world));
      for (long frame = 1; frame <= hour; frame++) {
        out.write(new Message.Frame(frame, 1, 1, 1, () -> rows));
        if (frame % Subscription.RECORDING_EVERY == 0) {
          Census census = CensusBuilder.copy(skirmish.world.census()).frame(frame).build();
          out.write(new Message.CensusTaken(frame, () -> census, 0, false));
        }
      }
    }

    try (Watch watch = Recordings.replay(file, OpenOptions.DEFAULT).getFirst()) {
      assertThat(watch.awaitReport(Progress.NONE).census().frame()).isEqualTo(hour);
      History history = watch.history();
      assertThat(history.bytes()).isLessThan(Timeline.BUDGET);
      assertThat(history.spans().size()).isLessThan(hour);
      assertThat(history.activityOf(history.spans()).flows())
          .hasSize(8)
          .allMatch(flow -> flow.netChunks() == hour);
      for (int frame = 0; frame < hour; frame += 5_000) {
        assertThat(history.nearest(frame).orElseThrow().frame())
            .isBetween(frame - 600L, frame + 600L);
      }
    }
  }

  @Test
  void whoeverWaitsForARecordingIsToldHowMuchIsRead() {
    Feed feed = new Feed(Watch.Mode.ENDED);
    feed.reading(30, 120);
    List<String> told = new ArrayList<>();
    try (Watch watch = Watch.ofRecording(feed, () -> {})) {
      Progress cancelling =
          (step, done, total) -> {
            told.add(step + " " + done + " " + total);
            throw new CancellationException();
          };

      assertThatThrownBy(() -> watch.awaitReport(cancelling))
          .isInstanceOf(CancellationException.class);
    }
    assertThat(told).containsExactly("Reading the recording 30 120");
  }

  @Test
  void medianAndP95AreByNearestRank() {
    Timeline timeline = new Timeline(Timeline.BUDGET);
    Row.Key time = new Row.Key(Row.Kind.TIME, "Mover", List.of());
    for (long frame = 1; frame <= 200; frame++) {
      Row row = new Row(time, 1, frame * 37 % 200 + 1);
      timeline.record(new Message.Frame(frame, 0, 0, 0, () -> List.of(row)));
    }

    History history = timeline.history();

    assertThat(history.profileOf(history.spans()).systems())
        .containsExactly(
            new Profile.SystemCost(
                "Mover",
                200,
                OptionalLong.of(20_100),
                OptionalLong.of(100),
                OptionalLong.of(190),
                OptionalLong.empty()));
  }
}

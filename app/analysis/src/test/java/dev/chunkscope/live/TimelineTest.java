package dev.chunkscope.live;

import static org.assertj.core.api.Assertions.assertThat;

import dev.chunkscope.census.Activity;
import dev.chunkscope.census.Census;
import dev.chunkscope.census.build.ActivityData;
import dev.chunkscope.census.build.CensusBuilder;
import dev.chunkscope.hook.FrameCounters;
import dev.chunkscope.layout.ChunkRules;
import dev.chunkscope.link.Message;
import dev.chunkscope.link.Rows;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class TimelineTest {
  private static final long BUDGET = 200_000;

  @Test
  void staysWithinItsBudgetAndLosesNoCount() {
    Random random = new Random(7);
    Timeline timeline = new Timeline(BUDGET);
    Map<String, Long> expected = new TreeMap<>();
    for (int frame = 1; frame <= 20_000; frame++) {
      String system = "System" + random.nextInt(5);
      long count = 1L + random.nextInt(1000);
      expected.merge(system, count, Long::sum);
      FrameCounters counters =
          new FrameCounters(frame, frame, 1, 1, added(system, count), List.of(), List.of());
      timeline.record(new Message.Frame(frame, frame, 1, 1, () -> Rows.of(counters)));
      if (frame % 10 == 0) {
        timeline.keep(censusAt(frame));
      }
    }

    History history = timeline.history();

    assertThat(history.bytes()).isBetween(BUDGET / 2, BUDGET);
    Activity all = history.activityOf(history.spans());
    assertThat(all.frames()).isEqualTo(20_000);
    assertThat(
            all.counters().stream()
                .collect(Collectors.toMap(Activity.Counter::system, Activity.Counter::count)))
        .isEqualTo(expected);
    assertThat(all.queries()).extracting(Activity.QueryWalk::slots).containsExactly(20_000L * 256);
    assertThat(history.spans().getLast().frames()).isEqualTo(1);
    assertThat(history.spans()).allMatch(span -> span.frames() < 400);
    assertThat(history.censuses().getFirst().frame()).isEqualTo(10);
    assertThat(history.censuses().getLast().frame()).isEqualTo(20_000);
  }

  @Test
  void scrubbingSnapsToTheNearestKeptCensus() {
    Timeline timeline = new Timeline(BUDGET);
    Stream.of(0, 15, 40).map(TimelineTest::censusAt).forEach(timeline::keep);

    History history = timeline.history();

    assertThat(
            Stream.of(7, 8, 27, 28, 99).map(frame -> history.nearest(frame).orElseThrow().frame()))
        .containsExactly(0L, 15L, 15L, 40L, 40L);
  }

  private static Activity added(String system, long count) {
    return new ActivityData(
        1,
        List.of(
            new ActivityData.CounterData(system, Activity.Event.ADDED, Optional.empty(), count)),
        List.of(new ActivityData.QueryWalkData("Mover", List.of("Position"), 2, 200, 256)));
  }

  private static Census censusAt(int frame) {
    return new CensusBuilder("Test", ChunkRules.STANDARD).frame(frame).build();
  }
}

package dev.chunkscope.samples.battlefield;

import static org.assertj.core.api.Assertions.assertThat;

import dev.chunkscope.census.Activity;
import dev.chunkscope.census.Activity.Event;
import dev.chunkscope.census.Totals;
import dev.chunkscope.samples.Run;
import org.junit.jupiter.api.Test;

class BattlefieldTest {
  @Test
  void itsFaultsGrowThroughOneSystemAndThenLevelOff() {
    try (Run run = Run.of("battlefield")) {
      assertThat(run.totals().entities()).isBetween(48_000L, 54_000L);
      assertThat(run.totals().chunks()).isLessThan(1000);
      assertThat(run.totals().spilledBuffers()).isZero();

      Totals grown = run.step(300).totals();
      assertThat(grown.chunks()).isGreaterThan(2000);
      assertThat(grown.archetypes()).isGreaterThan(40);
      assertThat(grown.spilledBuffers()).isGreaterThan(1000);
      assertThat(chunksMadeBy("ImpactSystem", run.activity()))
          .isGreaterThan(run.activity().total(Event.CHUNKS_MADE) * 8 / 10);

      Totals level = run.step(500).totals();
      Totals later = run.step(700).totals();
      assertThat(later.chunks()).isLessThan(level.chunks() * 11 / 10);
      assertThat(later.heapBufferBytes()).isEqualTo(level.heapBufferBytes());
      assertThat(later.entities()).isBetween(48_000L, 54_000L);
    }
  }

  private static long chunksMadeBy(String system, Activity activity) {
    return activity.counters().stream()
        .filter(counter -> counter.system().equals(system) && counter.type().isEmpty())
        .filter(counter -> counter.event() == Event.CHUNKS_MADE)
        .mapToLong(Activity.Counter::count)
        .sum();
  }
}

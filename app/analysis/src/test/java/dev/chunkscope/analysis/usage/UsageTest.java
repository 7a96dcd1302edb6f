package dev.chunkscope.analysis.usage;

import static dev.chunkscope.analysis.TestCensus.buffer;
import static dev.chunkscope.analysis.TestCensus.data;
import static dev.chunkscope.analysis.TestCensus.shared;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.chunkscope.analysis.TestCensus;
import dev.chunkscope.census.Census;
import dev.chunkscope.census.build.BufferLengthsData.GroupData;
import dev.chunkscope.census.build.TypeData;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import org.junit.jupiter.api.Test;

class UsageTest {
  private static final Census TINTED =
      new TestCensus()
          .archetype(data("Unit", 120), shared("Team", 4), shared("Tint", 4))
          .everyCombination(5, 4, 2500)
          .done()
          .build();

  @Test
  void aTypeThatOnlyMultipliesTheDamageIsNotBlamed() {
    // Without Tint, 4 teams of 12,500 take 99 chunks each. Without Team, each tint takes one.
    assertThat(SharedSplit.of(TINTED.archetypes().getFirst()))
        .extracting(
            it -> it.type().name(),
            SharedSplit::values,
            SharedSplit::costChunks,
            SharedSplit::blamed)
        .containsExactly(tuple("Tint", 2500, 10_000L - 396, true), tuple("Team", 4, 7_500L, false));
  }

  @Test
  void eachValueHasItsEntitiesChunksAndSlots() {
    SharedUsage tint = SharedUsage.of(TINTED).getFirst();

    assertThat(tint.distinctValues()).hasValue(2500);
    assertThat(tint.costChunks()).hasValue(9604);
    assertThat(tint.values())
        .extracting(
            SharedUsage.Value::entities, SharedUsage.Value::chunks, SharedUsage.Value::slots)
        .containsOnly(tuple(20L, 4L, OptionalLong.of(4 * 127)));
  }

  @Test
  void buffersAreAddedUpOverArchetypes() {
    TypeData path = buffer("Path", 12, 4);
    Census census =
        new TestCensus()
            .archetype(path)
            .lengths(path, Map.of(1, 50, 3, 40, 9, 5))
            .entities(95)
            .done()
            .archetype(path, data("Boss", 4))
            .groups(path, List.of(new GroupData(2, 32, true, 4), new GroupData(30, 32, true, 1)))
            .entities(5)
            .done()
            .build();

    BufferUsage usage = BufferUsage.of(census).getFirst();

    assertThat(List.of(usage.median(), usage.p95(), usage.longest())).containsExactly(1, 9, 30);
    assertThat(List.of(usage.inline(), usage.spilled(), usage.stranded()))
        .containsExactly(90L, 10L, 4L);
    assertThat(usage.heapBytes()).isEqualTo((5 * 16 + 5 * 32) * 12);
    assertThat(usage.idleInlineBytes()).isEqualTo((50 * 3 + 40 + 10 * 4) * 12);
    assertThat(usage.histogram()).containsEntry(3, 40L).hasSize(5);
  }
}

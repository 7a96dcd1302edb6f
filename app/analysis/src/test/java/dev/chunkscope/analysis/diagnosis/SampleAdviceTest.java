package dev.chunkscope.analysis.diagnosis;

import static org.assertj.core.api.Assertions.assertThat;

import dev.chunkscope.analysis.ledger.WorldLedger;
import dev.chunkscope.analysis.whatif.WhatIf;
import dev.chunkscope.census.Activity;
import dev.chunkscope.census.Census;
import dev.chunkscope.census.build.ActivityData;
import dev.chunkscope.census.build.CensusBuilder;
import dev.chunkscope.census.build.Profile;
import dev.chunkscope.samples.Samples;
import dev.chunkscope.system.Simulation;
import dev.chunkscope.tooling.WorldAccess;
import dev.chunkscope.world.World;
import dev.chunkscope.world.WorldOptions;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import org.assertj.core.data.Percentage;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The advice on the samples, against their twins and their own source. */
class SampleAdviceTest {
  private static Census censusOf(String sample, int frames) {
    Simulation simulation = Samples.named(sample).orElseThrow().start(WorldOptions.defaults());
    try (World world = simulation.world()) {
      for (int i = 0; i < frames; i++) {
        simulation.update(Samples.TIME_STEP);
      }
      return WorldAccess.censusWithValues(world);
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "buffer-spill",
        "buffer-churn",
        "spare-capacity",
        "prefab-library",
        "leak",
        "wave-holes"
      })
  void aTwinThatTakesTheAdviceSavesWhatWasPromised(String sample) {
    Census faulty = censusOf(sample, 15);

    assertThat(
            WorldLedger.totalBytes(faulty)
                - WorldLedger.totalBytes(censusOf(sample + "-fixed", 15)))
        .isCloseTo(
            Diagnosis.of(faulty).findings().getFirst().ownSavesBytes(),
            Percentage.withPercentage(2));
  }

  @Test
  void aFaultOlderThanTheRecentFramesIsBlamedFromTheWholeRunWithItsTimes() {
    Census late = censusOf("unique-shared-values", 1);
    String id = late.archetypes().getLast().id();
    Activity whole =
        new ActivityData(
            900,
            List.of(),
            List.of(),
            List.of(new ActivityData.FlowData("PaintSystem", id, 500, 0, 500, 0)),
            List.of(),
            List.of());
    OptionalLong nanos = OptionalLong.of(250_000);
    Profile profile =
        new Profile(
            whole,
            List.of(
                new Profile.SystemCost(
                    "MovementSystem", 900, nanos, nanos, nanos, OptionalLong.empty())),
            List.of(new Profile.CallSite("PaintSystem", id, "PaintSystem.java:12", 3)));
    Diagnosis diagnosis =
        Diagnosis.of(
            CensusBuilder.like(late)
                .archetypes(late.archetypes())
                .sharedValues(late.sharedValues())
                .profile(Optional.of(profile))
                .build());

    assertThat(new FindingText(diagnosis).plain(diagnosis.findings().getFirst()))
        .contains("Caused by: PaintSystem\nAt: PaintSystem.java:12\nWalked by: MovementSystem (");
    assertThat(diagnosis.findings().getFirst().walkers())
        .startsWith(new Finding.Walker("MovementSystem", nanos));
  }

  @Test
  void splitMonstersAreNotSplitAgain() {
    Census monsters = censusOf("large-entities", 1);
    Finding finding = Game.only(Diagnosis.of(monsters), "large-entities", "split");
    Census split =
        new WhatIf(monsters).predict(finding.price().orElseThrow().changes()).orElseThrow().after();

    assertThat(Diagnosis.of(split).findings()).isEmpty();
    assertThat(finding.fix().cautions())
        .anyMatch(caution -> caution.startsWith("BrainSystem uses types from both halves"));
  }

  @Test
  void theBattlefieldsRoutesGetRoomForTwelveStopsThoughMostHaveShrunk() {
    List<Finding> findings = Diagnosis.of(censusOf("battlefield", 1000)).findings();

    assertThat(findings.getFirst().systems()).containsExactly("ImpactSystem");
    assertThat(findings)
        .filteredOn(finding -> finding.rule() == RuleId.BUFFER_SPILL)
        .singleElement()
        .satisfies(
            it ->
                assertThat(FindingText.editText(it.fix().edits()))
                    .contains("+ @BufferElement(inlineCapacity = 12)"));
  }
}

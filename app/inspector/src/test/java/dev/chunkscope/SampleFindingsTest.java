package dev.chunkscope;

import static org.assertj.core.api.Assertions.assertThat;

import dev.chunkscope.analysis.diagnosis.Diagnosis;
import dev.chunkscope.analysis.diagnosis.Finding;
import dev.chunkscope.samples.Samples;
import dev.chunkscope.system.Simulation;
import dev.chunkscope.tooling.WorldAccess;
import dev.chunkscope.world.World;
import dev.chunkscope.world.WorldOptions;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** The samples and the diagnosis, held against each other. */
class SampleFindingsTest {
  @ParameterizedTest
  @CsvSource({
    "battlefield, shared-fragmentation",
    "unique-shared-values, shared-fragmentation",
    "shared-combinations, shared-fragmentation",
    "large-entities, large-entities",
    "status-tags, too-many-archetypes",
    "prefab-library, prefab-overhead",
    "buffer-spill, buffer-spill",
    "wave-holes, holes",
    "spare-capacity, spare-capacity",
    "repeated-data, repeated-data",
    "leak, leak",
    "empty-archetypes, empty-archetypes"
  })
  void aFaultySampleHasItsOwnCauseOnTopFromTheStart(String sample, String rule) {
    asItRuns(
        sample,
        findings -> assertThat(findings).first().extracting(it -> it.rule().id()).isEqualTo(rule));
  }

  @Test
  void aRateIsFoundOnceTheSampleHasRun() {
    List<List<String>> rules = new ArrayList<>();
    asItRuns(
        "buffer-churn",
        findings -> rules.add(findings.stream().map(it -> it.rule().id()).toList()));

    assertThat(rules)
        .containsExactly(List.of(), List.of(), List.of("buffer-churn"), List.of("buffer-churn"));
  }

  static Stream<String> soundSamples() {
    return Stream.concat(
        Stream.of("healthy", "time-slicing", "companion-lights"),
        Samples.all().stream()
            .map(sample -> sample.name())
            .filter(name -> name.endsWith("-fixed")));
  }

  @ParameterizedTest
  @MethodSource("soundSamples")
  void aSoundSampleHasNoFinding(String sample) {
    asItRuns(sample, findings -> assertThat(findings).isEmpty());
  }

  private static void asItRuns(String sample, Consumer<List<Finding>> check) {
    Simulation simulation = Samples.named(sample).orElseThrow().start(WorldOptions.defaults());
    try (World world = simulation.world()) {
      for (int frames : new int[] {0, 1, 20, 50}) {
        for (int i = 0; i < frames; i++) {
          simulation.update(Samples.TIME_STEP);
        }
        check.accept(Diagnosis.of(WorldAccess.censusWithValues(world)).findings());
      }
    }
  }
}

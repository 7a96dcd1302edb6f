package dev.chunkscope.analysis;

import static org.assertj.core.api.Assertions.assertThat;

import dev.chunkscope.Reference;
import dev.chunkscope.analysis.diagnosis.Diagnosis;
import dev.chunkscope.analysis.diagnosis.Price;
import dev.chunkscope.analysis.whatif.ChangeParser;
import dev.chunkscope.analysis.whatif.ChangeText;
import dev.chunkscope.analysis.whatif.WhatIf;
import dev.chunkscope.census.Census;
import dev.chunkscope.census.Totals;
import dev.chunkscope.input.Progress;
import dev.chunkscope.source.OpenOptions;
import dev.chunkscope.source.Sources;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** The analysis of the reference sketches, against figures that were worked out apart from it. */
class ReferenceSketchesTest {
  private static Census open(String sketch) {
    String path = Reference.file("sketches/" + sketch).toString();
    return Sources.censuses(path, OpenOptions.DEFAULT, Progress.NONE).getFirst();
  }

  @ParameterizedTest
  @ValueSource(strings = {"tint.yaml", "paths.yaml", "status-tags.yaml", "unique-values.yaml"})
  void whatIfGivesTheExpectedTotals(String sketch) {
    JsonNode expected =
        JsonMapper.shared()
            .readTree(Reference.file("sketches/expected.json"))
            .get(sketch)
            .get("whatif");
    WhatIf whatIf = new WhatIf(open(sketch));

    assertThat(expected.properties())
        .isNotEmpty()
        .allSatisfy(
            change -> {
              Totals totals =
                  whatIf
                      .predict(
                          new ChangeParser(whatIf.census())
                              .parse(List.of(change.getKey().split(" "))))
                      .orElseThrow()
                      .after()
                      .totals();
              Map<String, Long> figures = new HashMap<>();
              change.getValue().forEachEntry((key, value) -> figures.put(key, value.asLong()));
              assertThat(
                      Map.of(
                          "archetypes", totals.archetypes(),
                          "entities", totals.entities(),
                          "chunks", totals.chunks(),
                          "allocatedBytes", totals.allocatedBytes(),
                          "usedBytes", totals.usedBytes().orElseThrow(),
                          "unusedBytes", totals.unusedBytes().orElseThrow(),
                          "overheadBytes", totals.overheadBytes().orElseThrow(),
                          "spilledBuffers", totals.spilledBuffers(),
                          "heapBufferBytes", totals.heapBufferBytes()))
                  .isEqualTo(figures);
            });
  }

  @ParameterizedTest
  @CsvSource({
    "tint.yaml, shared-fragmentation, --unshare Tint, 157155328",
    "unique-values.yaml, shared-fragmentation, --unshare Material, 8126464",
    "paths.yaml, buffer-oversized, --inline Waypoint=3, 6905088",
    "status-tags.yaml, too-many-archetypes, --enableable Blinded --enableable Burning, 3801088"
  })
  void eachFaultySketchHasOneFinding(String sketch, String rule, String fix, long saving) {
    assertThat(Diagnosis.of(open(sketch)).findings())
        .singleElement()
        .satisfies(
            finding -> {
              Price price = finding.price().orElseThrow();
              assertThat(finding.rule().id()).isEqualTo(rule);
              assertThat(new ChangeText(open(sketch)).commandLine(price.changes())).startsWith(fix);
              assertThat(price.savesBytes()).isEqualTo(saving);
            });
  }

  @Test
  void theHealthySketchHasNone() {
    assertThat(Diagnosis.of(open("healthy.yaml")).findings()).isEmpty();
  }
}

package dev.chunkscope.analysis.diagnosis;

import static org.assertj.core.api.Assertions.assertThat;

import dev.chunkscope.Reference;
import dev.chunkscope.analysis.whatif.Change;
import dev.chunkscope.analysis.whatif.ChangeParser;
import dev.chunkscope.analysis.whatif.WhatIf;
import dev.chunkscope.census.Census;
import dev.chunkscope.input.Progress;
import dev.chunkscope.source.OpenOptions;
import dev.chunkscope.source.Sources;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Small files that once got wrong advice, each against the answer worked out for it. */
class CaseFilesTest {
  private static final long CHUNK = 16_384;

  private static Diagnosis of(String file) {
    String path = Reference.file("cases/" + file).toString();
    return Diagnosis.of(Sources.censuses(path, OpenOptions.DEFAULT, Progress.NONE).getFirst());
  }

  private static Census after(Diagnosis diagnosis, Finding finding) {
    return new WhatIf(diagnosis.census())
        .predict(finding.price().orElseThrow().changes())
        .orElseThrow()
        .after();
  }

  private static String whatIf(Diagnosis diagnosis, Advice advice) {
    return String.join(" ", new FindingText(diagnosis).argumentsOf(advice).orElseThrow());
  }

  @Test
  void holesArePricedOnTheArchetypesThatTheyAreCountedIn() {
    Finding finding = Game.only(of("holes.json"), "holes", "compact");

    assertThat(finding.summary()).contains("40 chunks where 20 would do");
    assertThat(finding.archetypes()).hasSize(1);
    assertThat(finding.price().orElseThrow().savesBytes())
        .isEqualTo(finding.ownSavesBytes())
        .isEqualTo(20 * CHUNK);
  }

  @Test
  void noCapacityIsAdvisedWhereEachIsWorseInBytesOrInSpills() {
    Diagnosis diagnosis = of("spill-costs.yaml");
    Finding finding = Game.only(diagnosis, "buffer-spill", "none");

    assertThat(finding.price()).isEmpty();
    assertThat(whatIf(diagnosis, finding.otherWays().getFirst())).isEqualTo("--inline Path=100");
  }

  @Test
  void aSplitThatWouldWalkAsManyChunksIsNotAdvised() {
    assertThat(Game.only(of("split-nogain.yaml"), "shared-fragmentation", "unshare").subjectNames())
        .containsExactly("Tint");
  }

  @Test
  void aFewHugeEntitiesCountWhenTheyAreMuchOfTheWorld() {
    Diagnosis diagnosis = of("few-huge.yaml");
    Finding finding = Game.only(diagnosis, "large-entities", "split");

    assertThat(finding.summary()).startsWith("Only 1 Town entity fits a chunk. Ledger takes");
    assertThat(finding.price().orElseThrow().gain()).isEqualTo(new Gain(Unit.CHUNKS_WALKED, 20, 1));
    assertThat(Diagnosis.of(after(diagnosis, finding)).findings()).isEmpty();
  }

  @Test
  void aLargeSavingCountsThoughItIsUnderAFifth() {
    Diagnosis diagnosis = of("idle-inline.yaml");
    Finding finding = Game.only(diagnosis, "buffer-oversized", "inline");

    assertThat(whatIf(diagnosis, finding.fix())).isEqualTo("--inline Hop=10");
    assertThat(finding.ownSavesBytes()).isEqualTo((1870 - 1563) * CHUNK);
  }

  @Test
  void tagsThatExcludeEachOtherBecomeOneValue() {
    Diagnosis diagnosis = of("one-tag-each.yaml");
    Finding finding = Game.only(diagnosis, "too-many-archetypes", "one-value");

    assertThat(finding.subjects()).hasSize(40);
    assertThat(after(diagnosis, finding).totals().chunks()).isEqualTo(2);
  }

  @Test
  void onlyTheUsersTagsAreMadeEnableable() {
    assertThat(
            Game.only(of("disabled-tag.yaml"), "too-many-archetypes", "enableable").subjectNames())
        .containsExactly("A", "B", "C", "D");
  }

  @Test
  void unitysSharedTypesGetFewerValuesInUnitysOwnTerms() {
    Diagnosis arrays = of("mesh-arrays.yaml");
    Finding oneArray = Game.only(arrays, "shared-fragmentation", "fewer-values");
    Finding sections = Game.only(of("sections.yaml"), "shared-fragmentation", "fewer-values");

    assertThat(oneArray.fix().text()).contains("one RenderMeshArray", "MaterialMeshInfo");
    assertThat(after(arrays, oneArray).totals().chunks()).isEqualTo(17);
    assertThat(sections.fix().text()).contains("fewer, larger sections");
    assertThat(sections.otherWays()).isEmpty();
  }

  @Test
  void noOtherWayChangesNothing() {
    assertThat(Game.only(of("tiers.yaml"), "shared-fragmentation", "unshare").otherWays())
        .isNotEmpty()
        .allMatch(way -> way.price().orElseThrow().ownSavesBytes() > 0);
  }

  @Test
  void aFixedStringMakesAnEntityLarge() {
    Finding finding = Game.only(of("fixed-strings.yaml"), "large-entities", "split");

    assertThat(finding.price().orElseThrow().gain())
        .isEqualTo(new Gain(Unit.CHUNKS_WALKED, 218, 40));
  }

  @Test
  void destroyedEntitiesAreShownAsWaitingForCleanup() {
    Finding finding = Game.only(of("unity-cleanup.json"), "leak", "destroy");

    assertThat(finding.summary()).startsWith("300 destroyed entities are waiting for cleanup");
    assertThat(FindingText.editText(finding.fix().edits()))
        .contains("WithNone<Health>", "RemoveComponent<Residue>");
  }

  @ParameterizedTest
  @ValueSource(strings = {"healthy-rts.yaml", "unity-systems.json", "omit-links.json"})
  void aHealthyWorldHasNoFinding(String file) {
    assertThat(of(file).findings()).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "comma-name.yaml",
        "all-fixes.yaml",
        "holes.json",
        "tiers.yaml",
        "one-tag-each.yaml"
      })
  void everyFindingsArgumentsRunAndGiveItsPrice(String file) {
    Diagnosis diagnosis = of(file);
    FindingText text = new FindingText(diagnosis);

    assertThat(
            diagnosis.findings().stream()
                .flatMap(it -> Stream.concat(Stream.of(it.fix()), it.otherWays().stream())))
        .filteredOn(advice -> text.argumentsOf(advice).isPresent())
        .isNotEmpty()
        .allSatisfy(
            advice -> {
              List<Change> changes =
                  new ChangeParser(diagnosis.census())
                      .parse(text.argumentsOf(advice).orElseThrow());
              assertThat(new WhatIf(diagnosis.census()).predict(changes).orElseThrow().savesBytes())
                  .isEqualTo(advice.price().orElseThrow().savesBytes());
            });
  }
}

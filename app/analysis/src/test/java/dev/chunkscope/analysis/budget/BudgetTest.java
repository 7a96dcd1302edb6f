package dev.chunkscope.analysis.budget;

import static dev.chunkscope.analysis.TestCensus.buffer;
import static dev.chunkscope.analysis.TestCensus.data;
import static dev.chunkscope.analysis.TestCensus.shared;
import static dev.chunkscope.analysis.TestCensus.tag;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import dev.chunkscope.analysis.TestCensus;
import dev.chunkscope.analysis.diagnosis.Diagnosis;
import dev.chunkscope.census.Census;
import dev.chunkscope.census.build.OutsideMemoryData;
import dev.chunkscope.census.build.TypeData;
import dev.chunkscope.input.Document;
import dev.chunkscope.input.InputException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class BudgetTest {
  private static final TypeData PATH = buffer("Path", 12, 4);

  /** 100 + 8 + 1 chunks. 7 of 1,000 paths have spilled, and take 96 B each. */
  private static final Census WORLD = world(100).build();

  private static final Census BASELINE = world(91).build();

  private static TestCensus world(int tints) {
    return new TestCensus()
        .archetype(data("Unit", 120), shared("Tint", 4), shared("Team", 4))
        .everyCombination(1, tints, 1)
        .done()
        .archetype(PATH)
        .lengths(PATH, Map.of(1, 993, 5, 7))
        .entities(1000)
        .done()
        .add(1, data("Brain", 1300), tag("Boss"));
  }

  private static Verdict check(String budget, Census world, Optional<Census> baseline) {
    return check(budget, List.of(world), baseline.stream().toList()).getFirst();
  }

  private static List<Verdict> check(String budget, List<Census> worlds, List<Census> baseline) {
    return BudgetFile.read(Document.parse("budget.yaml", budget.replace(";", "\n")))
        .check(worlds.stream().map(Diagnosis::of).toList(), baseline);
  }

  private static Verdict check(String budget) {
    return check(budget, WORLD, Optional.of(BASELINE));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          maxAllocated: 1744KiB         | maxAllocated: 1743KiB          | 1.0 KiB over the limit
          maxTotal: 1786528             | maxTotal: 1786527              | largest cause is "Split by shared values"
          maxEntities: 1101             | maxEntities: 1100              | Path has the most: 1,000 entities
          maxCauses: {sharedSplit: 1584KiB} | maxCauses: {shared-split: 1583KiB} | Unit · Team · Tint has the most
          maxChunks: 109                | maxChunks: 108                 | Tint
          minCapacity: 12               | minCapacity: 13                | largest type is Brain, at 1,300 B
          maxSharedValues: {Tint: 100}  | maxSharedValues: {tint: 99}    | Tint has 100 values, over the limit of 99. It alone costs 99 chunks
          maxSpillPercent: {Path: 0.7}  | maxSpillPercent: {Path: 0.69%} | 0.7% of the Path buffers have spilled (7 of 1,000), over the limit of 0.69%. They take 672 B
          maxGrowthPercent: 9           | maxGrowthPercent: 8.9          | Unit · Team · Tint grew most, by 144.0 KiB
          forbid: [holes]               | forbid: Shared_Fragmentation   | Tint
          """)
  void aLimitHoldsAtItsFigureAndNamesTheCostPastIt(String within, String over, String message) {
    assertThat(check(within).passes()).isTrue();
    assertThat(check(over).breaches())
        .singleElement()
        .satisfies(
            breach -> {
              assertThat(breach.message()).contains(message);
              assertThat(breach.place()).isEqualTo("budget.yaml:1");
              assertThat(over).startsWith(breach.limit());
            });
  }

  @Test
  void aPastedNoBreakSpaceAndABlankReasonAreRead() {
    Verdict verdict = check("minCapacity:\u00a016;waive: {rule: large-entities, reason: }");

    assertThat(verdict.waived())
        .singleElement()
        .asString()
        .contains("limit of 16", "no reason given");
  }

  @Test
  void aWaiverExcusesItsSubjectAndNoOther() {
    String limits = "minCapacity: 16;forbid: [shared-fragmentation];waive: ";

    Verdict boss = check(limits + "[{rule: large-entities, subject: Boss, reason: one per level}]");
    assertThat(boss.breaches()).extracting(Breach::limit).containsExactly("forbid");
    assertThat(boss.waived().getFirst().message()).endsWith("Waived: one per level");
    assertThat(check(limits + "{rule: shared-fragmentation, subject: Tint}").breaches()).hasSize(1);
    assertThat(check(limits + "{rule: shared-fragmentation, subject: Team}").breaches()).hasSize(2);
    assertThat(check(limits + "{rule: large-entities, subject: Unit}").breaches()).hasSize(2);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          maxCauses: {hole: 1}                             | Did you mean "holes"?
          maxSpillPercent: {Path: 101}                     | no more than 100 percent
          maxChunk: 5                                      | Did you mean "maxChunks"?
          maxChunks:                                       | found nothing
          forbid: [hole]                                   | Did you mean "holes"?
          waive: {rule: holes}                             | sets no limit
          """)
  void aLineThatIsNoLimitIsAnError(String budget, String message) {
    assertThatThrownBy(() -> check(budget, WORLD, Optional.empty()))
        .isInstanceOf(InputException.class)
        .hasMessageContaining(message);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          maxSharedValues: {Tnit: 3}           | budget.yaml:2: in Test, unknown component "Tnit"
          maxSharedValues: {Path: 3}           | Path is a buffer component, not a shared one
          forbid: [churn]                      | cannot check churn
          waive: {rule: holes, subject: Nope}  | unknown component "Nope"
          maxGrowthPercent: 10                 | --baseline
          """)
  void aLineThatCannotBeCheckedNeitherPassesNorHidesABreach(String line, String message) {
    Verdict within = check("maxChunks: 500;" + line, WORLD, Optional.empty());
    Verdict over = check("maxChunks: 5;" + line, WORLD, Optional.empty());

    assertThat(within.passes()).isFalse();
    assertThat(within.breaches()).isEmpty();
    assertThat(within.unchecked()).singleElement().asString().contains(message);
    assertThat(over.breaches()).hasSize(1);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "minCapacity: 1",
        "forbid: large-entities",
        "maxSpillPercent: {Path: 50}",
        "maxCauses: {padding: 1KiB}"
      })
  void anUnknownFigureIsNoPass(String budget) {
    Census unsized = new TestCensus().add(5, TypeData.unknown("0x1"), PATH).build();

    assertThat(check(budget, unsized, Optional.empty()).unchecked())
        .singleElement()
        .asString()
        .contains("cannot check");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"minCapacity: 16", "forbid: shared-fragmentation", "maxCauses: {sharedSplit: 0}"})
  void whatIsKnownCanBreakALimitByItself(String budget) {
    Census partly = world(100).add(5, TypeData.unknown("0x1")).build();

    assertThat(check(budget, partly, Optional.empty()).breaches()).hasSize(1);
  }

  @Test
  void aTypeNeedBeInOnlyOneWorld() {
    List<Census> worlds = List.of(new TestCensus().add(5, data("Menu", 4)).build(), WORLD);

    assertThat(
            check(
                "maxSharedValues: {Tint: 99};waive: {rule: holes, subject: Boss}",
                worlds,
                List.of()))
        .extracting(Verdict::passes, verdict -> verdict.unchecked().size())
        .containsExactly(tuple(true, 0), tuple(false, 0));
    assertThat(check("maxSharedValues: {Tnt: 99}", worlds, List.of()).getFirst().unchecked())
        .singleElement()
        .asString()
        .contains("Did you mean \"Tint\"?");
  }

  @Test
  void aLimitOnATypeThatHasBeenUnsharedPasses() {
    Census fixed = new TestCensus().add(100, data("Tint", 4)).build();

    assertThat(check("maxSharedValues: {Tint: 3}", fixed, Optional.empty()).passes()).isTrue();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"maxTotal: 2MiB", "maxCauses: {nativeLists: 1KiB}", "maxGrowthPercent: 50"})
  void nativeListsCount(String budget) {
    Census leaking =
        world(100).with(it -> it.outside(new OutsideMemoryData(0, 0, 9, 5 << 20, 0))).build();

    assertThat(check(budget, WORLD, Optional.of(WORLD)).passes()).isTrue();
    assertThat(check(budget, leaking, Optional.of(WORLD)).breaches())
        .singleElement()
        .asString()
        .contains("Native lists");
  }
}

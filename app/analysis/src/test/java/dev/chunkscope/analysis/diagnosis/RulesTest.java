package dev.chunkscope.analysis.diagnosis;

import static dev.chunkscope.analysis.TestCensus.PREFAB;
import static dev.chunkscope.analysis.TestCensus.buffer;
import static dev.chunkscope.analysis.TestCensus.data;
import static dev.chunkscope.analysis.TestCensus.shared;
import static dev.chunkscope.analysis.TestCensus.tag;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.chunkscope.analysis.TestCensus;
import dev.chunkscope.analysis.diff.Diff;
import dev.chunkscope.analysis.whatif.Change;
import dev.chunkscope.analysis.whatif.WhatIf;
import dev.chunkscope.census.Activity;
import dev.chunkscope.census.Activity.Event;
import dev.chunkscope.census.Census;
import dev.chunkscope.census.SharedValue;
import dev.chunkscope.census.TypeInfo;
import dev.chunkscope.census.build.ActivityData;
import dev.chunkscope.census.build.ActivityData.CounterData;
import dev.chunkscope.census.build.BufferLengthsData.GroupData;
import dev.chunkscope.census.build.Origin;
import dev.chunkscope.census.build.SharedValueData;
import dev.chunkscope.census.build.TypeData;
import dev.chunkscope.census.build.WellKnownTypes;
import dev.chunkscope.component.ComponentKind;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class RulesTest {
  private static final int CHUNK = 16_384;
  private static final TypeData UNIT = data("Unit", 24);

  /** Each finding as its rule, its subjects and its what-if. */
  private static List<String> findings(TestCensus world) {
    Diagnosis diagnosis = Diagnosis.of(world.build());
    FindingText text = new FindingText(diagnosis);
    return diagnosis.findings().stream()
        .map(
            it ->
                it.rule().id()
                    + " "
                    + text.subjectsOf(it)
                    + text.argumentsOf(it.fix())
                        .map(words -> " " + String.join(" ", words))
                        .orElse(""))
        .toList();
  }

  private static Finding only(TestCensus world) {
    List<Finding> findings = Diagnosis.of(world.build()).findings();
    assertThat(findings).hasSize(1);
    return findings.getFirst();
  }

  private static List<TypeData> tags(int count) {
    return IntStream.range(0, count).mapToObj(i -> tag("T" + i)).toList();
  }

  private static TestCensus sharing(int entitiesEach, TypeInfo type, int values) {
    return new TestCensus().archetype(UNIT, type).everyCombination(entitiesEach, values).done();
  }

  private static TestCensus buffers(int inline, Map<Integer, Integer> lengths) {
    TypeData path = buffer("Path", 12, inline);
    int count = lengths.values().stream().mapToInt(Integer::intValue).sum();
    return new TestCensus()
        .archetype(data("Agent", 96), path)
        .lengths(path, lengths)
        .entities(count)
        .done();
  }

  @Test
  void sharingIsReportedFrom256KibAndAFifth() {
    assertThat(findings(sharing(1, shared("Tint", 4), 16))).isEmpty();
    assertThat(findings(sharing(1, shared("Tint", 4), 17)))
        .containsExactly("shared-fragmentation [Tint] --unshare Tint");
    assertThat(findings(sharing(104, shared("Tint", 4), 1000))).isEmpty();
    assertThat(findings(sharing(102, shared("Tint", 4), 1000))).hasSize(1);
  }

  @Test
  void sharingThatSavesMoreThanItLosesIsLeftAlone() {
    assertThat(findings(sharing(40, shared("Stats", 1000), 500))).isEmpty();
  }

  @Test
  void aSharedObjectIsPricedAsAnIndex() {
    assertThat(findings(sharing(1, TypeData.of("Mesh", ComponentKind.SHARED), 500)))
        .containsExactly("shared-fragmentation [Mesh] --size Mesh=4 --unshare Mesh");
  }

  @Test
  void typesThatVaryTogetherAreBlamedTogether() {
    TestCensus.Rows rows =
        new TestCensus().archetype(UNIT, shared("Team", 4), shared("Mesh", 4), shared("Skin", 4));
    IntStream.range(0, 4000).forEach(i -> rows.entities(3, i % 4, i / 4, i / 4));

    assertThat(only(rows.done()).subjectNames()).containsExactlyInAnyOrder("Mesh", "Skin");
  }

  @Test
  void aFewTeamsAreNotBlamedForWhatTagsDo() {
    TestCensus world = new TestCensus();
    for (int subset = 0; subset < 64; subset++) {
      int bits = subset;
      Stream<TypeData> tags =
          IntStream.range(0, 6).filter(i -> (bits >> i & 1) == 1).mapToObj(tags(6)::get);
      world
          .archetype(
              Stream.concat(Stream.of(UNIT, shared("Team", 4)), tags).toArray(TypeInfo[]::new))
          .everyCombination(8, 4)
          .done();
    }

    assertThat(only(world).rule()).isEqualTo(RuleId.TOO_MANY_ARCHETYPES);
  }

  @Test
  void tagsAreRankedByTheArchetypesThatEachWouldMerge() {
    Finding finding =
        only(new TestCensus().combinations(1, UNIT, tags(5)).add(1, UNIT, tag("Alone")));

    assertThat(finding.subjectNames()).containsExactly("T0", "T1", "T2", "T3", "T4", "Alone");
    assertThat(finding.evidence())
        .extracting(Evidence::label, Evidence::value)
        .contains(tuple("Archetypes that T0 adds", 16L), tuple("Archetypes that Alone adds", 1L));
    assertThat(finding.price().orElseThrow().savesBytes()).isEqualTo(32 * CHUNK);
  }

  @Test
  void familiesWithTheSameTagsAreOneFinding() {
    TestCensus world =
        new TestCensus().combinations(1, UNIT, tags(5)).combinations(1, data("Tank", 8), tags(4));

    assertThat(only(world).archetypes()).hasSize(48);
  }

  @Test
  void optionalDataMakesTooManyArchetypesToo() {
    List<TypeData> optional = IntStream.range(0, 5).mapToObj(i -> data("D" + i, 4)).toList();

    assertThat(only(new TestCensus().combinations(2, UNIT, optional)).subjects()).hasSize(5);
  }

  @Test
  void unrelatedArchetypesAreTooManyInTheirHundreds() {
    IntFunction<TestCensus> singletons =
        count -> {
          TestCensus world = new TestCensus();
          IntStream.range(0, count).forEach(i -> world.add(1, data("D" + i, 40)));
          return world;
        };

    assertThat(findings(singletons.apply(255))).isEmpty();
    assertThat(findings(singletons.apply(256))).containsExactly("too-many-archetypes []");
    assertThat(findings(singletons.apply(256).add(128 * 2400, UNIT))).isEmpty();
  }

  @Test
  void wellFilledArchetypesAreNotTooMany() {
    assertThat(findings(new TestCensus().combinations(1000, UNIT, tags(6)))).isEmpty();
  }

  @Test
  void largeEntitiesArePricedInChunksWalked() {
    Finding finding =
        only(new TestCensus().add(2000, UNIT, data("Brain", 1200), data("Memory", 400)));

    assertThat(finding.subjectNames()).containsExactly("Brain", "Memory");
    // 1,632 B gives 9 a chunk, and 32 B gives 128.
    assertThat(finding.price().orElseThrow().gain().text()).isEqualTo("walks 16 chunks, not 223");
  }

  @Test
  void anEntityThatHasOnlyItsLargeTypesIsNotSplitAgain() {
    assertThat(findings(new TestCensus().add(2000, data("Brain", 2000)))).isEmpty();
    assertThat(findings(new TestCensus().add(2000, data("Brain", 2000), data("Memory", 400))))
        .isEmpty();
  }

  @Test
  void noSplitIsAdvisedOfUnitysTypesOrOfManySmallOnes() {
    TypeInfo[] small =
        IntStream.range(0, 40).mapToObj(i -> data("D" + i, 24)).toArray(TypeInfo[]::new);

    assertThat(only(new TestCensus().add(2000, small)).fix().remedy()).isEmpty();
    assertThat(
            only(new TestCensus().add(2000, UNIT, data("Rig", 2000).withOrigin(Origin.UNITY)))
                .fix()
                .remedy())
        .isEmpty();
  }

  @Test
  void tagsThatExcludeEachOtherAreToldFromThoseThatCombine() {
    TestCensus world = new TestCensus();
    for (int kind = 0; kind < 10; kind++) {
      world
          .add(1, UNIT, tag("K" + kind))
          .add(1, UNIT, tag("K" + kind), tag("Wet"))
          .add(1, UNIT, tag("K" + kind), tag("Hot"));
    }
    Finding finding = only(world);

    assertThat(finding.fix().remedy()).contains(Remedy.ONE_VALUE);
    assertThat(finding.price().orElseThrow().changes())
        .extracting(change -> change.kind().option() + " " + change.types().size())
        .containsExactly("--one-value 10", "--enableable 1", "--enableable 1");
  }

  @Test
  void unitysListOfOnlyTheRootIsLeftOffAndRealChildrenKeepTheirs() {
    TypeData list = WellKnownTypes.mark(buffer("Unity.Entities.LinkedEntityGroup", 8, 0));
    Supplier<TestCensus> bullets =
        () ->
            new TestCensus()
                .archetype(UNIT, list)
                .lengths(list, Map.of(1, 12_800))
                .entities(12_800)
                .done();
    Finding withTanks =
        only(
            bullets
                .get()
                .archetype(data("Tank", 4), list)
                .lengths(list, Map.of(3, 100))
                .entities(100)
                .done());

    assertThat(findings(bullets.get()))
        .containsExactly("buffer-spill [LinkedEntityGroup] --remove LinkedEntityGroup");
    assertThat(withTanks.ownSavesBytes()).isEqualTo(12_800 * 8 * 8);
    assertThat(withTanks.price().orElseThrow().canBeTried()).isFalse();
    assertThat(FindingText.editText(withTanks.fix().edits()))
        .contains("OmitLinkedEntityGroupFromPrefabInstance");
  }

  @Test
  void unityIsNotToldToCallWhatItLacks() {
    TestCensus world =
        new TestCensus().archetype(UNIT.withOrigin(Origin.UNITY_GAME)).chunks(100, 1).done();

    assertThat(FindingText.editText(only(world).fix().edits()))
        .doesNotContain("compact")
        .contains("AddComponent");
  }

  @Test
  void aSingletonAndADeclaredCapAreNotLarge() {
    assertThat(
            findings(
                new TestCensus().add(1, data("Map", 16_000)).add(5000, UNIT.withMaxPerChunk(8))))
        .isEmpty();
  }

  @Test
  void anOversizedBufferIsNotAlsoALargeEntity() {
    assertThat(findings(buffers(200, Map.of(3, 5000))))
        .containsExactly("buffer-oversized [Path] --inline Path=3");
  }

  @Test
  void spillingBuffersGetACapacityThatHoldsThem() {
    Finding finding = only(buffers(8, Map.of(9, 5000)));

    assertThat(finding.rule()).isEqualTo(RuleId.BUFFER_SPILL);
    assertThat(finding.price().orElseThrow().changes())
        .singleElement()
        .matches(it -> it instanceof Change.Inline inline && inline.capacity() == 9);
    assertThat(finding.fix().cautions()).anyMatch(it -> it.contains("may miss the peak"));
  }

  @Test
  void takingTheAdviceOnABufferSilencesBothRules() {
    Random random = new Random(3);
    int advised = 0;
    for (int round = 0; round < 100; round++) {
      Map<Integer, Integer> lengths = new HashMap<>();
      random.ints(4, 0, 40).forEach(length -> lengths.put(length, random.nextInt(1, 3000)));
      Census world = buffers(random.nextInt(50), lengths).build();
      for (Finding finding :
          Diagnosis.of(world).findings().stream().filter(it -> it.price().isPresent()).toList()) {
        Census fixed =
            new WhatIf(world)
                .predict(finding.price().orElseThrow().changes())
                .orElseThrow()
                .after();
        assertThat(Diagnosis.of(fixed).findings()).as(finding.summary()).isEmpty();
        advised++;
      }
    }
    assertThat(advised).isGreaterThan(30);
  }

  @Test
  void aCapacityOfZeroIsAFaultOnlyWhenItCostsBytes() {
    assertThat(findings(buffers(0, Map.of(0, 3000, 8, 500, 120, 500)))).isEmpty();
    assertThat(findings(buffers(0, Map.of(1, 20_000))))
        .containsExactly("buffer-spill [Path] --inline Path=1");
  }

  @Test
  void strandedBuffersAreTrimmed() {
    TypeData path = buffer("Path", 12, 4);
    Finding finding =
        only(
            new TestCensus()
                .archetype(path)
                .groups(path, List.of(new GroupData(4, 64, true, 1280)))
                .entities(1280)
                .done());

    assertThat(finding.rule()).isEqualTo(RuleId.SPARE_CAPACITY);
    assertThat(finding.price().orElseThrow().savesBytes()).isEqualTo(1280 * 64 * 12);
  }

  @Test
  void holesAreBlamedOnNoType() {
    TypeData path = buffer("Path", 4, 2);
    Finding finding =
        only(
            new TestCensus()
                .archetype(UNIT, path)
                .lengths(path, Map.of(1, 100))
                .chunks(100, 1)
                .done());

    assertThat(finding.rule()).isEqualTo(RuleId.HOLES);
    assertThat(finding.price().orElseThrow().savesBytes()).isEqualTo(99 * CHUNK);
    assertThat(findings(new TestCensus().archetype(UNIT).chunks(1000, 110).done())).isEmpty();
  }

  @Test
  void prefabsArePricedTogether() {
    TestCensus world = new TestCensus().add(1, UNIT, tag("T0"));
    tags(40).forEach(tag -> world.add(1, UNIT, tag, PREFAB));
    Finding finding = only(world);

    assertThat(finding.summary()).startsWith("39 loaded prefabs have no instance");
    assertThat(finding.ownSavesBytes()).isEqualTo(39 * CHUNK);
  }

  @Test
  void prefabsThatAreInUseAreLeftAlone() {
    TestCensus world = new TestCensus();
    IntStream.range(0, 40)
        .mapToObj(i -> data("D" + i, 4))
        .forEach(it -> world.add(1, it, PREFAB).add(1, it));

    assertThat(findings(world)).isEmpty();
  }

  @Test
  void aBakedPrefabIsJudgedAsIfSpawned() {
    TypeData hits = buffer("Hit", 64, 32);
    Supplier<TestCensus> scene =
        () ->
            new TestCensus()
                .add(1, UNIT, data("Brain", 1500), PREFAB)
                .archetype(UNIT, hits, PREFAB)
                .lengths(hits, Map.of(0, 1))
                .entities(1)
                .done();

    assertThat(findings(scene.get())).isEmpty();
    assertThat(findings(scene.get().with(census -> census.baked(true))))
        .containsExactly(
            "buffer-oversized [Hit] --inline Hit=0", "large-entities [Brain] --split Brain");
  }

  @Test
  void tryingABakedPrefabsFixSpawnsIt() {
    TestCensus scene =
        new TestCensus().add(1, UNIT, data("Brain", 1500), PREFAB).with(it -> it.baked(true));
    Census census = scene.build();
    Price price = Diagnosis.of(census).findings().getFirst().price().orElseThrow();

    assertThat(price.savesBytes()).isEqualTo(-CHUNK);
    assertThat(new WhatIf(census).predict(price.trial()).orElseThrow().after().totals().entities())
        .isEqualTo(2 * 10_001);
  }

  @Test
  void churnNamesTheSystemsThatKeepMovingEntities() {
    Activity activity =
        new ActivityData(
            20,
            List.of(
                new CounterData("Ignite", Event.ADDED, Optional.empty(), 1000),
                new CounterData("Douse", Event.REMOVED, Optional.empty(), 900),
                new CounterData("Zone", Event.SHARED_SET, Optional.empty(), 400),
                new CounterData("Ignite", Event.ADDED, Optional.of("Burning"), 1000),
                new CounterData("Douse", Event.REMOVED, Optional.of("Burning"), 900),
                new CounterData("Kill", Event.ADDED, Optional.of("Dead"), 5000),
                new CounterData("Spawn", Event.CREATED, Optional.of("Team"), 5000),
                new CounterData("Spawn", Event.SHARED_SET, Optional.of("Team"), 5000),
                new CounterData("Zone", Event.SHARED_SET, Optional.of("Cell"), 400)),
            List.of());

    assertThat(
            Diagnosis.of(
                    new TestCensus()
                        .archetype(
                            UNIT, tag("Burning"), tag("Dead"), shared("Team", 4), shared("Cell", 4))
                        .entities(1, 0, 0)
                        .done()
                        .with(it -> it.activity(List.of(activity)))
                        .build())
                .findings())
        .extracting(Finding::summary)
        .containsExactly(
            "Ignite and Douse move 90 entities a frame between chunks, by adding and removing Burning.",
            "Zone moves 20 entities a frame between chunks, by setting Cell.");
  }

  @Test
  void mutatedValuesRankFirstThenSavingsThenChunks() {
    SharedValue mutated = new SharedValueData(9999, shared("Label", 4), "Label[count=3]", true);
    TestCensus world =
        sharing(1, shared("Tint", 4), 50)
            .add(5000, UNIT, data("Brain", 4000))
            .archetype(data("Dust", 4))
            .chunks(100, 1)
            .done()
            .with(census -> census.sharedValues(List.of(mutated)));
    Census census = world.build();
    Diagnosis diagnosis = Diagnosis.of(census);

    assertThat(diagnosis.findings())
        .extracting(Finding::rule)
        .containsExactly(
            RuleId.MUTATED_SHARED_VALUE,
            RuleId.HOLES,
            RuleId.SHARED_FRAGMENTATION,
            RuleId.LARGE_ENTITIES);
    assertThat(diagnosis.findings().getFirst().summary()).contains("Label[count=3]");
    assertThat(diagnosis.verdictOf(census.archetypes().getFirst()))
        .contains(RuleId.SHARED_FRAGMENTATION);
  }

  @Test
  void aRuleThatLacksAFigureSaysSoAndJudgesTheRest() {
    Diagnosis diagnosis =
        Diagnosis.of(sharing(1, shared("Tint", 4), 50).add(5000, TypeData.unknown("0x1")).build());

    assertThat(diagnosis.findings())
        .extracting(Finding::rule)
        .containsExactly(RuleId.SHARED_FRAGMENTATION);
    assertThat(diagnosis.whySkipped(RuleId.LARGE_ENTITIES))
        .contains("sizes are unknown in 1 of 2 archetypes");
    assertThat(diagnosis.whySkipped(RuleId.CHURN)).isPresent();
  }

  @Test
  void anArchetypeForEveryEntityIsOneFindingAndOneRow() {
    Census world = new TestCensus().combinations(1, UNIT, tags(15)).build();
    Diagnosis diagnosis = Diagnosis.of(world);
    Census fixed =
        new WhatIf(world)
            .predict(diagnosis.findings().getFirst().price().orElseThrow().changes())
            .orElseThrow()
            .after();

    assertThat(diagnosis.findings()).hasSize(1);
    assertThat(fixed.totals().chunks()).isEqualTo(32_768 / 128);
    assertThat(Diff.of(diagnosis, Diagnosis.of(fixed)).rows()).hasSize(1);
  }

  @Test
  void aLargeSharedValueThatMostEntitiesShareWellBecomesAnIndex() {
    TypeData config = shared("Config", 256);
    TestCensus world =
        sharing(3, config, 200)
            .archetype(data("Other", 32), config)
            .everyCombination(12_800, 2)
            .done();

    assertThat(findings(world))
        .containsExactly("shared-fragmentation [Config] --size Config=4 --unshare Config");
    assertThat(only(world).ownSavesBytes()).isEqualTo((200 - 5) * CHUNK);
    assertThat(FindingText.editText(only(world).fix().edits()))
        .contains("record ConfigIndex(int index)");
  }

  @Test
  void aSharedTypeThatSplitsPrefabsInUseIsBlamed() {
    TypeData look = shared("Look", 4);
    TestCensus world =
        sharing(1280, look, 3).archetype(UNIT, look, PREFAB).everyCombination(1, 300).done();

    assertThat(findings(world)).containsExactly("shared-fragmentation [Look] --unshare Look");
    assertThat(only(world).ownSavesBytes()).isEqualTo((300 - 3) * CHUNK);
  }

  @Test
  void aLargeOptionalComponentIsNotGivenToEveryEntity() {
    List<TypeData> optional =
        Stream.concat(
                IntStream.range(0, 5).mapToObj(i -> data("S" + i, 4)),
                Stream.of(data("Brain", 400)))
            .toList();
    Finding finding = only(new TestCensus().combinations(12, UNIT, optional));

    // Of each half's 384 entities, 128 of 52 B fit a chunk, and 36 of 452 B.
    assertThat(finding.subjectNames()).containsExactly("S0", "S1", "S2", "S3", "S4");
    assertThat(finding.ownSavesBytes()).isEqualTo((64 - 3 - 11) * CHUNK);
  }
}

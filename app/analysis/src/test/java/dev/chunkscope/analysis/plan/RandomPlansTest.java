package dev.chunkscope.analysis.plan;

import static dev.chunkscope.analysis.TestCensus.buffer;
import static dev.chunkscope.analysis.TestCensus.data;
import static dev.chunkscope.analysis.TestCensus.shared;
import static dev.chunkscope.analysis.TestCensus.tag;
import static org.assertj.core.api.Assertions.assertThat;

import dev.chunkscope.analysis.TestCensus;
import dev.chunkscope.analysis.diagnosis.Diagnosis;
import dev.chunkscope.analysis.diagnosis.Finding;
import dev.chunkscope.analysis.diagnosis.RuleId;
import dev.chunkscope.analysis.ledger.WorldLedger;
import dev.chunkscope.analysis.usage.BufferUsage;
import dev.chunkscope.analysis.whatif.Change;
import dev.chunkscope.analysis.whatif.Prediction;
import dev.chunkscope.analysis.whatif.WhatIf;
import dev.chunkscope.census.Census;
import dev.chunkscope.census.TypeInfo;
import dev.chunkscope.component.ComponentKind;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** What holds of every plan, on random worlds. Only what-ifs give the expected figures. */
class RandomPlansTest {
  private static final int WORLDS = Integer.getInteger("chunkscope.worlds", 60);
  private static final int LONGEST = 7;

  /**
   * A few families with two buffers, two shared types and three tags among them, and some holes.
   */
  private static Census world(int seed) {
    Random random = new Random(seed);
    List<TypeInfo> buffers =
        List.of(
            buffer("Path", 4 * random.nextInt(1, 16), random.nextInt(16)),
            buffer("Hits", 4 * random.nextInt(1, 16), random.nextInt(16)));
    List<TypeInfo> shared =
        List.of(shared("Tint", 4 * random.nextInt(1, 40)), shared("Team", random.nextInt(1, 9)));
    TestCensus world = new TestCensus();
    for (int family = random.nextInt(1, 4); family > 0; family--) {
      List<TypeInfo> always =
          new ArrayList<>(List.of(data("Own" + family, random.nextInt(4, 300))));
      Stream.concat(buffers.stream(), shared.stream())
          .filter(_ -> random.nextInt(3) > 0)
          .forEach(always::add);
      int[] values =
          always.stream().filter(shared::contains).mapToInt(_ -> 1 << random.nextInt(4)).toArray();
      int each = 1 << random.nextInt(9);
      for (int tags :
          IntStream.range(0, 8).filter(it -> it == 0 || random.nextBoolean()).toArray()) {
        List<TypeInfo> types = new ArrayList<>(always);
        IntStream.range(0, 3)
            .filter(bit -> (tags >> bit & 1) == 1)
            .forEach(bit -> types.add(tag("T" + bit)));
        addArchetype(world, types, values, random.nextInt(each, 2 * each), random);
      }
    }
    return world.archetype(data("Dust", 4)).chunks(random.nextInt(1, 9), 64).done().build();
  }

  private static void addArchetype(
      TestCensus world, List<TypeInfo> types, int[] values, int each, Random random) {
    TestCensus.Rows rows = world.archetype(types.toArray(TypeInfo[]::new));
    int entities = each * IntStream.of(values).reduce(1, (a, b) -> a * b);
    for (TypeInfo type : types) {
      if (type.is(ComponentKind.BUFFER)) {
        Map<Integer, Integer> lengths =
            new HashMap<>(Map.of(random.nextInt(LONGEST + 1), entities / 8));
        lengths.merge(random.nextInt(LONGEST - 2), entities - entities / 8, Integer::sum);
        rows.lengths(type, lengths);
      }
    }
    rows.everyCombination(each, values).done();
  }

  private static long saves(Census world, List<Change> changes) {
    Prediction all = new WhatIf(world).predict(changes).orElseThrow();
    return WorldLedger.totalBytes(world) - WorldLedger.totalBytes(all.after());
  }

  @Test
  void eachStepSavesWhatItAddsToTheWhatIfOfThoseBefore() {
    int steps = 0;
    for (int seed = 0; seed < WORLDS; seed++) {
      Census world = world(seed);
      Plan plan = Plan.of(Diagnosis.of(world));
      List<Change> soFar = new ArrayList<>();
      long sum = 0;
      for (Step step : plan.steps()) {
        soFar.addAll(step.changes());
        sum += step.savesBytes();
        assertThat(sum).as("seed " + seed).isEqualTo(saves(world, soFar));
        assertThat(step.savesBytes()).as("seed " + seed).isPositive();
        assertThat(step.edits()).isNotEmpty();
        steps++;
      }
      assertThat(soFar).isEqualTo(plan.changes());
      assertThat(sum).isEqualTo(plan.savesBytes());
    }
    assertThat(steps).isGreaterThan(2 * WORLDS);
  }

  @Test
  void aPlanIsAtLeastAsGoodAsAnyOneFix() {
    int compared = 0;
    for (int seed = 0; seed < WORLDS; seed++) {
      Diagnosis diagnosis = Diagnosis.of(world(seed));
      Plan plan = Plan.of(diagnosis);
      for (Finding finding : diagnosis.findings()) {
        if (finding.rule() == RuleId.LARGE_ENTITIES && plan.leftOut().contains(finding)) {
          continue; // A split that does not pay for its links.
        }
        assertThat(plan.savesBytes())
            .as("seed %s: %s", seed, finding.summary())
            .isGreaterThanOrEqualTo(finding.price().map(price -> price.savesBytes()).orElse(0L));
        compared++;
      }
    }
    assertThat(compared).isGreaterThan(WORLDS / 2);
  }

  @Test
  void aPlanComesWithinFivePercentOfAnExhaustiveSearch() {
    for (int seed = 0; seed < WORLDS / 6; seed++) {
      Diagnosis diagnosis = Diagnosis.of(world(seed));
      Plan plan = Plan.of(diagnosis);

      long best = bestOfAll(diagnosis, plan.minEditBytes());

      assertThat((double) plan.savesBytes()).as("seed " + seed).isGreaterThanOrEqualTo(0.95 * best);
    }
  }

  /**
   * The saving of the best combination in which each edit pays its way, by predicting every one.
   */
  private static long bestOfAll(Diagnosis diagnosis, long minEditBytes) {
    Census world = diagnosis.census();
    List<List<Change>> combinations = List.of(List.of(Change.Compact.ALL));
    for (TypeInfo type : world.types()) {
      if (type.is(ComponentKind.SHARED) || type.is(ComponentKind.TAG)) {
        Change change =
            type.is(ComponentKind.TAG) ? new Change.Enableable(type) : new Change.Unshare(type);
        combinations = withEachOf(combinations, List.of(change));
      }
    }
    for (BufferUsage usage : BufferUsage.of(world)) {
      List<Change> fewSpills =
          IntStream.rangeClosed(0, LONGEST)
              .filter(inline -> 4 * longerThan(inline, usage) < usage.buffers())
              .<Change>mapToObj(inline -> new Change.Inline(usage.type(), inline))
              .toList();
      combinations = withEachOf(combinations, fewSpills);
      List<String> name = List.of(usage.type().name());
      if (diagnosis.findings().stream().noneMatch(it -> it.isAbout(RuleId.BUFFER_SPILL, name))) {
        combinations = withEachOf(combinations, List.of(new Change.Trim(usage.type())));
      }
    }
    WhatIf whatIf = new WhatIf(world);
    long bestNet = 0;
    long best = 0;
    for (List<Change> changes : combinations) {
      long saves = whatIf.predict(changes).prediction().map(Prediction::savesBytes).orElse(0L);
      long net = saves - (changes.size() - 1) * (minEditBytes - 1);
      best = net > bestNet ? saves : best;
      bestNet = Math.max(net, bestNet);
    }
    return best;
  }

  private static long longerThan(int length, BufferUsage usage) {
    return usage.histogram().tailMap(length + 1).values().stream().mapToLong(Long::longValue).sum();
  }

  /** Each combination as it is, and with each one of these changes. */
  private static List<List<Change>> withEachOf(
      List<List<Change>> combinations, List<Change> changes) {
    List<List<Change>> all = new ArrayList<>(combinations);
    for (List<Change> combination : combinations) {
      changes.forEach(it -> all.add(Stream.concat(combination.stream(), Stream.of(it)).toList()));
    }
    return all;
  }

  @Test
  void aKeptTypeIsInNoStep() {
    Set<String> kept = Set.of("Tint", "Path", "T0");
    Set<String> changedOtherwise = new HashSet<>();
    for (int seed = 0; seed < WORLDS / 2; seed++) {
      Diagnosis diagnosis = Diagnosis.of(world(seed));
      changedOtherwise.addAll(typesIn(Plan.of(diagnosis)));

      assertThat(typesIn(Plan.of(diagnosis, kept))).as("seed " + seed).noneMatch(kept::contains);
    }
    assertThat(changedOtherwise).containsAll(kept);
  }

  private static List<String> typesIn(Plan plan) {
    return plan.changes().stream().flatMap(it -> it.types().stream()).map(TypeInfo::name).toList();
  }

  @Test
  void aTargetIsReachedInTheFewestSteps() {
    // At 143, two fixes that share a step of the whole plan would each pay alone in a shorter one.
    for (int seed : IntStream.concat(IntStream.range(0, WORLDS / 2), IntStream.of(143)).toArray()) {
      Census world = world(seed);
      Plan plan = Plan.of(Diagnosis.of(world));
      long enough = (long) (plan.savesBytes() * new Random(seed).nextDouble());
      List<Step> steps = plan.steps();
      int fewest = steps.size();
      for (int subset = 0; subset < 1 << steps.size(); subset++) {
        List<Change> changes = new ArrayList<>();
        for (int at = 0; at < steps.size(); at++) {
          changes.addAll((subset >> at & 1) == 1 ? steps.get(at).changes() : List.of());
        }
        fewest =
            saves(world, changes) >= enough ? Math.min(fewest, Integer.bitCount(subset)) : fewest;
      }

      Plan shorter = plan.towards(plan.totalBytes() - enough);

      assertThat(saves(world, shorter.changes())).as("seed " + seed).isGreaterThanOrEqualTo(enough);
      assertThat(shorter.steps()).as("seed " + seed).hasSizeLessThanOrEqualTo(fewest);
      assertThat(plan.towards(0).changes()).isEqualTo(plan.changes());
    }
  }
}

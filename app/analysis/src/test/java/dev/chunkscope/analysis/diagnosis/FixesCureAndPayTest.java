package dev.chunkscope.analysis.diagnosis;

import static dev.chunkscope.analysis.TestCensus.buffer;
import static dev.chunkscope.analysis.TestCensus.data;
import static dev.chunkscope.analysis.TestCensus.shared;
import static dev.chunkscope.analysis.TestCensus.tag;
import static org.assertj.core.api.Assertions.assertThat;

import dev.chunkscope.analysis.TestCensus;
import dev.chunkscope.analysis.whatif.Prediction;
import dev.chunkscope.analysis.whatif.WhatIf;
import dev.chunkscope.census.Census;
import dev.chunkscope.census.Totals;
import dev.chunkscope.census.TypeInfo;
import dev.chunkscope.census.build.BufferLengthsData.GroupData;
import dev.chunkscope.census.build.Origin;
import dev.chunkscope.census.build.TypeData;
import dev.chunkscope.component.ComponentKind;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** On random worlds, each fix gains what it claims and ends its finding. */
class FixesCureAndPayTest {
  private static final long CHUNK = 16_384;

  @Test
  void everyFixCuresAndPays() {
    Set<Remedy> tried = EnumSet.noneOf(Remedy.class);
    // At 1286, merging the tags makes it worth merging optional data too, which is another cause.
    for (int seed :
        IntStream.concat(
                IntStream.range(0, Integer.getInteger("chunkscope.worlds", 150)),
                IntStream.of(1286))
            .toArray()) {
      Census world = randomWorld(new Random(new SplittableRandom(seed).nextLong()));
      for (Finding finding : Diagnosis.of(world).findings()) {
        if (finding.price().filter(Price::canBeTried).isPresent()) {
          check("World " + seed + ": " + finding.summary(), world, finding);
          tried.add(finding.fix().remedy().orElseThrow());
        }
      }
    }
    assertThat(tried)
        .contains(
            Remedy.UNSHARE,
            Remedy.FEWER_VALUES,
            Remedy.ENABLEABLE,
            Remedy.ONE_VALUE,
            Remedy.COMPACT,
            Remedy.INLINE,
            Remedy.TRIM,
            Remedy.SPLIT);
  }

  private static void check(String what, Census world, Finding finding) {
    Price price = finding.price().orElseThrow();
    Prediction fixed = new WhatIf(world).predict(price.changes()).orElseThrow();
    Totals before = world.totals();
    Totals after = fixed.after().totals();
    long holesClosed =
        finding.rule() == RuleId.HOLES
            ? 0
            : before.holeChunks().orElseThrow() - after.holeChunks().orElseThrow();
    long own = bytesOf(before) - bytesOf(after) - holesClosed * CHUNK;

    for (Advice advice :
        Stream.concat(Stream.of(finding.fix()), finding.otherWays().stream()).toList()) {
      advice.price().ifPresent(it -> checkPrice(what, world, it));
    }
    assertThat(finding.ownSavesBytes()).as(what).isEqualTo(own);
    assertThat(finding.archetypes()).as(what).containsExactlyInAnyOrderElementsOf(fixed.touched());
    assertThat(fixed.warnings()).as(what).isEmpty();
    if (price.gain().unit() == Unit.BYTES) {
      assertThat(own).as(what).isGreaterThanOrEqualTo(256 * 1024);
    } else if (price.gain().unit() == Unit.SPILLED_BUFFERS) {
      assertThat(before.spilledBuffers() - after.spilledBuffers())
          .as(what)
          .isEqualTo(price.gain().before() - price.gain().after());
    }
    assertThat(Diagnosis.of(fixed.after()).findings())
        .as(what)
        .filteredOn(finding::hasSameCauseAs)
        .extracting(Finding::summary)
        .isEmpty();
  }

  private static void checkPrice(String what, Census world, Price price) {
    Totals after = new WhatIf(world).predict(price.changes()).orElseThrow().after().totals();

    assertThat(price.savesBytes()).as(what).isEqualTo(bytesOf(world.totals()) - bytesOf(after));
    assertThat(price.gain().after()).as(what).isLessThan(price.gain().before());
  }

  private static long bytesOf(Totals totals) {
    return totals.chunks() * CHUNK + totals.heapBufferBytes();
  }

  /** A few kinds of entity that share some types, so that a fix for one reaches the others. */
  private static Census randomWorld(Random random) {
    List<TypeData> pool = new ArrayList<>();
    for (int i = 0; i < 2; i++) {
      pool.add(data("Small" + i, random.nextInt(4, 60)));
      pool.add(data("Large" + i, random.nextInt(60, 1500)).withOrigin(origin(random)));
      pool.add(shared("Shared" + i, random.nextInt(4, 100)).withOrigin(origin(random)));
      pool.add(
          buffer("Buffer" + i, random.nextInt(4, 32), random.nextInt(40))
              .withOrigin(origin(random)));
    }
    boolean optionalData = random.nextInt(3) == 0;
    List<TypeData> tags =
        IntStream.range(0, 40)
            .mapToObj(
                i ->
                    optionalData && random.nextBoolean()
                        ? data("Option" + i, 4 << random.nextInt(8))
                        : tag("Tag" + i))
            .toList();
    TestCensus world = new TestCensus();
    for (int kind = random.nextInt(1, 4); kind > 0; kind--) {
      List<TypeData> types = new ArrayList<>(List.of(data("Kind" + kind, 12)));
      pool.stream().filter(_ -> random.nextInt(4) == 0).forEach(types::add);
      if (random.nextInt(8) == 0) {
        addArchetype(
            world,
            Stream.concat(types.stream(), Stream.of(TestCensus.PREFAB)).toList(),
            200,
            new int[2],
            random);
      }
      int shape = random.nextInt(4);
      int variants = shape > 1 ? 1 : random.nextInt(2, 40);
      int[] lengths = random.ints(2, 0, random.nextBoolean() ? 12 : 70).toArray();
      for (int variant = 0; variant < variants; variant++) {
        List<TypeData> all = new ArrayList<>(types);
        (shape == 0 ? IntStream.of(variant) : BitSet.valueOf(new long[] {variant}).stream())
            .mapToObj(tags::get)
            .forEach(all::add);
        addArchetype(
            world, all, random.nextInt(1, 1 + 8000 / variants / variants), lengths, random);
      }
    }
    return world.build();
  }

  private static Origin origin(Random random) {
    return random.nextInt(4) == 0 ? Origin.UNITY : Origin.UNITY_GAME;
  }

  private static void addArchetype(
      TestCensus world, List<TypeData> types, int entities, int[] lengths, Random random) {
    TestCensus.Rows rows = world.archetype(types.toArray(TypeInfo[]::new));
    int[] values =
        types.stream()
            .filter(it -> it.is(ComponentKind.SHARED))
            .mapToInt(_ -> random.nextInt(1, 2 + Math.min(20, entities / 8)))
            .toArray();
    boolean holed = values.length == 0 && random.nextInt(3) == 0;
    int groups =
        holed ? Math.ceilDiv(entities, 30) : Arrays.stream(values).reduce(1, (a, b) -> a * b);
    int each = holed ? 2 : Math.ceilDiv(entities, groups);
    int count = groups * each;
    for (TypeData type : types) {
      if (type.is(ComponentKind.BUFFER) && random.nextInt(4) == 0) {
        rows.groups(
            type, List.of(new GroupData(lengths[0], 70 + random.nextInt(300), true, count)));
      } else if (type.is(ComponentKind.BUFFER)) {
        int first = random.nextInt(count) + 1;
        Map<Integer, Integer> counts = new HashMap<>(Map.of(lengths[0], first));
        if (first < count) {
          counts.merge(lengths[1], count - first, Integer::sum);
        }
        rows.lengths(type, counts);
      }
    }
    (holed ? rows.chunks(groups, each) : rows.everyCombination(each, values)).done();
  }
}

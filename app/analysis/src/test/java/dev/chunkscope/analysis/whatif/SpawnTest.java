package dev.chunkscope.analysis.whatif;

import static dev.chunkscope.analysis.TestCensus.buffer;
import static dev.chunkscope.analysis.TestCensus.data;
import static dev.chunkscope.analysis.TestCensus.shared;
import static dev.chunkscope.analysis.TestCensus.tag;
import static org.assertj.core.api.Assertions.assertThat;

import dev.chunkscope.Reference;
import dev.chunkscope.analysis.TestCensus;
import dev.chunkscope.census.Census;
import dev.chunkscope.census.Totals;
import dev.chunkscope.census.TypeInfo;
import dev.chunkscope.census.build.Role;
import dev.chunkscope.census.build.TypeData;
import dev.chunkscope.input.Progress;
import dev.chunkscope.source.OpenOptions;
import dev.chunkscope.source.Sources;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** Copies follow the rules by which the engine and Unity instantiate. */
class SpawnTest {
  private static final TypeData PREFAB = tag("Prefab").withRole(Role.PREFAB);

  private static Prediction predict(Census world, String arguments) {
    List<Change> changes = new ChangeParser(world).parse(List.of(arguments.split(" ")));
    return new WhatIf(world).predict(changes).orElseThrow();
  }

  private static Prediction spawnFirst(Census world, int count) {
    return predict(world, "--spawn " + world.archetypes().getFirst().id() + "=" + count);
  }

  private static Census capture(String name) {
    String file = Reference.file("cases/" + name).toString();
    return Sources.censuses(file, OpenOptions.DEFAULT, Progress.NONE).getFirst();
  }

  @Test
  void copiesSpillWhatUnityMeasured() {
    Census world = capture("unity-prefab.json");

    assertThat(predict(world, "--spawn dd07=100").after().totals().heapBufferBytes())
        .isEqualTo(133_824);
    assertThat(predict(world, "--inline Path=10").changesNothing()).isTrue();
  }

  @Test
  void aCopyOfARootWithTheOmitTagHasNoList() {
    Totals copies = predict(capture("omit-links.json"), "--spawn 96e1=10000").touchedAfter();

    assertThat(copies.chunks()).isEqualTo(100);
    assertThat(copies.spilledBuffers()).isZero();
  }

  @Test
  void aClonesBufferGrowsInOneStep() {
    TypeData path = buffer("Path", 12, 10);
    Census world =
        new TestCensus()
            .archetype(path, PREFAB)
            .lengths(path, Map.of(50, 1))
            .entities(1)
            .done()
            .build();

    assertThat(spawnFirst(world, 100).touchedAfter().heapBufferBytes()).isEqualTo(100 * 50 * 12);
  }

  @Test
  void copiesGetNoCleanupTypes() {
    Census world =
        new TestCensus()
            .archetype(
                data("Health", 4),
                data("Body", 64).withRole(Role.CLEANUP),
                shared("Bank", 4).withRole(Role.CLEANUP),
                shared("Team", 4))
            .everyCombination(1, 1, 1)
            .done()
            .build();

    assertThat(spawnFirst(world, 5).made().getFirst().types())
        .extracting(TypeInfo::name)
        .containsExactly("Health", "Team");
  }

  @Test
  void newEntitiesFillHolesAndCloseNone() {
    Census world = new TestCensus().archetype(data("Dust", 4)).chunks(10, 1).done().build();

    assertThat(spawnFirst(world, 1270).savesBytes()).isZero();
    assertThat(spawnFirst(world, 1).savesBytes()).isZero();
    assertThat(spawnFirst(world, 1271).savesBytes()).isEqualTo(-16_384);
  }
}

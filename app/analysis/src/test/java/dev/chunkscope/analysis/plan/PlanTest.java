package dev.chunkscope.analysis.plan;

import static dev.chunkscope.analysis.TestCensus.buffer;
import static dev.chunkscope.analysis.TestCensus.data;
import static dev.chunkscope.analysis.TestCensus.shared;
import static dev.chunkscope.analysis.TestCensus.tag;
import static org.assertj.core.api.Assertions.assertThat;

import dev.chunkscope.Reference;
import dev.chunkscope.analysis.TestCensus;
import dev.chunkscope.analysis.diagnosis.Diagnosis;
import dev.chunkscope.analysis.diagnosis.Finding;
import dev.chunkscope.analysis.whatif.Change;
import dev.chunkscope.analysis.whatif.WhatIf;
import dev.chunkscope.census.Census;
import dev.chunkscope.census.build.BufferLengthsData.GroupData;
import dev.chunkscope.census.build.Origin;
import dev.chunkscope.census.build.TypeData;
import dev.chunkscope.component.ChunkComponent;
import dev.chunkscope.component.ComponentKind;
import dev.chunkscope.component.Shared;
import dev.chunkscope.input.Progress;
import dev.chunkscope.source.OpenOptions;
import dev.chunkscope.source.Sources;
import dev.chunkscope.system.Simulation;
import dev.chunkscope.world.Query;
import dev.chunkscope.world.World;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;

class PlanTest {
  private static final long CHUNK = 16_384;

  record Body(float x) {}

  @Shared
  record Island(int id) {}

  @ChunkComponent
  record Bounds(float radius) {}

  private static Plan planOf(Census world) {
    return Plan.of(Diagnosis.of(world));
  }

  private static String commandLine(Plan plan) {
    return plan.prediction().text().commandLine(plan.changes());
  }

  private static Census open(String name) {
    String file = Reference.file("cases/" + name).toString();
    return Sources.censuses(file, OpenOptions.DEFAULT, Progress.NONE).getFirst();
  }

  @Test
  void allFixesAreNeverWorseThanOne() {
    assertThat(planOf(open("all-fixes.yaml")).savesBytes()).isGreaterThanOrEqualTo(496 * 1024);
  }

  @Test
  void aSavingTooSmallForAFindingIsAStep() {
    Census world =
        new TestCensus()
            .archetype(data("Hp", 4), shared("Team", 4))
            .everyCombination(2, 6)
            .done()
            .build();

    assertThat(Diagnosis.of(world).findings()).isEmpty();
    assertThat(commandLine(planOf(world))).isEqualTo("--unshare Team");
    assertThat(planOf(world).savesBytes()).isEqualTo(5 * CHUNK);
  }

  @Test
  void aChunkIsNotWorthAnEditInALargeWorld() {
    Census world =
        new TestCensus().add(200_000, data("Hp", 4)).add(1, data("Hp", 4), tag("Boss")).build();

    assertThat(planOf(world).steps()).isEmpty();
  }

  @Test
  void typesThatPayOnlyTogetherAreOneStep() {
    TestCensus.Rows rows = new TestCensus().archetype(shared("Mesh", 4), shared("Material", 4));
    for (int pair = 0; pair < 12; pair++) {
      rows.entities(2, pair, pair);
    }

    assertThat(planOf(rows.done().build()).steps())
        .singleElement()
        .satisfies(step -> assertThat(step.changes()).hasSize(2))
        .satisfies(step -> assertThat(step.savesBytes()).isEqualTo(11 * CHUNK));
  }

  @Test
  void inlineCapacitiesThatPayOnlyTogetherAreChosenTogether() {
    // 8 + 7,800 + 2 × (16 + 400) B fit once. Only with both buffers at 1 do two entities fit.
    TypeData left = buffer("Left", 40, 10);
    TypeData right = buffer("Right", 40, 10);
    Census world =
        new TestCensus()
            .archetype(data("Ledger", 7800).withOrigin(Origin.UNITY), left, right)
            .lengths(left, Map.of(1, 20))
            .lengths(right, Map.of(1, 20))
            .entities(20)
            .done()
            .build();

    assertThat(planOf(world).savesBytes()).isEqualTo(10 * CHUNK);
  }

  @Test
  void tagsThatExcludeEachOtherBecomeOneValue() {
    TestCensus world = new TestCensus();
    for (int kind = 0; kind < 1000; kind++) {
      world.add(1, data("Hp", 4), tag("Kind" + kind));
    }

    Plan plan = planOf(world.build());

    assertThat(plan.changes()).singleElement().isInstanceOf(Change.OneValue.class);
    assertThat(plan.savesBytes()).isEqualTo(992 * CHUNK);
  }

  @Test
  void unitysTypesAreLeftAloneAndTheirFindingIsNamed() {
    TypeData section = shared("Unity.Entities.SceneSection", 20).withOrigin(Origin.UNITY);
    TypeData children = buffer("Unity.Transforms.Child", 8, 64).withOrigin(Origin.UNITY);
    Census world =
        new TestCensus()
            .archetype(section, children)
            .lengths(children, Map.of(1, 600))
            .everyCombination(2, 300)
            .done()
            .build();

    assertThat(planOf(world).changes()).isEmpty();
    assertThat(planOf(world).leftOut()).flatExtracting(Finding::subjects).contains(section);
  }

  @Test
  void aFewBytesAreNotWorthManyNewSpills() {
    // At 9, a fifth of the buffers would spill, to save about 2%.
    TypeData path = buffer("Path", 12, 12);
    Census world =
        new TestCensus()
            .archetype(data("Pose", 24), path)
            .lengths(path, Map.of(9, 4000, 12, 1000))
            .entities(5000)
            .done()
            .build();

    assertThat(planOf(world).changes()).isEmpty();
  }

  @Test
  void aCapacityIsChosenForTheLengthsThatATrimLeaves() {
    TypeData path = buffer("Path", 8, 0);
    Census world =
        new TestCensus()
            .archetype(path)
            .groups(path, List.of(new GroupData(10, 512, true, 2000)))
            .entities(2000)
            .done()
            .build();

    assertThat(commandLine(planOf(world))).isEqualTo("--inline Path=10 --trim Path");
  }

  @Test
  void aSharedTypeThatAQueryFiltersByStaysShared() {
    try (World world = new World("Physics")) {
      for (int island = 0; island < 200; island++) {
        world.createMany(3, new Body(0), new Island(island));
      }
      assertThat(commandLine(planOf(world.census()))).isEqualTo("--unshare Island");
      Query bodies = world.query(Body.class, Island.class);
      Simulation game = new Simulation(world);
      game.add(
          "Solver",
          _ -> bodies.where(new Island(7)).update(Body.class, it -> new Body(it.x() + 1)));
      for (int frame = 0; frame < 10; frame++) {
        game.update(1f / 60);
      }

      Census census = world.census();
      Change unshare = new Change.Unshare(census.archetypes().getFirst().sharedTypes().getFirst());

      assertThat(planOf(census).changes()).isEmpty();
      assertThat(new WhatIf(census).predict(List.of(unshare)).orElseThrow().warnings())
          .containsExactly("Solver filters by the values of Island, and would lose that filter.");
    }
  }

  @Test
  void holesThatComeBackAreNotMerelyCompacted() {
    try (World world = new World("Sparks")) {
      Query bare = world.query().with(Body.class).without(Bounds.class).build();
      Simulation game = new Simulation(world);
      game.add("Spawn", _ -> world.createMany(3, new Body(0)));
      game.add("AddBounds", _ -> bare.add(Bounds.class));
      for (int frame = 0; frame < 200; frame++) {
        game.update(1f / 60);
      }

      Step step = planOf(world.census()).steps().getFirst();

      assertThat(step.edits().toString()).contains("AddBounds").doesNotContain("world.compact()");
    }
  }

  @Test
  void optionalDataThatNoFindingNamesIsMadeEnableable() {
    Census world =
        new TestCensus()
            .combinations(5, data("Hp", 4), List.of(data("A", 4), data("B", 4), data("C", 4)))
            .build();

    assertThat(Diagnosis.of(world).findings()).isEmpty();
    assertThat(planOf(world).savesBytes()).isEqualTo(7 * CHUNK);
  }

  @Test
  void twoKindsThatDifferByOneComponentStayApart() {
    Census world =
        new TestCensus().combinations(5, data("Hp", 4), List.of(data("Speed", 4))).build();

    assertThat(planOf(world).steps()).isEmpty();
  }

  @Test
  void aStepSaysHowManyMoreBuffersWillSpill() {
    TypeData items = buffer("Items", 16, 64);
    Census world =
        new TestCensus()
            .archetype(items)
            .lengths(items, Map.of(1, 4990, 60, 10))
            .entities(5000)
            .done()
            .build();

    assertThat(planOf(world).steps().getFirst().cautions())
        .contains("10 more of the 5,000 Items buffers will spill.");
  }

  @Test
  void aSharedObjectBecomesAnIndexAsItsFindingAdvises() {
    TypeData name = TypeData.of("Name", ComponentKind.SHARED);
    Census world =
        new TestCensus().archetype(data("Hp", 4), name).everyCombination(1, 100).done().build();

    assertThat(commandLine(planOf(world))).isEqualTo("--size Name=4 --unshare Name");
    assertThat(planOf(world).savesBytes()).isEqualTo(99 * CHUNK);
    assertThat(planOf(world).steps().getFirst().summary())
        .startsWith("Keep the values of Name in a table");
    assertThat(Plan.of(Diagnosis.of(world), Set.of("Name")).steps()).isEmpty();
  }
}

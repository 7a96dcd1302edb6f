package dev.chunkscope.analysis.whatif;

import static dev.chunkscope.analysis.TestCensus.buffer;
import static dev.chunkscope.analysis.TestCensus.data;
import static dev.chunkscope.analysis.TestCensus.shared;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.chunkscope.analysis.TestCensus;
import dev.chunkscope.census.ArchetypeInfo;
import dev.chunkscope.census.Census;
import dev.chunkscope.census.build.TypeData;
import dev.chunkscope.component.ComponentKind;
import dev.chunkscope.input.InputException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class WhatIfTest {
  private static final TypeData PATH = buffer("Path", 12, 4);

  private static final Census WORLD =
      new TestCensus()
          .archetype(data("Game.Brain", 504))
          .chunks(10, 10)
          .done()
          .archetype(data("Dust", 4))
          .chunks(10, 1)
          .done()
          .archetype(shared("Tint", 4), TypeData.of("Mesh", ComponentKind.SHARED))
          .everyCombination(1, 2, 2)
          .done()
          .add(5, PATH)
          .add(5, data("Hp", 4), TypeData.unknown("0xabc"))
          .build();

  private static Prediction predict(String arguments) {
    return new WhatIf(WORLD)
        .predict(new ChangeParser(WORLD).parse(List.of(arguments.split(" "))))
        .orElseThrow();
  }

  @Test
  void saysHowMuchOfASavingIsOnlyCompaction() {
    // 100 entities of 512 B need 4 chunks and have 10. At 16 B they need 1.
    Prediction shrunk = predict("--size brain=8");

    assertThat(shrunk.savesBytes()).isEqualTo(9 * 16_384);
    assertThat(shrunk.compactionBytes()).isEqualTo(6 * 16_384);
  }

  @Test
  void anArchetypeThatNoChangeTouchesKeepsItsHoles() {
    assertThat(predict("--size Brain=8").after().archetypes()).contains(WORLD.archetypes().get(1));
  }

  @Test
  void anArchetypeCanBeTypedFromNothingWithUnitysTypes() {
    Census empty = new TestCensus().build();
    List<Change> changes =
        new ChangeParser(empty)
            .parse(ChangeKind.CREATE, "localtransform, LocalToWorld, Hp:4, Path:12x8, 16 = 1,000");

    ArchetypeInfo made =
        new WhatIf(empty).predict(changes).orElseThrow().after().archetypes().getFirst();

    assertThat(made.entityBytes()).hasValue(8 + 32 + 64 + 4 + 112 + 16);
    assertThat(made.entities()).isEqualTo(1000);
  }

  @Test
  void aSizeSuppliesWhatUnsharingLacks() {
    assertThat(predict("--unshare Mesh --size Mesh=8").savesBytes()).isEqualTo(2 * 16_384);
  }

  @Test
  void anArchetypeIsSpawnedByItsNameOrTheStartOfItsId() {
    String id = WORLD.archetypes().get(1).id().substring(0, 6);

    assertThat(predict("--spawn dust=118 --spawn " + id + "=1").touchedAfter().entities())
        .isEqualTo(129);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          --unshare Tnt                  | Did you mean "Tint"?
          --unshare Brain                | Brain is a data component, and this needs a shared
          --unshare Mesh                 | the size of Mesh is not known
          --enableable Tint              | Tint is a shared component
          --inline Path=8                | does not tell the lengths of Path
          --inline Path                  | For example: Waypoint=8
          --inline Path=-1               | a whole number from 0
          --values Tint=0                | a whole number from 1
          --size Brain=20000             | does not fit a chunk
          --size Hp=8                    | does not tell the size of 0xabc
          --spawn nothing=5              | unknown archetype
          --spawn Brain=1000000000       | the most that is predicted
          --create LocalTransfrom=5      | Did you mean "LocalTransform"?
          --create Dust:8=5              | already a type Dust
          --remove --compact             | this needs a component
          --unshar Tint                  | Did you mean "--unshare"?
          """)
  void refusesWhatCannotBePredicted(String arguments, String cause) {
    assertThatThrownBy(() -> predict(arguments))
        .isInstanceOf(InputException.class)
        .hasMessageContaining(cause);
  }

  @ParameterizedTest
  @ValueSource(strings = {"Map<A,B>", "Tuple`2[A,B]", "Odd, but legal", "Ptr*", "A=B"})
  void anyNameSurvivesTheCommandLine(String name) {
    Census world =
        new TestCensus().add(5, data(name, 4), data("Brain", 8), data("Ptr2", 4)).build();
    List<Change> changes =
        List.of(
            new Change.Size(data(name, 4), 8),
            new Change.Split(List.of(data(name, 4), data("Brain", 8))));

    assertThat(new ChangeParser(world).parse(new ChangeText(world).arguments(changes)))
        .isEqualTo(changes);
  }

  @Test
  void aCommandLineIsQuotedForTheShell() {
    List<Change> changes =
        List.of(new Change.Remove(data("Map<A,B>", 4)), new Change.Remove(data("List`1[A]", 4)));

    assertThat(new ChangeText(WORLD).commandLine(changes))
        .isEqualTo("--remove \"Map<A,B>\" --remove 'List`1[A]'");
  }
}

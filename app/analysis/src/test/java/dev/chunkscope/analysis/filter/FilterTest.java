package dev.chunkscope.analysis.filter;

import static dev.chunkscope.analysis.TestCensus.PREFAB;
import static dev.chunkscope.analysis.TestCensus.buffer;
import static dev.chunkscope.analysis.TestCensus.data;
import static dev.chunkscope.analysis.TestCensus.shared;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.chunkscope.analysis.TestCensus;
import dev.chunkscope.analysis.naming.ArchetypeNames;
import dev.chunkscope.census.Census;
import dev.chunkscope.census.build.TypeData;
import dev.chunkscope.input.InputException;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FilterTest {
  private static final TypeData PATH = buffer("Path", 12, 4);

  /** 0: 100 chunks of 5. 1: 3 chunks, 40 spills. 2: a prefab. 3: sizes unknown. */
  private static final Census WORLD =
      new TestCensus()
          .archetype(data("Game.Unit", 120), shared("Tint", 4))
          .everyCombination(5, 100)
          .done()
          .archetype(data("UnitStats", 8), PATH)
          .lengths(PATH, Map.of(1, 260, 9, 40))
          .entities(300)
          .done()
          .add(1, data("Boss<Fire>", 1300), PREFAB)
          .add(7, TypeData.unknown("0xabc"))
          .build();

  private static String rows(String query) {
    return Filter.parse(query).select(WORLD.archetypes(), ArchetypeNames.of(WORLD)).stream()
        .map(row -> Integer.toString(WORLD.archetypes().indexOf(row)))
        .collect(Collectors.joining());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          ' '                              | 0123
          unit                             | 01
          c:unit                           | 0
          C=game.UNIT                      | 0
          Boss<Fire>                       | 2
          Boss<Fire> (prefab)              | 2
          "unit · tint"                    | 0
          chunks>3                         | 0
          chunks >= 3                      | 01
          CHUNKS<3                         | 23
          chunks!=1                        | 01
          entities=300                     | 1
          unusedEntities=12,200            | 0
          capacity<=12                     | 2
          segments:100                     | 0
          components=1                     | 3
          allocated>=48 KiB                | 01
          unused>1mib                      | 0
          -unused>1MiB                     | 12
          unused>1MiB or entities=7        | 03
          spilled>0                        | 1
          heap=7680                        | 1
          unit -tint                       | 1
          unit and tint OR prefab          | 02
          unit (tint or prefab)            | 0
          -(unit or boss)                  | 3
          order                            | ''
          """)
  void picksTheRowsThatMatch(String query, String expected) {
    assertThat(rows(query)).isEqualTo(expected);
  }

  @Test
  void anIdPicksItsArchetype() {
    assertThat(rows(WORLD.archetypes().get(1).id())).isEqualTo("1");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          chunk>10     | Did you mean "chunks"?
          chunks>      | needs a whole number
          chunks>1MiB  | not "1MiB"
          unused>lots  | needs a size
          (unit        | "(" is not closed
          unit)        | ")" has no "("
          unit or      | missing at the end
          c:           | needs a component
          "unit        | quotation mark is not closed
          >10          | not a comparison
          """)
  void saysWhatIsWrong(String query, String cause) {
    assertThatThrownBy(() -> Filter.parse(query))
        .isInstanceOf(InputException.class)
        .hasMessageContaining(cause);
  }

  @Test
  void refusesQueriesPastItsLimits() {
    assertThatThrownBy(() -> Filter.parse("(".repeat(500))).hasMessageContaining("nested");
    assertThatThrownBy(() -> Filter.parse("a ".repeat(5000))).hasMessageContaining("longer");
  }

  @Test
  void aConditionIsAskedOfTheWholeWorld() {
    assertThat(Condition.parse("chunks>104 archetypes=4 c:Tint frame=0").holdsFor(WORLD)).isTrue();
    assertThat(Condition.parse("chunks>105 or c:Ghost").holdsFor(WORLD)).isFalse();
    assertThatThrownBy(() -> Condition.parse("chunks 2000")).hasMessageContaining("comparison");
    assertThatThrownBy(() -> Condition.parse("capacity<3")).hasMessageContaining("unknown figure");
  }
}

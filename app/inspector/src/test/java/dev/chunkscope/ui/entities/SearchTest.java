package dev.chunkscope.ui.entities;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.chunkscope.component.Entity;
import dev.chunkscope.input.InputException;
import dev.chunkscope.tooling.FieldName;
import dev.chunkscope.tooling.NumberField;
import dev.chunkscope.tooling.SearchTerm;
import dev.chunkscope.tooling.SearchTerm.Comparison;
import dev.chunkscope.world.World;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SearchTest {
  enum State {
    SHUT,
    OPEN
  }

  record Vector(float x, float y, float z) {}

  record Body(Vector velocity, Vector position) {}

  record Health(int points) {}

  record Door(State state, boolean locked) {}

  record Burning() {}

  private final World world = new World("Searched");

  @BeforeEach
  void populate() {
    world.create(new Body(new Vector(1, 2, 3), new Vector(0, 0, 0)), new Health(1), Burning.class);
    world.create(new Body(new Vector(9, 9, 9), new Vector(50, 1, 80)), new Door(State.OPEN, true));
  }

  @AfterEach
  void closeWorld() {
    world.close();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "Health.points<10|Health|points|LESS|10",
        "  health.POINTS >=  1,000 |Health|points|AT_LEAST|1000",
        "Health == \"7\"|Health|points|EQUAL|7",
        "body.position.x!=−2.5|Body|position.x|OTHER|-2.5",
        "Door.state=open|Door|state|EQUAL|1",
        "Door.locked=False|Door|locked|EQUAL|0",
        "Body.velocity.y=nan|Body|velocity.y|EQUAL|NaN"
      })
  void aComparisonIsReadHoweverItIsTyped(
      String text, String type, String field, Comparison how, double number) {
    assertThat(termsIn(text))
        .containsExactly(new SearchTerm.Compares(new FieldName(type, field), how, number));
  }

  @Test
  void termsAddUp() {
    assertThat(termsIn(" ")).isEmpty();
    assertThat(termsIn("burning and Door"))
        .containsExactly(new SearchTerm.Has("Burning"), new SearchTerm.Has("Door"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "Helth.points<1|Did you mean \"Health\"?",
        "Health.pints<1|Did you mean \"points\"?",
        "Health.points|as in Health.points<10",
        "Health<1,5|\"1,5\" is not a number",
        "Health=<1|=< is no comparison",
        "Door>1|as in Door.state",
        "Door.state=opn|Did you mean \"OPEN\"?",
        "Burning>1|Burning has no number",
        "<3|needs a field"
      })
  void aMistakeIsNamed(String text, String message) {
    assertThatThrownBy(() -> termsIn(text))
        .isInstanceOf(InputException.class)
        .hasMessageContaining(message);
  }

  @Test
  void anIdIsReadAsErrorsWriteIt() {
    assertThat(Stream.of("812:3", " Entity(812:3) ", "entity 812 : 3").map(Search::idIn))
        .containsOnly(Optional.of(new Entity(812, 3)));
    assertThat(Search.idIn("812")).contains(new Entity(812, 0));
    assertThat(Search.idIn("1:4294967295")).contains(new Entity(1, -1));
    assertThat(Stream.of("9999999999", "1:4294967296", "812:", "Health").map(Search::idIn))
        .containsOnly(Optional.empty());
  }

  @Test
  void theFirstAxesAreThePositionsTwoWidest() {
    assertThat(Axes.likeliestOf(NumberField.allIn(world)))
        .isEqualTo(
            new Axes(
                Optional.of(new FieldName("Body", "position.x")),
                Optional.of(new FieldName("Body", "position.z"))));
  }

  private List<SearchTerm> termsIn(String text) {
    return new Search(world.census().types(), NumberField.allIn(world)).termsIn(text);
  }
}

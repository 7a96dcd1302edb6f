package dev.chunkscope.ui.controls;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ShortNamesTest {
  @ParameterizedTest
  @CsvSource({
    "40, Hero · Armour · Slowed · Stunned",
    "31, Hero … Slowed · Stunned",
    "22, Hero … Stunned",
    "1, Hero … Stunned"
  })
  void keepsTheFirstTypeAndAsManyOfTheLastAsFit(int letters, String shown) {
    assertThat(ShortNames.fitted("Hero · Armour · Slowed · Stunned", it -> it.length() <= letters))
        .isEqualTo(shown);
  }
}

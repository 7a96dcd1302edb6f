package dev.chunkscope.analysis.figure;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FormatsTest {
  @ParameterizedTest
  @CsvSource({
    "0, 1, 0%",
    "0, 0, 0%",
    "1, 100000, <0.1%",
    "1, 128, 0.8%",
    "1, 100, 1%",
    "2, 3, 67%",
    "9999, 10000, 99%",
    "1, 1, 100%",
    "5, 2, 250%"
  })
  void aShareIsNeverRoundedToNothingOrToAll(long part, long whole, String text) {
    assertThat(Formats.percentOf(part, whole)).isEqualTo(text);
  }
}

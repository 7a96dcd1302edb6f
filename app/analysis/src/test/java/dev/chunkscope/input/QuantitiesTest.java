package dev.chunkscope.input;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class QuantitiesTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {"5000|5000", "5,000|5000", "5_000|5000", "+7|7", "12.0|12", "1e6|1000000", "-3|-3"})
  void readsWholeNumbers(String typed, long meant) {
    assertThat(Quantities.whole(typed)).hasValue(meant);
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "5.000", "1,5", "2.5", "12B", "ten", "99999999999999999999"})
  void refusesWhatIsNotClearlyWhole(String typed) {
    assertThat(Quantities.whole(typed)).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({"12,12", "12 B,12", "64MiB,67108864", "1.5 kb,1536", "2G,2147483648", "1MIB,1048576"})
  void readsSizes(String typed, long bytes) {
    assertThat(Quantities.bytes(typed)).hasValue(bytes);
  }

  @ParameterizedTest
  @ValueSource(strings = {"MiB", "-1", "1.5", "1,5MiB", "3 parsecs", "9e18TiB"})
  void refusesWhatIsNoSize(String typed) {
    assertThat(Quantities.bytes(typed)).isEmpty();
  }
}

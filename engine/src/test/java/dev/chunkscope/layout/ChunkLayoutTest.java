package dev.chunkscope.layout;

import static org.assertj.core.api.Assertions.assertThat;

import dev.chunkscope.text.Units;
import java.util.Arrays;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ChunkLayoutTest {
  private static int capacity(int... sizes) {
    return ChunkRules.STANDARD.layOut(ChunkRules.NO_CAP, sizes).capacity();
  }

  @ParameterizedTest
  @CsvSource({
    "0, 128",
    "119, 128",
    "120, 127",
    "184, 84",
    "208, 75",
    "12 12 12 12 12 12 12 12 12 12, 122",
    "64 32 24 24 24 16 12, 80",
    "144 16 16 4, 86",
    "8128, 2",
    "8129, 1",
    "16256, 1",
    "16257, 0",
    "1027 15168, 1",
    "1027 15169, 0"
  })
  void capacityIsTheLargestCountWhosePaddedColumnsFit(String sizes, int expected) {
    assertThat(capacity(Stream.of(sizes.split(" ")).mapToInt(Integer::parseInt).toArray()))
        .isEqualTo(expected);
  }

  @Test
  void paddingOfManySmallColumnsCostsCapacity() {
    assertThat(capacity(IntStream.generate(() -> 4).limit(40).toArray())).isEqualTo(96);
  }

  @Test
  void agreesWithTryingEveryCount() {
    Random random = new Random(1);
    for (int round = 0; round < 3000; round++) {
      int[] sizes = random.ints(random.nextInt(12), 0, 1 << random.nextInt(1, 13)).toArray();
      int cap = random.nextBoolean() ? 128 : ChunkRules.NO_CAP;
      int expected = 0;
      while (expected < cap && padded(8, expected + 1) + paddedSum(sizes, expected + 1) <= 16_320) {
        expected++;
      }
      ChunkLayout layout =
          ChunkRules.STANDARD.withMaxEntities(cap).layOut(ChunkRules.NO_CAP, sizes);
      assertThat(layout.capacity()).isEqualTo(expected);
      for (int column = 0; column < sizes.length; column++) {
        assertThat(layout.offset(column))
            .isEqualTo(
                64 + padded(8, expected) + paddedSum(Arrays.copyOf(sizes, column), expected));
      }
    }
  }

  private static int paddedSum(int[] sizes, int count) {
    return IntStream.of(sizes).map(size -> padded(size, count)).sum();
  }

  private static int padded(int size, int count) {
    return (size * count + 63) / 64 * 64;
  }

  @ParameterizedTest
  @CsvSource({
    "0, 0 B",
    "'1023', '1,023 B'",
    "1024, 1.0 KiB",
    "1048575, 1.0 MiB",
    "1638400000, 1.5 GiB"
  })
  void sizesPrintInBinaryUnits(long bytes, String expected) {
    assertThat(Units.bytes(bytes)).isEqualTo(expected);
  }
}

package dev.chunkscope.analysis.treemap;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.chunkscope.analysis.ledger.Cause;
import dev.chunkscope.analysis.ledger.Ledger;
import dev.chunkscope.census.Totals;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

class BoxTest {
  private static List<Tile> tiles(LongStream sizes) {
    return sizes
        .boxed()
        .sorted(Comparator.reverseOrder())
        .map(bytes -> Ledger.of(cause -> cause == Cause.DATA ? bytes : 0))
        .map(ledger -> new Tile("", List.of(), Totals.of(List.of()), ledger, List.of()))
        .toList();
  }

  @Test
  void everyTileHasItsShareOfTheAreaAndEveryPointIsInOneTile() {
    Random random = new Random(5);
    for (int round = 0; round < 100; round++) {
      List<Tile> tiles =
          tiles(random.longs(1 + random.nextInt(60), 1, 1L << (1 + random.nextInt(36))));
      Box room = new Box(7, 3, 20 + random.nextInt(900), 20 + random.nextInt(900));
      double perByte =
          room.width() * room.height() / (double) tiles.stream().mapToLong(Tile::bytes).sum();
      List<Box> boxes = room.divide(tiles);

      for (int i = 0; i < tiles.size(); i++) {
        assertThat(boxes.get(i).width() * boxes.get(i).height())
            .isCloseTo(perByte * (double) tiles.get(i).bytes(), within(0.001));
      }
      double x = room.x() + random.nextDouble() * room.width();
      double y = room.y() + random.nextDouble() * room.height();
      assertThat(boxes).filteredOn(box -> box.contains(x, y)).hasSize(1);
    }
  }

  @Test
  void equalTilesInASquareAreSquares() {
    assertThat(new Box(0, 0, 90, 90).divide(tiles(LongStream.generate(() -> 5).limit(9))))
        .hasSize(9)
        .allSatisfy(box -> assertThat(box.width()).isCloseTo(30, within(0.001)));
  }
}

package dev.chunkscope.ui.controls;

import static org.assertj.core.api.Assertions.assertThat;

import dev.chunkscope.analysis.ledger.Cause;
import dev.chunkscope.analysis.ledger.Ledger;
import dev.chunkscope.analysis.treemap.Tile;
import dev.chunkscope.census.Totals;
import dev.chunkscope.world.World;
import java.util.List;
import org.junit.jupiter.api.Test;

class TileMapTest {
  record Health(int points) {}

  @Test
  void spilledBytesWhoseCauseIsUnknownAreDrawnToo() {
    try (World world = new World("One chunk")) {
      world.create(new Health(1));
      Totals oneChunk = world.census().totals();
      Ledger ledger = Ledger.of(cause -> cause == Cause.UNKNOWN ? 16_384 + 5_000 : 0);

      Ledger spilled = TileMap.spilledOf(new Tile("0x1", List.of(), oneChunk, ledger, List.of()));

      assertThat(spilled.bytes(Cause.UNKNOWN)).isEqualTo(5_000);
      assertThat(spilled.total()).isEqualTo(5_000);
    }
  }
}

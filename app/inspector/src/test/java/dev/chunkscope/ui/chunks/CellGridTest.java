package dev.chunkscope.ui.chunks;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import javafx.geometry.Point2D;
import org.junit.jupiter.api.Test;

class CellGridTest {
  @Test
  void everyCellIsFoundWhereItIsDrawnAndNoneInAHeading() {
    Random random = new Random(3);
    for (int round = 0; round < 50; round++) {
      List<ChunkMapModel.Band> bands = new ArrayList<>();
      int cells = 0;
      for (int band = random.nextInt(6); band >= 0; band--) {
        bands.add(new ChunkMapModel.Band("", "", cells, 1 + random.nextInt(300)));
        cells += bands.getLast().cells();
      }
      CellGrid grid = CellGrid.at(bands, 4 + random.nextInt(30), 100 + random.nextInt(900));

      for (int cell = 0; cell < cells; cell++) {
        Point2D corner = grid.cornerOf(cell);
        assertThat(grid.cellAt(corner.getX(), corner.getY())).isEqualTo(cell);
        assertThat(grid.cellAt(corner.getX() + grid.pitch() - 1, corner.getY() + grid.pitch() - 1))
            .isEqualTo(cell);
      }
      for (int band = 0; band < bands.size(); band++) {
        assertThat(grid.cellAt(CellGrid.MARGIN, grid.topOf(band) + 5)).isEqualTo(-1);
      }
    }
  }
}

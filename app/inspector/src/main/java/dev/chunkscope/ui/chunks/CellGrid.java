package dev.chunkscope.ui.chunks;

import java.util.List;
import javafx.geometry.Point2D;

/** Where a model's cells lie at one width and zoom. Positions count from the top of the map. */
record CellGrid(List<ChunkMapModel.Band> bands, int pitch, int columns) {
  static final int MARGIN = 14;
  static final int HEADING = 28;

  private static final int MAX_FITTED_PITCH = 48;
  private static final int MIN_FITTED_PITCH = 7;

  static CellGrid at(List<ChunkMapModel.Band> bands, int pitch, double width) {
    return new CellGrid(bands, pitch, Math.max(1, (int) (width - 2 * MARGIN) / pitch));
  }

  /** The largest cells with which everything fits, or small ones if it never does. */
  static CellGrid fitted(List<ChunkMapModel.Band> bands, double width, double height) {
    int pitch = MAX_FITTED_PITCH;
    // Headings do not shrink, so a map of many small bands scrolls however small its cells are.
    double room = Math.max(height, (double) bands.size() * (HEADING + 14) + height / 2);
    while (pitch > MIN_FITTED_PITCH && at(bands, pitch, width).height() > room) {
      pitch--;
    }
    return at(bands, pitch, width);
  }

  int height() {
    return topOf(bands.size()) + MARGIN;
  }

  /** The top of a band's heading. */
  int topOf(int band) {
    int top = 0;
    for (int i = 0; i < band; i++) {
      top += HEADING + pitch * Math.ceilDiv(bands.get(i).cells(), columns);
    }
    return top;
  }

  /** The top left corner of a cell. */
  Point2D cornerOf(int cell) {
    int band = bandOf(cell);
    int within = cell - bands.get(band).first();
    int row = within / columns;
    return new Point2D(MARGIN + within % columns * pitch, topOf(band) + HEADING + row * pitch);
  }

  /** The cell at a point, or -1. */
  int cellAt(double x, double y) {
    int column = Math.floorDiv((int) x - MARGIN, pitch);
    for (int band = 0; band < bands.size() && column >= 0 && column < columns; band++) {
      int within = Math.floorDiv((int) y - topOf(band) - HEADING, pitch) * columns + column;
      if (within >= 0 && within < bands.get(band).cells()) {
        return bands.get(band).first() + within;
      }
    }
    return -1;
  }

  /** The cell one row down (1) or up (-1), which may be in the next band. */
  int verticalNeighbour(int cell, int direction) {
    ChunkMapModel.Band band = bands.get(bandOf(cell));
    int next = cell + direction * columns;
    return Math.clamp(next, band.first() - 1, band.first() + band.cells());
  }

  private int bandOf(int cell) {
    int band = 0;
    while (band + 1 < bands.size() && bands.get(band + 1).first() <= cell) {
      band++;
    }
    return band;
  }
}

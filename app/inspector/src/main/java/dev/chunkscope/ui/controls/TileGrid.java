package dev.chunkscope.ui.controls;

import dev.chunkscope.analysis.treemap.Box;

/**
 * The cells into which a tile's room is divided: one for each chunk, or, where those would be too
 * small to see, one for each run of chunks.
 */
public record TileGrid(Box room, int chunks, int cells, int columns) {
  private static final double MIN_CELL_AREA = 6 * 6;
  private static final double MIN_WIDE_GAP_SIDE = 24;

  static TileGrid of(Box room, int chunks) {
    int cells = Math.clamp((long) (room.width() * room.height() / MIN_CELL_AREA), 1, chunks);
    int rows = Math.clamp(Math.round(Math.sqrt(cells * room.height() / room.width())), 1, cells);
    return new TileGrid(room, chunks, cells, Math.ceilDiv(cells, rows));
  }

  public boolean showsEveryChunk() {
    return cells == chunks;
  }

  /** The first chunk for which a cell stands. */
  public int chunkOf(int cell) {
    return (int) Math.ceilDiv((long) cell * chunks, cells);
  }

  public int cellOf(int chunk) {
    return (int) ((long) chunk * cells / chunks);
  }

  /** A cell on whole pixels, with a gap between it and its neighbours. */
  public Box boxOf(int cell) {
    int column = cell % columns;
    int row = cell / columns;
    double gap = Math.min(cellWidth(), cellHeight()) >= MIN_WIDE_GAP_SIDE ? 2 : 1;
    double left = Math.rint(column * cellWidth());
    double top = Math.rint(row * cellHeight());
    return new Box(
        room.x() + left,
        room.y() + top,
        Math.max(1, Math.rint((column + 1) * cellWidth()) - left - gap),
        Math.max(1, Math.rint((row + 1) * cellHeight()) - top - gap));
  }

  /** The cell at a point, or the nearest. */
  public int cellAt(double x, double y) {
    int column = Math.clamp((long) ((x - room.x()) / cellWidth()), 0, columns - 1);
    long row = (long) (Math.max(0, y - room.y()) / cellHeight());
    return Math.clamp(row * columns + column, 0, cells - 1);
  }

  private double cellWidth() {
    return (room.width() + 1) / columns;
  }

  private double cellHeight() {
    return (room.height() + 1) / Math.ceilDiv(cells, columns);
  }
}

package dev.chunkscope.analysis.treemap;

import java.util.ArrayList;
import java.util.List;

/** A rectangle, with y counted downwards. */
public record Box(double x, double y, double width, double height) {
  public double right() {
    return x + width;
  }

  public double bottom() {
    return y + height;
  }

  public boolean contains(double pointX, double pointY) {
    return pointX >= x && pointX < right() && pointY >= y && pointY < bottom();
  }

  /** What is left below a strip of this height. */
  public Box below(double strip) {
    return new Box(x, y + strip, width, height - strip);
  }

  /** A box of the same shape and top left corner, with this share of the area. */
  public Box scaled(double share) {
    return new Box(x, y, width * Math.sqrt(share), height * Math.sqrt(share));
  }

  /**
   * Divides the box among tiles by their totals, as near to squares as it can: the squarified
   * layout of Bruls, Huizing and van Wijk. It works best with the largest tiles first.
   */
  public List<Box> divide(List<Tile> tiles) {
    List<Box> boxes = new ArrayList<>(tiles.size());
    double left = tiles.stream().mapToLong(Tile::bytes).sum();
    Box free = this;
    while (boxes.size() < tiles.size()) {
      List<Tile> row = free.nextRow(tiles.subList(boxes.size(), tiles.size()), left);
      double bytes = row.stream().mapToLong(Tile::bytes).sum();
      free = free.place(row, bytes, bytes / left, boxes);
      left -= bytes;
    }
    return boxes;
  }

  /** Takes tiles for as long as each makes the row's thinnest tile more of a square. */
  private List<Tile> nextRow(List<Tile> tiles, double bytesLeft) {
    double along = Math.min(width, height);
    double across = Math.max(width, height);
    double sum = 0;
    double largest = 0;
    double smallest = Double.MAX_VALUE;
    double best = Double.MAX_VALUE;
    for (int count = 0; count < tiles.size(); count++) {
      double bytes = (double) tiles.get(count).bytes();
      sum += bytes;
      largest = Math.max(largest, bytes);
      smallest = Math.min(smallest, bytes);
      double depth = across * sum / bytesLeft;
      double worst = Math.max(along * largest / sum / depth, depth / (along * smallest / sum));
      if (count > 0 && worst > best) {
        return tiles.subList(0, count);
      }
      best = worst;
    }
    return tiles;
  }

  /** Lays a row along the shorter side, and returns the room that is left. */
  private Box place(List<Tile> row, double rowBytes, double share, List<Box> boxes) {
    boolean upright = width >= height;
    double depth = (upright ? width : height) * share;
    double start = 0;
    for (Tile tile : row) {
      double length = (upright ? height : width) * (double) tile.bytes() / rowBytes;
      boxes.add(
          upright ? new Box(x, y + start, depth, length) : new Box(x + start, y, length, depth));
      start += length;
    }
    return upright ? new Box(x + depth, y, width - depth, height) : below(depth);
  }
}

package dev.chunkscope.ui.entities;

import java.util.stream.IntStream;

/**
 * The part of the scene that shows, whatever the size of the picture.
 *
 * @param x the middle, in the scene's own units
 * @param width what must fit across the picture at a zoom of 1
 * @param keepsShape whether a unit is as many pixels across as up
 */
record Viewport(double x, double y, double width, double height, boolean keepsShape, double zoom) {
  private static final double MARGIN = 22;
  private static final double MIN_ZOOM = 0.25;
  private static final double MAX_ZOOM = 1 << 16;

  /**
   * One dot in this many, at either end, may be left out, so that a stray cannot shrink the rest.
   */
  private static final int STRAYS_ONE_IN = 500;

  private static final int MAX_SAMPLED = 5000;

  /** From the scene's units to pixels, with y upwards. */
  record Projection(double left, double top, double across, double up) {
    double toX(double x) {
      return (x - left) * across;
    }

    double toY(double y) {
      return (top - y) * up;
    }

    double fromX(double pixel) {
      return left + pixel / across;
    }

    double fromY(double pixel) {
      return top - pixel / up;
    }
  }

  static Viewport around(Scenery scenery) {
    double[] x = rangeOf(scenery, scenery.x);
    double[] y = rangeOf(scenery, scenery.y);
    boolean keepsShape = scenery.axes.keepsShape();
    double least = keepsShape ? Math.max(x[1] - x[0], y[1] - y[0]) / 100 : 0;
    double width = Math.max(x[1] - x[0], least);
    double height = Math.max(y[1] - y[0], least);
    return new Viewport(
        (x[0] + x[1]) / 2,
        (y[0] + y[1]) / 2,
        width > 0 ? width : 2,
        height > 0 ? height : 2,
        keepsShape,
        1);
  }

  /** Whether the dots have moved so far out of it that it should be fitted again. */
  boolean misses(Viewport fitted) {
    return Math.abs(fitted.x - x) + fitted.width / 2 > 0.56 * width
        || Math.abs(fitted.y - y) + fitted.height / 2 > 0.56 * height;
  }

  Projection onto(double pixelsWide, double pixelsHigh) {
    double across = zoom * Math.max(1, pixelsWide - 2 * MARGIN) / width;
    double up = zoom * Math.max(1, pixelsHigh - 2 * MARGIN) / height;
    if (keepsShape) {
      across = Math.min(across, up);
      up = across;
    }
    return new Projection(x - pixelsWide / 2 / across, y + pixelsHigh / 2 / up, across, up);
  }

  Viewport centredOn(double newX, double newY) {
    return new Viewport(newX, newY, width, height, keepsShape, zoom);
  }

  /** Zooms about a point of the scene, which stays where it is in the picture. */
  Viewport zoomed(double factor, double aboutX, double aboutY) {
    double newZoom = Math.clamp(zoom * factor, MIN_ZOOM, MAX_ZOOM);
    double kept = zoom / newZoom;
    return new Viewport(
        aboutX + (x - aboutX) * kept,
        aboutY + (y - aboutY) * kept,
        width,
        height,
        keepsShape,
        newZoom);
  }

  private static double[] rangeOf(Scenery scenery, float[] values) {
    int step = scenery.placed / MAX_SAMPLED + 1;
    double[] sorted =
        IntStream.iterate(0, dot -> dot < values.length, dot -> dot + step)
            .filter(scenery::isPlaced)
            .mapToDouble(dot -> values[dot])
            .sorted()
            .toArray();
    if (sorted.length == 0) {
      return new double[] {0, 0};
    }
    int strays = sorted.length / STRAYS_ONE_IN;
    return new double[] {sorted[strays], sorted[sorted.length - 1 - strays]};
  }
}

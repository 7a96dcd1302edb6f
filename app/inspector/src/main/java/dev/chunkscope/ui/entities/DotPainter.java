package dev.chunkscope.ui.entities;

import dev.chunkscope.ui.controls.Ink;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import javafx.scene.paint.Color;

/**
 * Draws dots into pixels, since a canvas takes too long over 50,000 shapes. Each is a soft disc
 * that is placed to a quarter of a pixel, so that slow movement looks smooth.
 */
final class DotPainter {
  private static final int STEPS = 4;
  private static final double MIN_RADIUS = 0.7;
  private static final double MAX_RADIUS = 4.5;

  /** A disc's opacity from 0 to 256 in each pixel of a square, for each offset within a pixel. */
  private static final class Stamp {
    final int reach;
    final int side;
    final int[][] opacities = new int[STEPS * STEPS][];

    Stamp(double radius, double opacity) {
      reach = (int) Math.ceil(radius - 0.01);
      side = 2 * reach + 1;
      for (int offset = 0; offset < opacities.length; offset++) {
        double x = reach + (offset % STEPS + 0.5) / STEPS - 0.5;
        double y = reach + (Math.floorDiv(offset, STEPS) + 0.5) / STEPS - 0.5;
        opacities[offset] = new int[side * side];
        for (int at = 0; at < side * side; at++) {
          double distance = Math.hypot(at % side - x, Math.floorDiv(at, side) - y);
          opacities[offset][at] = (int) (256 * opacity * Math.clamp(radius + 0.5 - distance, 0, 1));
        }
      }
    }
  }

  private final int[] pixels;
  private final int width;
  private final int height;
  private final double scale;
  private final Map<Ink, Color> inks;
  private final Map<Tone, Integer> colours = new HashMap<>();

  /**
   * Makes one that draws premultiplied ARGB.
   *
   * @param scale the screen's pixels to one of the window's
   */
  DotPainter(int[] pixels, int width, int height, double scale, Map<Ink, Color> inks) {
    this.pixels = pixels;
    this.width = width;
    this.height = height;
    this.scale = scale;
    this.inks = inks;
  }

  /** Draws all the dots. {@code area} is what they spread over, in the window's pixels. */
  void paint(Scenery scenery, Viewport.Projection projection, double area) {
    Arrays.fill(pixels, 0);
    double radius = radiusOf(scenery.placed, area, 0.3);
    boolean picked = scenery.lit < scenery.size();
    double lit = picked ? Math.max(radius, radiusOf(scenery.litAndPlaced, area, 0.17)) : radius;
    paint(scenery, projection, Scenery.DIMMED, new Stamp(radius * scale, 0.2));
    paint(scenery, projection, Scenery.PLAIN, new Stamp(lit * scale, picked ? 0.95 : 0.5));
    paint(scenery, projection, Scenery.COLOURED, new Stamp(lit * scale, 0.88));
    paint(scenery, projection, Scenery.RARE, new Stamp(Math.max(lit, radius + 0.4) * scale, 1));
  }

  private static double radiusOf(int dots, double area, double shareOfGap) {
    return Math.clamp(shareOfGap * Math.sqrt(area / Math.max(1, dots)), MIN_RADIUS, MAX_RADIUS);
  }

  private void paint(Scenery scenery, Viewport.Projection projection, byte layer, Stamp stamp) {
    Tone tone = Tone.PLAIN;
    int colour = argbOf(tone);
    for (int dot = 0; dot < scenery.size(); dot++) {
      if (scenery.layers[dot] != layer) {
        continue;
      }
      double x = projection.toX(scenery.x[dot]) * scale;
      double y = projection.toY(scenery.y[dot]) * scale;
      // A dot without a place has NaN, and fails this too.
      if (x >= stamp.reach
          && y >= stamp.reach
          && x < width - stamp.reach
          && y < height - stamp.reach) {
        if (layer != Scenery.DIMMED && !tone.equals(scenery.tones[dot])) {
          tone = scenery.tones[dot];
          colour = argbOf(tone);
        }
        stamp((int) (x * STEPS), (int) (y * STEPS), stamp, colour);
      }
    }
  }

  private void stamp(int stepX, int stepY, Stamp stamp, int colour) {
    int[] opacities = stamp.opacities[stepY % STEPS * STEPS + stepX % STEPS];
    int corner = (stepY / STEPS - stamp.reach) * width + stepX / STEPS - stamp.reach;
    for (int row = 0; row < stamp.side; row++) {
      for (int column = 0; column < stamp.side; column++) {
        int opacity = opacities[row * stamp.side + column];
        if (opacity > 0) {
          int at = corner + row * width + column;
          pixels[at] = times(colour, opacity) + times(pixels[at], 256 - opacity);
        }
      }
    }
  }

  /** Scales all four channels by a number of 256ths, two at a time. */
  private static int times(int argb, int share) {
    return ((((argb & 0xff00ff) * share) >>> 8) & 0xff00ff)
        | ((((argb >>> 8) & 0xff00ff) * share) & 0xff00ff00);
  }

  private int argbOf(Tone tone) {
    return colours.computeIfAbsent(
        tone,
        _ -> {
          Color colour = tone.of(Objects.requireNonNull(inks.get(tone.ink())));
          return 0xff00_0000
              | ((int) (255 * colour.getRed()) << 16)
              | ((int) (255 * colour.getGreen()) << 8)
              | (int) (255 * colour.getBlue());
        });
  }
}

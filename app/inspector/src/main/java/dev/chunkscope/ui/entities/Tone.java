package dev.chunkscope.ui.entities;

import dev.chunkscope.ui.controls.Ink;
import javafx.scene.paint.Color;

/**
 * A dot's colour: one of the theme's, or a shade of it.
 *
 * @param shade 0 for the colour itself, up to {@link #SHADES}
 */
record Tone(Ink ink, int shade) {
  static final int SHADES = 7;

  /** For dots of which the colours have nothing to say. */
  static final Tone PLAIN = new Tone(Ink.MUTED, 0);

  /** The same tone for the same number, and most likely another for the next. */
  static Tone numbered(int number) {
    return new Tone(Ink.series(number), Math.floorMod(number / Ink.SERIES, SHADES));
  }

  /** Shades go lighter and darker in turn, and never so far as to become another ink. */
  Color of(Color base) {
    double step = (shade % 2 == 0 ? -1 : 1) * Math.ceilDiv(shade, 2);
    return base.deriveColor(step * 5, 1 - step * 0.17, 1 + step * 0.08, 1);
  }
}

package dev.chunkscope.ui.controls;

import java.util.List;
import java.util.Locale;

/** A colour that charts draw with. Each is a {@code -ink-*} property in the theme's style sheet. */
public enum Ink {
  TEXT,
  MUTED,
  GRID,
  PAPER,
  /** The empty part of a cell or a bar. */
  TRACK,
  /** Text on top of any of the strong colours. */
  ON_COLOUR,
  ACCENT,
  GOOD,
  BAD,
  USED,
  SPLIT,
  HOLES,
  SLACK,
  OVERHEAD,
  UNKNOWN,
  HEAP,
  SERIES_0,
  SERIES_1,
  SERIES_2,
  SERIES_3,
  SERIES_4,
  SERIES_5,
  SERIES_6,
  SERIES_7;

  /** How many colours {@link #series} has before it repeats. */
  public static final int SERIES = 8;

  private static final List<Ink> ALL = List.of(values());

  /** A colour that only tells neighbours apart. */
  public static Ink series(int index) {
    return ALL.get(SERIES_0.ordinal() + Math.floorMod(index, SERIES));
  }

  String cssName() {
    return "-ink-" + name().toLowerCase(Locale.ROOT).replace('_', '-');
  }
}

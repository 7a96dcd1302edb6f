package dev.chunkscope.ui.controls;

import dev.chunkscope.analysis.ledger.Cause;
import java.util.List;
import java.util.Locale;
import javafx.scene.Node;

/** A colour that charts draw with. Each is a {@code -ink-*} property in the theme's style sheet. */
public enum Ink {
  TEXT,
  MUTED,
  GRID,
  PAPER,
  /** The empty part of a cell or a bar. */
  TRACK,

  /** A figure that is neither a cause, nor good or bad. */
  NEUTRAL,
  ACCENT,
  GOOD,
  BAD,
  // The causes, each under its own name. None of these colours means anything else.
  DATA,
  SPILLED_DATA,
  BLOBS,
  NATIVE_LISTS,
  SHARED_SPLIT,
  HOLES,
  TAG_VARIANTS,
  PREFABS,
  IDLE_INLINE,
  SPARE_CAPACITY,
  ENTITY_CAP,
  PADDING,
  LAST_CHUNK,
  UNKNOWN,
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

  /** The opacity of empty room on a map, where a strong colour would read as a full chunk. */
  public static final double PALE = 0.58;

  private static final List<Ink> ALL = List.of(values());

  /** The colour of a cause, in every view. */
  public static Ink of(Cause cause) {
    return valueOf(cause.name());
  }

  /** A colour that only tells neighbours apart. */
  public static Ink series(int index) {
    return ALL.get(SERIES_0.ordinal() + Math.floorMod(index, SERIES));
  }

  /** Gives a node of the class {@code swatch} this colour. */
  public <N extends Node> N fill(N swatch) {
    swatch.setStyle("-fx-background-color: " + cssName());
    return swatch;
  }

  String cssName() {
    return "-ink-" + name().toLowerCase(Locale.ROOT).replace('_', '-');
  }
}

package dev.chunkscope.ui.timeline;

import dev.chunkscope.analysis.figure.Figure;
import dev.chunkscope.analysis.treemap.Box;
import dev.chunkscope.census.Census;
import dev.chunkscope.text.Units;
import dev.chunkscope.ui.controls.Drawing;
import dev.chunkscope.ui.controls.Ink;
import dev.chunkscope.ui.controls.Plot;
import java.util.Optional;
import java.util.stream.Collectors;
import javafx.scene.Cursor;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.text.TextAlignment;
import org.jspecify.annotations.Nullable;

/**
 * Draws tracks, one under the other: each with its figure on the left and its peak on the right.
 */
final class FrameChart extends Drawing {
  private static final double AXIS = 22;
  private static final double GAP = 5;

  private final boolean full;
  private @Nullable Charts charts;
  private Optional<Frames> selected = Optional.empty();

  /** Makes a full chart, or a small one that has no axis and no peaks. */
  FrameChart(boolean full) {
    this.full = full;
    setMinSize(0, 0);
    setCursor(Cursor.HAND);
  }

  void show(Charts newCharts, Optional<Frames> frames) {
    charts = newCharts;
    selected = frames;
    setAccessibleText(
        newCharts.scale().frames()
            + ". "
            + newCharts.tracks().stream()
                .map(track -> track.title() + " " + track.now())
                .collect(Collectors.joining(". ")));
    repaint();
  }

  void clear() {
    charts = null;
  }

  Optional<Charts> charts() {
    return Optional.ofNullable(charts);
  }

  long frameAt(double x) {
    return charts == null ? 0 : charts.scale().frameAt((x - left()) / plotWidth());
  }

  @Override
  protected void paint(GraphicsContext g, double width, double height) {
    Charts shown = charts;
    if (shown == null) {
      return;
    }
    for (int i = 0; i < shown.tracks().size(); i++) {
      Track track = shown.tracks().get(i);
      double top = topOf(shown, i);
      Box room = new Box(left(), top, plotWidth(), topOf(shown, i + 1) - top - (full ? GAP : 1));
      paintLabels(g, track, room);
      paintBands(g, track, shown.scale().columns(), room);
    }
    double bottom = topOf(shown, shown.tracks().size());
    if (full) {
      paintAxis(g, shown, bottom);
    }
    if (selected.isPresent()) {
      double from = Math.rint(xOf(shown, selected.get().first() - 1));
      double to = Math.max(from + 1, Math.rint(xOf(shown, selected.get().last())));
      g.setFill(color(Ink.PAPER, 0.6));
      g.fillRect(left(), 0, from - left(), bottom);
      g.fillRect(to, 0, Math.max(0, left() + plotWidth() - to), bottom);
      g.setStroke(color(Ink.ACCENT));
      g.strokeRect(from + 0.5, 0.5, to - from - 1, bottom - GAP);
    }
    double share = shown.scale().shareAfter(shown.cursor());
    if (share >= 0 && share <= 1) {
      g.setFill(color(Ink.TEXT));
      g.fillRect(Math.rint(xOf(shown, shown.cursor())) - 1, 0, 2, bottom);
    }
  }

  @Override
  protected String describe(double x, double y) {
    if (charts == null) {
      return "";
    }
    int row = 0;
    while (row + 1 < charts.tracks().size() && y >= topOf(charts, row + 1)) {
      row++;
    }
    Track track = charts.tracks().get(row);
    int column = charts.scale().columnOf(frameAt(x));
    return x < left() || x > left() + plotWidth()
        ? track.definition()
        : "In " + charts.scale().framesOf(column) + "\n" + track.describe(column);
  }

  private void paintLabels(GraphicsContext g, Track track, Box room) {
    double middle = room.y() + room.height() / 2;
    boolean twoLines = !full || track.weight() > 1;
    g.setFont(SMALL);
    write(g, track.title(), 0, twoLines ? middle - 8 : middle, TextAlignment.LEFT, Ink.MUTED);
    if (full && track.ceiling() > 0) {
      write(
          g,
          track.format().apply(track.ceiling()),
          room.right() + 6,
          room.y() + 5,
          TextAlignment.LEFT,
          Ink.MUTED);
    }
    g.setFont(twoLines && full ? BOLD : NORMAL);
    if (twoLines) {
      write(g, track.now(), 0, middle + 7, TextAlignment.LEFT, Ink.TEXT);
    } else {
      write(g, track.now(), left() - 10, middle, TextAlignment.RIGHT, Ink.TEXT);
    }
  }

  private void paintBands(GraphicsContext g, Track track, int columns, Box room) {
    g.setFill(color(Ink.GRID));
    g.fillRect(room.x(), room.bottom(), room.width(), 1);
    double scale = room.height() / (double) Math.max(1, track.ceiling());
    long[] below = new long[columns];
    for (Track.Band band : track.bands()) {
      g.setFill(color(band.ink()));
      for (int column = 0; column < columns; column++) {
        double bottom = Math.min(room.height(), Math.ceil((double) below[column] * scale));
        below[column] += band.values().applyAsLong(column);
        double top = Math.min(room.height(), Math.ceil((double) below[column] * scale));
        if (top > bottom) {
          double from = Math.rint(room.x() + column * room.width() / columns);
          double to = Math.rint(room.x() + (column + 1) * room.width() / columns);
          g.fillRect(from, room.bottom() - top, Math.max(1, to - from), top - bottom);
        }
      }
    }
  }

  private void paintAxis(GraphicsContext g, Charts shown, double top) {
    Frames frames = shown.scale().frames();
    g.setFont(SMALL);
    g.setFill(color(Ink.MUTED));
    for (Census kept : shown.history().censuses()) {
      if (kept.frame() >= frames.first() - 1 && kept.frame() <= frames.last()) {
        g.fillRect(Math.rint(xOf(shown, kept.frame())) - 1, top - 3, 1, 6);
      }
    }
    write(g, Figure.FRAME.title(), 0, top + 12, TextAlignment.LEFT, Ink.MUTED);
    long step = Plot.roundUp(frames.count() * 90 / (long) plotWidth());
    for (long frame = Math.ceilDiv(frames.first() - 1, step) * step;
        frame <= frames.last();
        frame += step) {
      write(g, Units.count(frame), xOf(shown, frame), top + 12, TextAlignment.CENTER, Ink.MUTED);
    }
  }

  private double topOf(Charts shown, int row) {
    double above = shown.tracks().stream().limit(row).mapToInt(Track::weight).sum();
    double all = shown.tracks().stream().mapToInt(Track::weight).sum();
    return Math.floor((getHeight() - (full ? AXIS : 0)) * above / all);
  }

  private double xOf(Charts shown, long frame) {
    return left() + Math.clamp(shown.scale().shareAfter(frame), 0, 1) * plotWidth();
  }

  private double left() {
    return full ? 136 : 72;
  }

  private double plotWidth() {
    return Math.max(1, Math.floor(getWidth()) - left() - (full ? 62 : 2));
  }
}

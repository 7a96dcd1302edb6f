package dev.chunkscope.ui.timeline;

import dev.chunkscope.census.Census;
import dev.chunkscope.live.Span;
import dev.chunkscope.text.Units;
import dev.chunkscope.ui.controls.Drawing;
import dev.chunkscope.ui.controls.Ink;
import dev.chunkscope.ui.controls.Plot;
import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.function.Consumer;
import javafx.scene.Cursor;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.text.TextAlignment;
import org.jspecify.annotations.Nullable;

/**
 * Series over the frames, one under the other. A click goes to the nearest kept census, and so do
 * the arrow keys. A drag selects frames if the chart has a use for that, and else scrubs.
 */
final class FrameChart extends Drawing {
  private static final double LABELS = 104;
  private static final double AXIS = 24;
  private static final double RIGHT = 2;

  private final List<Series> series;
  private final Consumer<Census> onScrub;
  private final @Nullable Consumer<Frames> onSelect;
  private @Nullable Traces traces;
  private Optional<Frames> selected = Optional.empty();
  private long cursor;
  private long anchor;
  private double pressedAt;

  /** Makes a chart; without {@code onSelect} it is a small one, with no axis. */
  FrameChart(List<Series> series, Consumer<Census> onScrub, @Nullable Consumer<Frames> onSelect) {
    this.series = series;
    this.onScrub = onScrub;
    this.onSelect = onSelect;
    setFocusTraversable(onSelect != null);
    setAccessibleText("Figures over the frames. The arrow keys scrub; with Shift they select.");
    setCursor(Cursor.HAND);
    setOnMousePressed(
        press -> {
          if (isFocusTraversable()) {
            requestFocus();
          }
          pressedAt = press.getX();
          anchor = frameAt(pressedAt);
        });
    setOnMouseDragged(this::drag);
    setOnMouseReleased(this::drag);
    setOnMouseClicked(
        click -> {
          if (click.getButton() == MouseButton.PRIMARY && !hasMoved(click)) {
            scrubTo(frameAt(click.getX()));
          }
        });
    setOnKeyPressed(this::press);
  }

  void show(Traces newTraces, long shownFrame, Optional<Frames> frames) {
    traces = newTraces;
    cursor = shownFrame;
    selected = frames;
    repaint();
  }

  @Override
  protected void paint(GraphicsContext g, double width, double height) {
    Traces shown = traces;
    if (shown == null) {
      return;
    }
    double bottom = onSelect == null ? height : height - AXIS;
    double each = Math.floor(bottom / series.size());
    for (int i = 0; i < series.size(); i++) {
      paintSeries(g, shown, series.get(i), i * each, each);
    }
    if (onSelect != null) {
      paintAxis(g, shown, bottom);
    }
    if (selected.isPresent()) {
      double left = Math.rint(xOf(shown, selected.get().first() - 1));
      double span = Math.max(1, Math.rint(xOf(shown, selected.get().last())) - left);
      g.setFill(color(Ink.ACCENT, 0.14));
      g.fillRect(left, 0, span, bottom);
      g.setFill(color(Ink.ACCENT));
      g.fillRect(left, 0, 1, bottom);
      g.fillRect(left + span - 1, 0, 1, bottom);
    }
    g.setFill(color(Ink.TEXT));
    g.fillRect(Math.rint(xOf(shown, cursor)) - 1, 0, 2, bottom);
  }

  @Override
  protected String describe(double x, double y) {
    if (traces == null || x < LABELS) {
      return "Chunks, entities and archetypes are counted after each frame. Moves are entities"
          + " that changed chunk in it by gaining or losing a type or by a new shared value."
          + " Spills are buffers that left their chunk in it.";
    }
    Span span = traces.spanAt(frameAt(x));
    StringJoiner lines = new StringJoiner("\n");
    lines.add("At " + new Frames(span.firstFrame(), span.lastFrame()));
    for (Series each : Series.values()) {
      lines.add(each.title + ": " + Units.count(each.of(span)));
    }
    return lines.toString();
  }

  private void paintSeries(GraphicsContext g, Traces shown, Series one, double top, double height) {
    double base = top + height - 1;
    double middle = top + height / 2;
    long highest = shown.highest(one);
    boolean before = cursor <= shown.start;
    g.setFont(SMALL);
    write(
        g,
        one.title + (one.isEvent() ? " a frame" : ""),
        0,
        middle - 7,
        TextAlignment.LEFT,
        Ink.MUTED);
    g.setFont(NORMAL);
    String now = before ? "–" : Units.count(one.of(shown.spanAt(cursor)));
    write(g, now, 0, middle + 7, TextAlignment.LEFT, Ink.TEXT);
    g.setFont(SMALL);
    g.setFill(color(Ink.GRID));
    g.fillRect(LABELS, base, getWidth() - LABELS - RIGHT, 1);

    double pitch = (getWidth() - LABELS - RIGHT) / shown.columns;
    double scale = (height - (onSelect == null ? 3 : 8)) / Math.max(1, highest);
    for (int column = 0; column < shown.columns; column++) {
      double left = Math.rint(LABELS + column * pitch);
      double span = Math.max(1, Math.rint(LABELS + (column + 1) * pitch) - left);
      double rise = Math.ceil(shown.valueAt(one, column) * scale);
      g.setFill(color(Ink.PAPER).interpolate(color(one.ink), one.isEvent() ? 0.75 : 0.25));
      g.fillRect(left, base - rise, one.isEvent() && span > 4 ? span - 1 : span, rise);
      if (!one.isEvent()) {
        g.setFill(color(one.ink));
        g.fillRect(left, base - rise - 1, span, 2);
      }
    }
    if (onSelect != null && highest > 0) {
      String peak = "peak " + Units.count(highest);
      g.setFill(color(Ink.PAPER, 0.8));
      g.fillRoundRect(LABELS + 4, top + 10, widthOf(peak, SMALL) + 8, 14, 4, 4);
      write(g, peak, LABELS + 8, top + 17, TextAlignment.LEFT, Ink.MUTED);
    }
  }

  private void paintAxis(GraphicsContext g, Traces shown, double top) {
    g.setFill(color(Ink.MUTED));
    for (Census kept : shown.history.censuses()) {
      g.fillRect(Math.rint(xOf(shown, kept.frame())) - 1, top + 1, 1, 5);
    }
    write(g, "Frame", 0, top + 15, TextAlignment.LEFT, Ink.MUTED);
    long step =
        Plot.roundUp((shown.end - shown.start) * 90 / (long) Math.max(1, getWidth() - LABELS));
    for (long frame = Math.ceilDiv(shown.start, step) * step; frame <= shown.end; frame += step) {
      String label = Units.count(frame);
      double x = Math.min(xOf(shown, frame), getWidth() - widthOf(label, SMALL) / 2 - 1);
      write(g, label, x, top + 15, TextAlignment.CENTER, Ink.MUTED);
    }
  }

  /** Where the world stood after a frame: at the right edge of that frame's column. */
  private double xOf(Traces shown, long frame) {
    double share = (double) (frame - shown.start) / (shown.end - shown.start);
    return LABELS + Math.clamp(share, 0, 1) * (getWidth() - LABELS - RIGHT);
  }

  private long frameAt(double x) {
    if (traces == null) {
      return 0;
    }
    double share = Math.clamp((x - LABELS) / (getWidth() - LABELS - RIGHT), 0, 1);
    return traces.start + (long) Math.ceil(share * (traces.end - traces.start));
  }

  private void scrubTo(long frame) {
    if (traces != null) {
      traces.history.nearest(frame).ifPresent(onScrub);
    }
  }

  private boolean hasMoved(MouseEvent mouse) {
    return Math.abs(mouse.getX() - pressedAt) > 3;
  }

  private void drag(MouseEvent drag) {
    if (drag.getButton() != MouseButton.PRIMARY) {
      return;
    }
    if (onSelect == null) {
      scrubTo(frameAt(drag.getX()));
    } else if (hasMoved(drag)) {
      select(anchor, frameAt(drag.getX()));
    }
  }

  private void select(long one, long other) {
    if (onSelect != null && traces != null) {
      long first = traces.start + 1;
      onSelect.accept(Frames.between(Math.max(first, one), Math.max(first, other)));
    }
  }

  private void press(KeyEvent key) {
    if (traces == null || key.isAltDown()) {
      return;
    }
    List<Census> kept = traces.history.censuses();
    Optional<Census> next =
        switch (key.getCode()) {
          case LEFT -> kept.reversed().stream().filter(it -> it.frame() < cursor).findFirst();
          case RIGHT -> kept.stream().filter(it -> it.frame() > cursor).findFirst();
          case HOME -> kept.stream().findFirst();
          case END -> kept.reversed().stream().findFirst();
          default -> Optional.empty();
        };
    if (key.getCode().isNavigationKey()) {
      key.consume();
    }
    next.ifPresent(
        census -> {
          if (!key.isShiftDown() || selected.isEmpty()) {
            anchor = key.isShiftDown() ? cursor : census.frame();
          }
          if (key.isShiftDown()) {
            select(Math.min(anchor, census.frame()) + 1, Math.max(anchor, census.frame()));
          }
          onScrub.accept(census);
        });
  }
}

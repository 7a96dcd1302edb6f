package dev.chunkscope.ui.controls;

import dev.chunkscope.text.Units;
import java.util.List;
import java.util.function.LongFunction;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.text.TextAlignment;

/** A chart with a labelled scale on the left, categories along the bottom, and marks across. */
public abstract class Plot extends Drawing {
  /**
   * A labelled vertical line.
   *
   * @param position counted in categories: 0 is the left edge of the first, 0.5 its middle
   */
  public record Mark(double position, String label, Ink ink) {}

  private static final double MARK_ROW = 14;
  private static final double BOTTOM = 18;
  private static final double BYTE_LABELS = 66;

  private List<Mark> marks = List.of();
  private LongFunction<String> unit = Units::count;
  private boolean binary;
  private double leastLeft;
  private double left;
  private double top;
  private long ceiling = 1;

  @SuppressWarnings("this-escape") // Only sizes are set.
  protected Plot() {
    setMinHeight(80);
    setPrefSize(200, 130);
  }

  protected abstract int categories();

  protected abstract String labelOf(int category);

  protected abstract String descriptionOf(int category);

  /** The largest value that must fit. */
  protected abstract long highest();

  protected abstract void paintValues(GraphicsContext g);

  public final void setMarks(List<Mark> newMarks) {
    marks = newMarks;
    repaint();
  }

  /** Labels the scale in bytes, not in counts. */
  public final void measureBytes() {
    unit = Units::bytes;
    binary = true;
    alignWithBytes();
  }

  /** Starts the plot as far from the left as one that measures bytes, to stand under it. */
  public final void alignWithBytes() {
    leastLeft = BYTE_LABELS;
  }

  protected final double xOf(double position) {
    return left + position * (getWidth() - 8 - left) / categories();
  }

  protected final double yOf(double value) {
    double base = Math.floor(getHeight()) - BOTTOM;
    return base - (base - top) * value / ceiling;
  }

  /** The category at this distance from the left, or -1. */
  protected final int categoryAt(double x) {
    int category = (int) Math.floor((x - left) / (xOf(1) - left));
    return category >= 0 && category < categories() ? category : -1;
  }

  @Override
  protected final String describe(double x, double y) {
    return categoryAt(x) < 0 ? "" : descriptionOf(categoryAt(x));
  }

  @Override
  protected final void paint(GraphicsContext g, double width, double height) {
    if (categories() == 0) {
      return;
    }
    long step = step(Math.max(1, highest()), height > 170 ? 4 : 2);
    ceiling = Math.ceilDiv(Math.max(1, highest()), step) * step;
    left = Math.max(leastLeft, widthOf(unit.apply(ceiling), SMALL) + 8);
    top = 8 + MARK_ROW * marks.size();
    for (long value = 0; value <= ceiling; value += step) {
      double y = yOf((double) value);
      g.setFill(color(Ink.GRID));
      g.fillRect(left, Math.rint(y), width - 8 - left, 1);
      write(g, unit.apply(value), left - 6, y, TextAlignment.RIGHT, Ink.MUTED);
    }
    paintCategories(g, width, height);
    paintValues(g);
    for (int i = 0; i < marks.size(); i++) {
      paintMark(g, marks.get(i), 7 + MARK_ROW * i, width);
    }
  }

  private void paintCategories(GraphicsContext g, double width, double height) {
    double room = widthOf(labelOf(categories() - 1), SMALL) + 10;
    long every = roundUp((long) Math.ceil(room / (xOf(1) - left)));
    for (int category = 0; category < categories(); category += (int) every) {
      double x = Math.min(xOf(category + 0.5), width - room / 2 + 5);
      write(g, labelOf(category), x, height - 8, TextAlignment.CENTER, Ink.MUTED);
    }
  }

  private void paintMark(GraphicsContext g, Mark mark, double y, double width) {
    double x = Math.rint(xOf(mark.position())) + 0.5;
    g.setStroke(color(mark.ink()));
    g.setLineWidth(1);
    g.setLineDashes(4, 3);
    g.strokeLine(x, y - 5, x, yOf(0));
    g.setLineDashes();
    double span = widthOf(mark.label(), SMALL);
    double start = x + 5 + span < width ? x + 5 : x - 5 - span;
    g.setFill(color(Ink.PAPER));
    g.fillRect(start - 2, y - 7, span + 4, MARK_ROW);
    write(g, mark.label(), start, y, TextAlignment.LEFT, mark.ink());
  }

  /** A round distance between grid lines. For bytes, a power of two is round. */
  private long step(long highest, int lines) {
    long rough = Math.ceilDiv(highest, lines);
    return binary ? Long.highestOneBit(2 * rough - 1) : roundUp(rough);
  }

  /** The first of 1, 2, 5, 10, 20, 50, ... that is at least this. */
  public static long roundUp(long least) {
    for (long power = 1; ; power *= 10) {
      for (long lead : new long[] {1, 2, 5}) {
        if (lead * power >= least) {
          return lead * power;
        }
      }
    }
  }
}

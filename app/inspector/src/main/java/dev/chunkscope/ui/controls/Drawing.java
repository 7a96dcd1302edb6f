package dev.chunkscope.ui.controls;

import dev.chunkscope.analysis.naming.ArchetypeNames;
import dev.chunkscope.analysis.treemap.Box;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import javafx.css.CssMetaData;
import javafx.css.SimpleStyleableObjectProperty;
import javafx.css.Styleable;
import javafx.css.StyleablePropertyFactory;
import javafx.geometry.VPos;
import javafx.scene.canvas.Canvas;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.layout.Region;
import javafx.scene.paint.Color;
import javafx.scene.text.Font;
import javafx.scene.text.FontWeight;
import javafx.scene.text.Text;
import javafx.scene.text.TextAlignment;

/** A picture on a canvas that follows the theme, and explains what is under the pointer. */
public abstract class Drawing extends Region {
  protected static final Font SMALL = Font.font(10.5);
  protected static final Font NORMAL = Font.font(12);
  protected static final Font BOLD = Font.font(null, FontWeight.BOLD, 12);

  private static final StyleablePropertyFactory<Drawing> STYLES =
      new StyleablePropertyFactory<>(Region.getClassCssMetaData());
  private static final List<CssMetaData<Drawing, Color>> INK_STYLES =
      Stream.of(Ink.values())
          .map(
              ink ->
                  STYLES.createColorCssMetaData(
                      ink.cssName(), drawing -> drawing.inks.get(ink.ordinal()), Color.GRAY, true))
          .toList();

  private final List<SimpleStyleableObjectProperty<Color>> inks = new ArrayList<>();
  private final Canvas canvas = new Canvas();
  private final Text ruler = new Text();

  private boolean stale = true;

  @SuppressWarnings("this-escape") // The listeners run only once the node is in a scene.
  protected Drawing() {
    for (CssMetaData<Drawing, Color> style : INK_STYLES) {
      var ink = new SimpleStyleableObjectProperty<>(style, Color.GRAY);
      ink.addListener((_, _, _) -> repaint());
      inks.add(ink);
    }
    getStyleClass().add("drawing");
    canvas.setManaged(false);
    getChildren().add(canvas);
    focusVisibleProperty().addListener((_, _, _) -> repaint());
  }

  /** Draws the whole picture on a cleared canvas. */
  protected abstract void paint(GraphicsContext g, double width, double height);

  /** The figures behind a point of the picture; empty where there are none. */
  protected abstract String describe(double x, double y);

  /** Has the picture drawn again before the next frame. */
  protected final void repaint() {
    stale = true;
    setNeedsLayout(true);
    requestLayout();
  }

  protected final Color color(Ink ink) {
    return inks.get(ink.ordinal()).get();
  }

  protected final Color color(Ink ink, double opacity) {
    return color(ink).deriveColor(0, 1, 1, opacity);
  }

  /** Writes a line of text, centred on {@code y}, in the context's font. */
  protected final void write(
      GraphicsContext g, String text, double x, double y, TextAlignment align, Ink ink) {
    g.setFill(color(ink));
    g.setTextAlign(align);
    g.setTextBaseline(VPos.CENTER);
    g.fillText(text, Math.rint(x), Math.rint(y));
  }

  protected final double widthOf(String text, Font font) {
    ruler.setFont(font);
    ruler.setText(text);
    return ruler.getLayoutBounds().getWidth();
  }

  /** As many of a name's parts as fit a width, or as much of the first. */
  protected final String shortened(String name, Font font, double width) {
    String shown = name;
    for (int end = name.length(); end > 0 && widthOf(shown, font) > width; ) {
      int fits = Math.min(end - 1, (int) (end * width / widthOf(shown, font)));
      int part = name.lastIndexOf(ArchetypeNames.SEPARATOR, fits);
      end = part > 0 ? part : fits;
      shown = name.substring(0, end) + "…";
    }
    return shown;
  }

  /** Marks what is selected. */
  protected final void outline(GraphicsContext g, Box box) {
    g.setStroke(color(Ink.TEXT));
    g.setLineWidth(2);
    g.strokeRect(box.x(), box.y(), box.width(), box.height());
    g.setLineWidth(1);
  }

  /** Divides a box among parts from left to right. A part carries its label if there is room. */
  protected final void paintParts(GraphicsContext g, List<StackedBar.Part> parts, Box box) {
    double whole = (double) parts.stream().mapToLong(StackedBar.Part::amount).sum();
    double before = 0;
    for (StackedBar.Part part : parts) {
      double left = Math.rint(box.x() + box.width() * before / whole);
      before += (double) part.amount();
      double span = Math.rint(box.x() + box.width() * before / whole) - left;
      double drawn = span > 3 ? span - 1 : Math.max(parts.size() == 1 ? 2 : 0, span);
      Color fill = color(part.ink());
      g.setFill(fill);
      g.fillRoundRect(left, box.y(), drawn, box.height(), 4, 4);
      if (part.waste()) {
        hatch(g, left, box.y(), drawn, box.height());
      }
      double needed = drawn < 24 || part.label().isEmpty() ? drawn : widthOf(part.label(), SMALL);
      if (needed + 10 < drawn) {
        double middle = box.y() + box.height() / 2;
        g.fillRect(left + (drawn - needed) / 2 - 4, middle - 7, needed + 8, 14);
        write(g, part.label(), left + drawn / 2, middle, TextAlignment.CENTER, inkOn(fill));
      }
    }
  }

  /** Of the two colours of text, the one that stands out more against a fill. */
  protected final Ink inkOn(Color fill) {
    double light = fill.grayscale().getRed();
    double fromText = Math.abs(light - color(Ink.TEXT).grayscale().getRed());
    double fromPaper = Math.abs(light - color(Ink.PAPER).grayscale().getRed());
    return fromText > fromPaper ? Ink.TEXT : Ink.PAPER;
  }

  /** Stripes a rectangle, which marks waste for those who cannot tell the colours apart. */
  private void hatch(GraphicsContext g, double x, double y, double width, double height) {
    g.setStroke(color(Ink.PAPER, 0.28));
    g.setLineWidth(1.5);
    for (double start = -height; start < width; start += 7) {
      double from = Math.max(0, -start);
      double to = Math.min(height, width - start);
      g.strokeLine(x + start + from, y + height - from, x + start + to, y + height - to);
    }
    g.setLineWidth(1);
  }

  @Override
  public final List<CssMetaData<? extends Styleable, ?>> getCssMetaData() {
    return STYLES.getCssMetaData();
  }

  @Override
  protected final void layoutChildren() {
    double width = Math.floor(getWidth());
    double height = Math.floor(getHeight());
    if (!stale && width == canvas.getWidth() && height == canvas.getHeight()) {
      return;
    }
    stale = false;
    canvas.setWidth(width);
    canvas.setHeight(height);
    GraphicsContext g = canvas.getGraphicsContext2D();
    g.clearRect(0, 0, width, height);
    if (width > 0 && height > 0) {
      g.save();
      g.setFont(SMALL);
      paint(g, width, height);
      g.restore();
    }
    if (isFocusVisible()) {
      g.setStroke(color(Ink.ACCENT));
      g.strokeRect(0.5, 0.5, width - 1, height - 1);
    }
  }
}

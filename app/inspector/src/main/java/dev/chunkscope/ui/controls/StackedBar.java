package dev.chunkscope.ui.controls;

import java.util.List;
import java.util.stream.Collectors;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.text.TextAlignment;

/** One bar, divided in proportion. A part carries its label where there is room for it. */
public final class StackedBar extends Drawing {
  /**
   * One stretch of the bar.
   *
   * @param waste whether it is drawn with stripes
   */
  public record Part(String label, long amount, Ink ink, boolean waste, String description) {}

  private List<Part> parts = List.of();
  private long whole;

  public StackedBar(double height) {
    setMinHeight(height);
    setPrefSize(120, height);
    setMaxHeight(height);
  }

  /** Shows parts that fill the bar. */
  public void show(List<Part> newParts) {
    show(newParts, newParts.stream().mapToLong(Part::amount).sum());
  }

  /** Shows parts on a scale where the full width is {@code scale}, so that bars can be compared. */
  public void show(List<Part> newParts, long scale) {
    parts = newParts.stream().filter(part -> part.amount() > 0).toList();
    whole = scale;
    setAccessibleText(parts.stream().map(Part::description).collect(Collectors.joining(". ")));
    repaint();
  }

  @Override
  protected void paint(GraphicsContext g, double width, double height) {
    if (parts.isEmpty()) {
      g.setFill(color(Ink.TRACK));
      g.fillRoundRect(0, 0, width, height, 4, 4);
    }
    long before = 0;
    for (Part part : parts) {
      double left = Math.rint(width * before / whole);
      before += part.amount();
      double span = Math.rint(width * before / whole) - left;
      double drawn = span > 3 ? span - 1 : Math.max(1, span);
      g.setFill(color(part.ink()));
      g.fillRoundRect(left, 0, drawn, height, 4, 4);
      if (part.waste()) {
        hatch(g, left, 0, drawn, height);
      }
      double needed = drawn < 24 || part.label().isEmpty() ? width : widthOf(part.label(), SMALL);
      if (needed + 10 < drawn) {
        g.fillRect(left + (drawn - needed) / 2 - 4, height / 2 - 7, needed + 8, 14);
        write(g, part.label(), left + drawn / 2, height / 2, TextAlignment.CENTER, Ink.ON_COLOUR);
      }
    }
  }

  @Override
  protected String describe(double x, double y) {
    long before = 0;
    for (Part part : parts) {
      before += part.amount();
      if (x <= getWidth() * before / whole) {
        return part.description();
      }
    }
    return "";
  }
}

package dev.chunkscope.ui.controls;

import dev.chunkscope.analysis.treemap.Box;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import javafx.scene.Cursor;
import javafx.scene.canvas.GraphicsContext;

/** One bar, divided in proportion. A part carries its label where there is room for it. */
public final class StackedBar extends Drawing {
  /**
   * One stretch of the bar.
   *
   * @param waste whether it is drawn with stripes
   */
  public record Part(String label, long amount, Ink ink, boolean waste, String description) {
    /** For a bar that is too thin for text. */
    public Part unlabelled() {
      return new Part("", amount, ink, waste, description);
    }
  }

  private List<Part> parts = List.of();
  private long whole;

  public StackedBar(double height) {
    setMinHeight(height);
    setPrefSize(120, height);
    setMaxHeight(height);
  }

  /** Sets what a click on a part does. */
  public void onPick(Consumer<Part> action) {
    setCursor(Cursor.HAND);
    setOnMouseClicked(click -> partAt(click.getX()).ifPresent(action));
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
    long sum = parts.stream().mapToLong(Part::amount).sum();
    paintParts(g, parts, new Box(0, 0, width * (double) sum / (double) Math.max(1, whole), height));
  }

  @Override
  protected String describe(double x, double y) {
    return partAt(x).map(Part::description).orElse("");
  }

  private Optional<Part> partAt(double x) {
    long before = 0;
    for (Part part : parts) {
      before += part.amount();
      if (x <= getWidth() * before / whole) {
        return Optional.of(part);
      }
    }
    return Optional.empty();
  }
}

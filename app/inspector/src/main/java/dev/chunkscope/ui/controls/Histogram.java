package dev.chunkscope.ui.controls;

import java.util.List;
import java.util.function.IntConsumer;
import javafx.scene.Cursor;
import javafx.scene.canvas.GraphicsContext;

/** A bar for each category, which may be stacked from several colours. */
public final class Histogram extends Plot {
  /** One colour of a bar. */
  public record Slice(long amount, Ink ink) {}

  /** One category, with its slices from the bottom up. */
  public record Bar(String label, List<Slice> slices, String description) {
    public Bar(String label, long amount, Ink ink, String description) {
      this(label, List.of(new Slice(amount, ink)), description);
    }

    public long total() {
      return slices.stream().mapToLong(Slice::amount).sum();
    }
  }

  private static final double WIDEST_BAR = 56;

  private List<Bar> bars = List.of();

  public void show(List<Bar> newBars) {
    bars = newBars;
    repaint();
  }

  /** Sets what a click on a bar does, given its index. */
  public void onPick(IntConsumer action) {
    setCursor(Cursor.HAND);
    setOnMouseClicked(
        click -> {
          if (categoryAt(click.getX()) >= 0) {
            action.accept(categoryAt(click.getX()));
          }
        });
  }

  @Override
  protected int categories() {
    return bars.size();
  }

  @Override
  protected String labelOf(int category) {
    return bars.get(category).label();
  }

  @Override
  protected String descriptionOf(int category) {
    return bars.get(category).description();
  }

  @Override
  protected long highest() {
    return bars.stream().mapToLong(Bar::total).max().orElse(0);
  }

  @Override
  protected void paintValues(GraphicsContext g) {
    double pitch = xOf(1) - xOf(0);
    double width = Math.clamp(Math.floor(pitch * 0.82), 1, WIDEST_BAR);
    for (int i = 0; i < bars.size(); i++) {
      double base = Math.rint(yOf(0));
      for (Slice slice : bars.get(i).slices()) {
        // The rare case is often the one that matters, so it never rounds to nothing.
        double height =
            slice.amount() == 0 ? 0 : Math.max(2, Math.rint(yOf(0) - yOf((double) slice.amount())));
        base -= height;
        g.setFill(color(slice.ink()));
        g.fillRect(Math.rint(xOf(i + 0.5) - width / 2), base, width, height);
      }
    }
  }
}

package dev.chunkscope.ui.findings;

import dev.chunkscope.text.Units;
import dev.chunkscope.ui.controls.Drawing;
import dev.chunkscope.ui.controls.Ink;
import java.util.Comparator;
import java.util.List;
import javafx.scene.canvas.GraphicsContext;

/** A trend as a small line that rises from zero. */
final class Sparkline extends Drawing {
  private Trend trend = new Trend(List.of());

  Sparkline() {
    setMinSize(140, 20);
    setMaxSize(140, 20);
  }

  void show(Trend shown) {
    trend = shown;
    repaint();
  }

  @Override
  protected void paint(GraphicsContext g, double width, double height) {
    List<Trend.Point> points = trend.points();
    long most = Math.max(1, points.stream().mapToLong(Trend.Point::chunks).max().orElse(0));
    g.setStroke(color(Ink.GRID));
    g.strokeLine(0, height - 0.5, width, height - 0.5);
    g.setStroke(color(Ink.ACCENT));
    g.setLineWidth(1.5);
    g.strokePolyline(
        points.stream().mapToDouble(this::across).toArray(),
        points.stream().mapToDouble(it -> height - 1 - (height - 2) * it.chunks() / most).toArray(),
        points.size());
  }

  @Override
  protected String describe(double x, double y) {
    return trend.points().stream()
        .min(Comparator.comparingDouble(point -> Math.abs(across(point) - x)))
        .map(
            it ->
                "Frame %s: %s"
                    .formatted(Units.count(it.frame()), Units.count(it.chunks(), "chunk")))
        .orElse("");
  }

  private double across(Trend.Point point) {
    long first = trend.points().getFirst().frame();
    return getWidth()
        * (point.frame() - first)
        / Math.max(1, trend.points().getLast().frame() - first);
  }
}

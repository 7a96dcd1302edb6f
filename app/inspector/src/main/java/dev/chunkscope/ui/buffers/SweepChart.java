package dev.chunkscope.ui.buffers;

import dev.chunkscope.analysis.whatif.InlineSweep;
import dev.chunkscope.text.Units;
import dev.chunkscope.ui.controls.Ink;
import dev.chunkscope.ui.controls.Plot;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntConsumer;
import java.util.function.ToLongFunction;
import javafx.scene.Cursor;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseEvent;

/** One figure against inline capacity. A click or the arrow keys pick a capacity. */
final class SweepChart extends Plot {
  private final ToLongFunction<InlineSweep.Step> figure;
  private final Ink ink;
  private final IntConsumer onPick;
  private List<InlineSweep.Step> steps = List.of();
  private Function<InlineSweep.Step, String> describer = _ -> "";
  private int picked;

  SweepChart(ToLongFunction<InlineSweep.Step> figure, Ink ink, IntConsumer onPick) {
    this.figure = figure;
    this.ink = ink;
    this.onPick = onPick;
    setFocusTraversable(true);
    setAccessibleText("A curve against inline capacity. The arrow keys pick a capacity.");
    setCursor(Cursor.HAND);
    setOnMousePressed(this::click);
    setOnMouseDragged(this::click);
    setOnKeyPressed(
        key -> {
          int move = key.getCode() == KeyCode.LEFT ? -1 : key.getCode() == KeyCode.RIGHT ? 1 : 0;
          if (move != 0 && !key.isAltDown() && !steps.isEmpty()) {
            key.consume();
            int at = Math.clamp(steps.indexOf(nearest(picked)) + move, 0, steps.size() - 1);
            onPick.accept(steps.get(at).inlineCapacity());
          }
        });
  }

  void show(
      List<InlineSweep.Step> newSteps, int capacity, Function<InlineSweep.Step, String> words) {
    steps = newSteps;
    picked = capacity;
    describer = words;
    repaint();
  }

  @Override
  protected int categories() {
    return steps.isEmpty() ? 0 : steps.getLast().inlineCapacity() + 1;
  }

  @Override
  protected String labelOf(int category) {
    return Units.count(category);
  }

  @Override
  protected String descriptionOf(int category) {
    return describer.apply(nearest(category));
  }

  @Override
  protected long highest() {
    return steps.stream().mapToLong(figure).max().orElse(0);
  }

  @Override
  protected void paintValues(GraphicsContext g) {
    g.beginPath();
    steps.forEach(step -> trace(g, step));
    g.setStroke(color(ink));
    g.setLineWidth(2);
    g.stroke();
    g.lineTo(xOf(steps.getLast()), yOf(0));
    g.lineTo(xOf(steps.getFirst()), yOf(0));
    g.setFill(color(ink, 0.12));
    g.fill();
    InlineSweep.Step at = nearest(picked);
    g.setFill(color(Ink.PAPER));
    g.fillOval(xOf(at) - 4.5, yOf(at) - 4.5, 9, 9);
    g.setStroke(color(Ink.TEXT));
    g.strokeOval(xOf(at) - 4.5, yOf(at) - 4.5, 9, 9);
  }

  private void trace(GraphicsContext g, InlineSweep.Step step) {
    if (step.equals(steps.getFirst())) {
      g.moveTo(xOf(step), yOf(step));
    } else {
      g.lineTo(xOf(step), yOf(step));
    }
  }

  private double xOf(InlineSweep.Step step) {
    return xOf(step.inlineCapacity() + 0.5);
  }

  private double yOf(InlineSweep.Step step) {
    return yOf((double) figure.applyAsLong(step));
  }

  private InlineSweep.Step nearest(int capacity) {
    return Collections.min(
        steps, Comparator.comparingInt(it -> Math.abs(it.inlineCapacity() - capacity)));
  }

  private void click(MouseEvent click) {
    requestFocus();
    if (click.isPrimaryButtonDown() && categoryAt(click.getX()) >= 0) {
      onPick.accept(nearest(categoryAt(click.getX())).inlineCapacity());
    }
  }
}

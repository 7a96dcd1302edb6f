package dev.chunkscope.ui.chunks;

import dev.chunkscope.ui.controls.Drawing;
import dev.chunkscope.ui.controls.Ink;
import java.util.function.IntConsumer;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;

/** One chunk's slots, taken and free. A taken one can be selected. */
final class SlotGrid extends Drawing {
  private static final int COLUMNS = 32;

  /** Old Unity files have no cap, and so up to 2,040 slots. */
  private static final int MAX_ROWS = 8;

  private final IntConsumer onPick;
  private int slots;
  private int taken;
  private int selected;

  SlotGrid(IntConsumer onPick) {
    this.onPick = onPick;
    setId("slots");
    setFocusTraversable(true);
    setAccessibleText("The chunk's slots. The arrow keys select an entity.");
    setOnKeyPressed(this::press);
    setOnMouseClicked(
        click -> {
          int slot = slotAt(click.getX(), click.getY());
          if (click.getButton() == MouseButton.PRIMARY && slot >= 0 && slot < taken) {
            requestFocus();
            onPick.accept(slot);
          }
        });
  }

  void show(int capacity, int count, int selectedSlot) {
    slots = capacity;
    taken = count;
    selected = selectedSlot;

    setMinHeight(rows() * 15 + 4);
    setPrefHeight(getMinHeight());
    repaint();
  }

  @Override
  protected void paint(GraphicsContext g, double width, double height) {
    for (int slot = 0; slot < slots; slot++) {
      double left = 2 + Math.rint(slot % columns() * across());
      double span = Math.max(1, 2 + Math.rint((slot % columns() + 1) * across()) - left - 2);
      int top = 2 + slot / columns() * 15;
      g.setFill(color(slot < taken ? Ink.DATA : Ink.TRACK));
      g.fillRoundRect(left, top, span, 13, 3, 3);
      if (slot == selected) {
        g.setStroke(color(Ink.TEXT));
        g.setLineWidth(2);
        g.strokeRect(left - 1, top - 1, span + 2, 15);
      }
    }
    g.setLineWidth(1);
  }

  @Override
  protected String describe(double x, double y) {
    int slot = slotAt(x, y);

    return slot < 0
        ? ""
        : "Slot " + slot + ": " + (slot < taken ? "taken. Click for its values." : "free");
  }

  private int columns() {
    return Math.max(COLUMNS, Math.ceilDiv(slots, MAX_ROWS));
  }

  private int rows() {
    return Math.ceilDiv(slots, columns());
  }

  private double across() {
    return (getWidth() - 2) / columns();
  }

  private int slotAt(double x, double y) {
    int column = Math.clamp((int) ((x - 2) / across()), 0, columns() - 1);
    int slot = Math.max(0, (int) (y - 2) / 15) * columns() + column;
    return slot < slots ? slot : -1;
  }

  private void press(KeyEvent key) {
    int step =
        switch (key.getCode()) {
          case LEFT -> -1;
          case RIGHT -> 1;
          case UP -> -columns();
          case DOWN -> columns();
          default -> 0;
        };
    if (step != 0 && taken > 0 && !key.isAltDown()) {
      key.consume();
      onPick.accept(Math.clamp(selected + step, 0, taken - 1));
    }
  }
}

package dev.chunkscope.ui.chunks;

import dev.chunkscope.analysis.treemap.Box;
import dev.chunkscope.census.ArchetypeInfo;
import dev.chunkscope.ui.controls.Drawing;
import dev.chunkscope.ui.controls.Ink;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.IntConsumer;
import javafx.geometry.Orientation;
import javafx.geometry.Point2D;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.control.ScrollBar;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import javafx.scene.input.ScrollEvent;
import javafx.scene.text.TextAlignment;
import org.jspecify.annotations.Nullable;

/** Draws the part of a model that is scrolled into view, a cell for each chunk. */
final class ChunkMap extends Drawing {
  private static final int MIN_PITCH = 4;
  private static final int MAX_PITCH = 72;

  final ScrollBar scroll = new ScrollBar();

  private final IntConsumer onPick;
  private @Nullable ChunkMapModel model;
  private Palette palette = Palette.bySpills();
  private CellGrid grid = new CellGrid(List.of(), 1, 1);
  private OptionalInt zoomedPitch = OptionalInt.empty();
  private int selected = -1;
  private boolean scrollWanted;

  ChunkMap(IntConsumer onPick) {
    this.onPick = onPick;
    setId("chunk-map");
    setMinSize(0, 0);
    setFocusTraversable(true);
    setAccessibleText("Map of chunks. The arrow keys select one.");
    scroll.setOrientation(Orientation.VERTICAL);
    scroll.setUnitIncrement(40);
    scroll.valueProperty().addListener((_, _, _) -> repaint());
    setOnScroll(this::wheel);
    setOnKeyPressed(this::press);
    setOnMouseClicked(
        click -> {
          int cell = grid.cellAt(click.getX(), click.getY() + top());
          if (click.getButton() == MouseButton.PRIMARY && cell >= 0) {
            requestFocus();
            onPick.accept(cell);
          }
        });
  }

  void show(ChunkMapModel newModel, Palette newPalette, int selectedCell, boolean scrollToIt) {
    model = newModel;
    palette = newPalette;
    selected = selectedCell;
    scrollWanted |= scrollToIt;
    repaint();
  }

  /** Goes back to the largest cells with which everything fits. */
  void fit() {
    zoomedPitch = OptionalInt.empty();
    repaint();
  }

  boolean isEnlarged() {
    return zoomedPitch.orElse(0) > CellGrid.fitted(grid.bands(), getWidth(), getHeight()).pitch();
  }

  void zoom(boolean in) {
    int pitch = grid.pitch();
    int step = Math.max(1, pitch / 4);
    zoomedPitch = OptionalInt.of(Math.clamp(pitch + (in ? step : -step), MIN_PITCH, MAX_PITCH));
    scrollWanted = true;
    repaint();
  }

  @Override
  protected void paint(GraphicsContext g, double width, double height) {
    ChunkMapModel shown = model;
    if (shown == null) {
      return;
    }
    grid =
        zoomedPitch.isPresent()
            ? CellGrid.at(shown.bands(), zoomedPitch.getAsInt(), width)
            : CellGrid.fitted(shown.bands(), width, height);
    fitScrollBar(height);
    for (int band = 0; band < shown.bands().size(); band++) {
      paintBand(g, shown, shown.bands().get(band), grid.topOf(band) - top());
    }
    if (selected >= 0) {
      Point2D corner = grid.cornerOf(selected);
      double side = grid.pitch() - gap();
      outline(g, new Box(corner.getX(), corner.getY() - top(), side, side));
    }
  }

  @Override
  protected String describe(double x, double y) {
    int cell = grid.cellAt(x, y + top());
    return model == null || cell < 0 || cell >= model.size() ? "" : model.describe(cell);
  }

  private void paintBand(GraphicsContext g, ChunkMapModel shown, ChunkMapModel.Band band, int y) {
    double middle = y + CellGrid.HEADING - 11.0;
    if (middle > -CellGrid.HEADING && middle < getHeight() + CellGrid.HEADING) {
      double end = CellGrid.MARGIN + widthOf(band.title(), BOLD) + 10;
      g.setFont(BOLD);
      write(g, band.title(), CellGrid.MARGIN, middle, TextAlignment.LEFT, Ink.TEXT);
      g.setFont(NORMAL);
      write(g, band.figures(), end, middle, TextAlignment.LEFT, Ink.MUTED);
    }
    int pitch = grid.pitch();
    int cellsTop = y + CellGrid.HEADING;
    int from = Math.max(0, -cellsTop / pitch) * grid.columns();
    int to = Math.min(band.cells(), (((int) getHeight() - cellsTop) / pitch + 1) * grid.columns());

    for (int i = from; i < to; i++) {
      ArchetypeInfo archetype = shown.archetypeOf(band.first() + i);
      int chunk = shown.chunkOf(band.first() + i);
      int left = CellGrid.MARGIN + i % grid.columns() * pitch;
      int top = cellsTop + i / grid.columns() * pitch;
      palette
          .colours()
          .paint(
              g, this::color, archetype, chunk, new Box(left, top, pitch - gap(), pitch - gap()));
    }
  }

  private int gap() {
    return grid.pitch() >= 14 ? 2 : 1;
  }

  private int top() {
    return (int) scroll.getValue();
  }

  private void fitScrollBar(double height) {
    double hidden = Math.max(0, grid.height() - height);
    double wanted = scroll.getValue();
    if (scrollWanted && selected >= 0) {
      double y = grid.cornerOf(selected).getY();
      double above = y - CellGrid.HEADING;
      wanted = Math.min(Math.max(wanted, y + grid.pitch() + CellGrid.MARGIN - height), above);
    }
    scrollWanted = false;
    scroll.setVisible(hidden > 0);
    scroll.setMax(hidden);
    scroll.setVisibleAmount(hidden * height / grid.height());
    scroll.setBlockIncrement(height);
    scroll.setValue(Math.clamp(wanted, 0, hidden));
  }

  private void wheel(ScrollEvent turn) {
    if (turn.isShortcutDown() && turn.getDeltaY() != 0) {
      zoom(turn.getDeltaY() > 0);
    } else {
      scroll.setValue(Math.clamp(scroll.getValue() - turn.getDeltaY(), 0, scroll.getMax()));
    }
  }

  private void press(KeyEvent key) {
    if (model == null || selected < 0 || key.isAltDown() || key.isShortcutDown()) {
      return;
    }
    int page = (int) getHeight() / grid.pitch() * grid.columns();
    OptionalInt next =
        switch (key.getCode()) {
          case LEFT -> OptionalInt.of(selected - 1);
          case RIGHT -> OptionalInt.of(selected + 1);
          case UP -> OptionalInt.of(grid.verticalNeighbour(selected, -1));
          case DOWN -> OptionalInt.of(grid.verticalNeighbour(selected, 1));
          case PAGE_UP -> OptionalInt.of(selected - page);
          case PAGE_DOWN -> OptionalInt.of(selected + page);
          case HOME -> OptionalInt.of(0);
          case END -> OptionalInt.of(model.size());
          default -> OptionalInt.empty();
        };
    if (next.isPresent()) {
      key.consume();
      onPick.accept(Math.clamp(next.getAsInt(), 0, model.size() - 1));
    }
  }
}

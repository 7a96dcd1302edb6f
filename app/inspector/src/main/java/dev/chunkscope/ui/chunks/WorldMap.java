package dev.chunkscope.ui.chunks;

import dev.chunkscope.analysis.treemap.Box;
import dev.chunkscope.analysis.treemap.Tile;
import dev.chunkscope.ui.controls.ChunkColours;
import dev.chunkscope.ui.controls.Ink;
import dev.chunkscope.ui.controls.TileGrid;
import dev.chunkscope.ui.controls.TileMap;
import dev.chunkscope.ui.state.Place;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.text.TextAlignment;
import org.jspecify.annotations.Nullable;

/** A treemap in any colouring. A click selects a chunk, and a double click zooms in. */
final class WorldMap extends TileMap {
  private final Consumer<Place.Chunk> onPick;
  private final Consumer<Zoom> onZoom;
  private @Nullable ChunksViewModel model;
  private Optional<Place.Chunk> selected = Optional.empty();

  WorldMap(Consumer<Place.Chunk> onPick, Consumer<Zoom> onZoom) {
    this.onPick = onPick;
    this.onZoom = onZoom;
    setId("world-map");
    setFocusTraversable(true);

    setOnMouseClicked(this::click);
    setOnKeyPressed(this::press);
  }

  void show(ChunksViewModel newModel) {
    model = newModel;
    show(newModel.tiles(), newModel.palette().colours(), 1);
  }

  void select(Place.Chunk chunk) {
    selected = Optional.of(chunk);
    repaint();
  }

  /** Zooms towards the selected chunk: to its family if that is divided, and else to its cells. */
  void zoomIn() {
    selectedTile()
        .map(
            it ->
                it.family().parts().isEmpty()
                    ? new Zoom.Cells(it.tile().name(), it.tile().archetypes())
                    : new Zoom.Family(it.tile().archetypes().getFirst()))
        .ifPresent(onZoom);
  }

  @Override
  protected void paint(GraphicsContext g, double width, double height) {
    super.paint(g, width, height);
    selectedTile()
        .ifPresent(
            it -> {
              TileGrid grid = gridOf(it.tile(), it.body());
              boolean cells = showsCells(grid);
              outline(g, cells ? grid.boxOf(grid.cellOf(selectedIndexIn(it.tile()))) : it.body());
            });
  }

  @Override
  protected void paintCells(GraphicsContext g, Tile tile, TileGrid grid) {
    ChunkColours colours = model().palette().colours();
    ChunkMapModel chunks = chunksOf(tile);
    for (int cell = 0; cell < grid.cells(); cell++) {
      int at = grid.chunkOf(cell);
      colours.paint(g, this::color, chunks.archetypeOf(at), chunks.chunkOf(at), grid.boxOf(cell));
    }
  }

  @Override
  protected void paintSpilled(GraphicsContext g, Tile tile, Box spilled) {
    if (model().palette().colouring() == Colouring.CAUSE) {
      super.paintSpilled(g, tile, spilled);
      return;
    }
    g.setStroke(color(Ink.GRID));
    g.strokeRect(spilled.x() + 0.5, spilled.y() + 0.5, spilled.width() - 1, spilled.height() - 1);
    if (spilled.width() > 90 && spilled.height() > 16) {
      g.setFont(SMALL);
      write(g, "Spilled buffers", spilled.x() + 6, spilled.y() + 10, TextAlignment.LEFT, Ink.MUTED);
    }
  }

  @Override
  protected String describe(double x, double y) {
    return placedAt(x, y)
        .filter(it -> !it.tile().archetypes().isEmpty())
        .flatMap(
            it -> {
              TileGrid grid = gridOf(it.tile(), it.body());
              return grid.showsEveryChunk() && grid.room().contains(x, y)
                  ? Optional.of(chunksOf(it.tile()).describe(grid.cellAt(x, y)))
                  : Optional.<String>empty();
            })
        .orElseGet(() -> super.describe(x, y));
  }

  /** Causes add up, so chunks too small to see are drawn as one. Other colours are sampled. */
  @Override
  protected boolean showsCells(TileGrid grid) {
    return grid.showsEveryChunk() || model().palette().colouring() != Colouring.CAUSE;
  }

  private ChunksViewModel model() {
    return Objects.requireNonNull(model);
  }

  private ChunkMapModel chunksOf(Tile tile) {
    return Objects.requireNonNull(model().chunksOfTiles().get(tile));
  }

  private int selectedIndexIn(Tile tile) {
    return selected.map(it -> chunksOf(tile).cellOf(it.archetypeId(), it.chunk())).orElse(-1);
  }

  private Optional<Placed> selectedTile() {
    return placed().stream().filter(it -> selectedIndexIn(it.tile()) >= 0).findFirst();
  }

  private void pick(Placed tile, int index) {
    ChunkMapModel chunks = chunksOf(tile.tile());
    onPick.accept(new Place.Chunk(chunks.archetypeOf(index).id(), chunks.chunkOf(index), 0));
  }

  private void click(MouseEvent click) {
    requestFocus();
    placedAt(click.getX(), click.getY())
        .filter(it -> click.getButton() == MouseButton.PRIMARY && !it.tile().archetypes().isEmpty())
        .ifPresent(
            it -> {
              TileGrid grid = gridOf(it.tile(), it.body());
              pick(it, grid.chunkOf(grid.cellAt(click.getX(), click.getY())));
              if (click.getClickCount() == 2) {
                zoomIn();
              }
            });
  }

  private void press(KeyEvent key) {
    if (key.getCode() == KeyCode.ENTER) {
      zoomIn();
    } else if (key.getCode().isArrowKey() && !key.isAltDown()) {
      // Tiles are laid out from the top left, largest first.
      List<Placed> tiles =
          placed().stream().filter(it -> !it.tile().archetypes().isEmpty()).toList();
      int step = key.getCode() == KeyCode.LEFT || key.getCode() == KeyCode.UP ? -1 : 1;
      IntStream.range(0, tiles.size())
          .filter(at -> selectedIndexIn(tiles.get(at).tile()) >= 0)
          .findFirst()
          .ifPresent(at -> pick(tiles.get(Math.clamp(at + step, 0, tiles.size() - 1)), 0));
    } else {
      return;
    }
    key.consume();
  }
}

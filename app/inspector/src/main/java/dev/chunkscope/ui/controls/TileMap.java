package dev.chunkscope.ui.controls;

import dev.chunkscope.analysis.ledger.Cause;
import dev.chunkscope.analysis.ledger.Ledger;
import dev.chunkscope.analysis.naming.ArchetypeNames;
import dev.chunkscope.analysis.treemap.Box;
import dev.chunkscope.analysis.treemap.Tile;
import dev.chunkscope.census.ArchetypeInfo;
import dev.chunkscope.text.Units;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.text.Font;
import javafx.scene.text.TextAlignment;

/**
 * A treemap that always fits its room. A tile shows its chunks or, if they are too small to see,
 * its causes from the bottom up.
 */
public class TileMap extends Drawing {
  /**
   * A tile that is drawn whole, and where.
   *
   * @param box all of it, with its heading
   * @param body the part under the heading
   * @param family the tile that it is part of, or itself
   */
  protected record Placed(Tile tile, Box box, Box body, Tile family) {}

  private static final double HEADING = 16;
  private static final double MIN_LABELLED_HEIGHT = 22;
  private static final double MIN_HEADED_WIDTH = 56;
  private static final double MIN_HEADED_HEIGHT = 40;

  private final List<Placed> placed = new ArrayList<>();
  private List<Tile> tiles = List.of();
  private ChunkColours colours = (_, _) -> List.of();
  private double share = 1;
  private Predicate<Tile> marked = _ -> false;

  @SuppressWarnings("this-escape") // Only sizes are set.
  public TileMap() {
    setMinSize(0, 0);
    setPrefSize(200, 100);
  }

  /** Shows tiles in this share of the room, so that two maps can have one scale. */
  public final void show(List<Tile> newTiles, ChunkColours ofChunks, double shareOfRoom) {
    colours = ofChunks;
    tiles = newTiles;
    placed.clear();
    share = shareOfRoom;
    setAccessibleText(
        tiles.stream()
            .map(tile -> tile.name() + " " + Units.bytes(tile.bytes()))
            .collect(Collectors.joining(". ")));
    repaint();
  }

  /** Outlines the tiles that pass a test. */
  public final void mark(Predicate<Tile> test) {
    marked = test;
    repaint();
  }

  /** Sets what a click on a tile does. */
  public final void onPick(Consumer<Tile> action) {
    setOnMouseClicked(
        click -> placedAt(click.getX(), click.getY()).map(Placed::tile).ifPresent(action));
  }

  @Override
  protected void paint(GraphicsContext g, double width, double height) {
    placed.clear();
    List<Box> boxes = new Box(0, 0, width, height).scaled(share).divide(tiles);
    for (int i = 0; i < tiles.size(); i++) {
      Tile tile = tiles.get(i);
      Box box = snapped(boxes.get(i), 3);
      Box body = paintHeading(g, tile.name(), tile, box, BOLD);
      if (tile.parts().isEmpty()) {
        placed.add(new Placed(tile, box, body, tile));
      }
      List<Box> inner = body.divide(tile.parts());
      for (int part = 0; part < inner.size(); part++) {
        Tile member = tile.parts().get(part);
        Box room = snapped(inner.get(part), 2);
        placed.add(
            new Placed(
                member,
                room,
                paintHeading(g, variantName(tile, member), member, room, SMALL),
                tile));
      }
    }
    placed.forEach(each -> paintBody(g, each.tile, each.body));
    placed.stream().filter(each -> marked.test(each.tile)).forEach(each -> outline(g, each.body));
  }

  /** Whether a tile is drawn as its chunks, or else as its causes. */
  protected boolean showsCells(TileGrid grid) {
    return grid.showsEveryChunk();
  }

  protected void paintCells(GraphicsContext g, Tile tile, TileGrid grid) {
    int cell = 0;
    for (ArchetypeInfo archetype : tile.archetypes()) {
      for (int chunk = 0; chunk < archetype.chunks(); chunk++) {
        colours.paint(g, this::color, archetype, chunk, grid.boxOf(cell++));
      }
    }
  }

  protected void paintSpilled(GraphicsContext g, Tile tile, Box room) {
    paintCauses(g, spilledOf(tile), room);
  }

  /** What a tile has outside its chunks. Where sizes are unknown, so is the cause of that. */
  static Ledger spilledOf(Tile tile) {
    long all = tile.bytes() - tile.totals().allocatedBytes();
    long data = tile.ledger().bytes(Cause.SPILLED_DATA);
    long spare = tile.ledger().bytes(Cause.SPARE_CAPACITY);
    return Ledger.of(
        cause ->
            switch (cause) {
              case SPILLED_DATA -> data;
              case SPARE_CAPACITY -> spare;
              case UNKNOWN -> all - data - spare;
              default -> 0;
            });
  }

  /** The chunks take the top of a tile, and its spilled buffers the rest. */
  protected static TileGrid gridOf(Tile tile, Box body) {
    double share = (double) tile.totals().allocatedBytes() / (double) tile.bytes();
    Box room =
        new Box(body.x(), body.y(), body.width(), Math.max(1, Math.rint(body.height() * share)));
    return TileGrid.of(room, Math.clamp(tile.totals().chunks(), 1, Integer.MAX_VALUE));
  }

  private void paintBody(GraphicsContext g, Tile tile, Box body) {
    TileGrid grid = gridOf(tile, body);
    if (tile.archetypes().isEmpty() || !showsCells(grid)) {
      paintCauses(g, tile.ledger(), body);
      return;
    }
    paintCells(g, tile, grid);
    Box spilled = body.below(grid.room().height() + 1);
    if (spilled.height() > 0) {
      paintSpilled(g, tile, spilled);
    }
  }

  private void paintCauses(GraphicsContext g, Ledger ledger, Box box) {
    long below = 0;
    double bottom = box.bottom();
    for (Cause cause : Cause.ALL) {
      below += ledger.bytes(cause);
      double top =
          Math.rint(box.bottom() - box.height() * (double) below / (double) ledger.total());
      if (top < bottom) {
        g.setFill(color(Ink.of(cause), cause.group() == Cause.Group.FIXABLE ? Ink.PALE : 1));
        g.fillRect(box.x(), top, box.width(), bottom - top);
        if (bottom - top >= MIN_LABELLED_HEIGHT
            && widthOf(cause.label(), SMALL) + 12 < box.width()) {
          g.setFont(SMALL);
          Ink ink = cause.group() == Cause.Group.FIXABLE ? Ink.TEXT : inkOn(color(Ink.of(cause)));
          write(
              g,
              cause.label(),
              box.x() + box.width() / 2,
              (top + bottom) / 2,
              TextAlignment.CENTER,
              ink);
        }
        bottom = top;
      }
    }
  }

  @Override
  protected String describe(double x, double y) {
    return placedAt(x, y).map(each -> each.tile.describe()).orElse("");
  }

  /** The tiles as last drawn. */
  protected final List<Placed> placed() {
    return placed;
  }

  protected final Optional<Placed> placedAt(double x, double y) {
    return placed.stream().filter(each -> each.box.contains(x, y)).findFirst();
  }

  /** Writes a tile's name and size if there is room, and returns the room that is left. */
  private Box paintHeading(GraphicsContext g, String name, Tile tile, Box box, Font font) {
    if (box.width() < MIN_HEADED_WIDTH || box.height() < MIN_HEADED_HEIGHT) {
      return box;
    }
    double middle = box.y() + HEADING / 2 - 1;
    String shown = shortened(name, font, box.width() - 4);
    g.setFont(font);
    write(g, shown, box.x(), middle, TextAlignment.LEFT, Ink.TEXT);
    double end = box.x() + widthOf(shown, font) + 6;
    String size = Units.bytes(tile.bytes());
    if (end + widthOf(size, SMALL) + 4 < box.right()) {
      g.setFont(SMALL);
      write(g, size, end, middle, TextAlignment.LEFT, Ink.MUTED);
    }
    return box.below(HEADING);
  }

  /** Under its family's heading, a variant goes by its tags alone. */
  private static String variantName(Tile family, Tile member) {
    return member.name().equals(family.name())
        ? "No further tag"
        : member.name().replace(family.name() + ArchetypeNames.SEPARATOR, "+ ");
  }

  /** On whole pixels, with a gap to the right and below that thin tiles do without. */
  private static Box snapped(Box box, double gap) {
    double left = Math.rint(box.x());
    double top = Math.rint(box.y());
    double width = Math.rint(box.right()) - left;
    double height = Math.rint(box.bottom()) - top;
    return new Box(
        left,
        top,
        Math.max(1, width - (width > 4 * gap ? gap : 1)),
        Math.max(1, height - (height > 4 * gap ? gap : 1)));
  }
}

package dev.chunkscope.ui.controls;

import dev.chunkscope.analysis.ledger.Cause;
import dev.chunkscope.analysis.ledger.Ledger;
import dev.chunkscope.analysis.ledger.WorldLedger;
import dev.chunkscope.analysis.treemap.Box;
import dev.chunkscope.census.ArchetypeInfo;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.paint.Color;

/** How a chunk's cell is coloured. It fills from the bottom, as far as its chunk does. */
@FunctionalInterface
public interface ChunkColours {
  /**
   * One band of a cell.
   *
   * @param share its part of the cell's height
   * @param free whether it stands for empty room, and is drawn paler
   */
  record Layer(Ink ink, double share, boolean free) {}

  /** The bands of one chunk, from the bottom up. */
  List<Layer> of(ArchetypeInfo archetype, int chunk);

  /** A chunk's taken slots, and its free ones, are divided as those of its whole archetype are. */
  static ChunkColours byCause(WorldLedger ledgers) {
    List<Cause> ofTakenSlots =
        List.of(Cause.DATA, Cause.IDLE_INLINE, Cause.ENTITY_CAP, Cause.PADDING, Cause.UNKNOWN);
    List<Cause> ofFreeSlots =
        List.of(
            Cause.SHARED_SPLIT, Cause.HOLES, Cause.TAG_VARIANTS, Cause.PREFABS, Cause.LAST_CHUNK);
    return (archetype, chunk) -> {
      List<Layer> layers = new ArrayList<>();
      double fill = fillOf(archetype, chunk);
      Ledger ledger = ledgers.of(archetype);
      divide(fill, ledger, ofTakenSlots, layers);
      divide(1 - fill, ledger, ofFreeSlots, layers);
      return layers;
    };
  }

  /** Draws a chunk in a cell. Its lowest band always shows, since no chunk is empty. */
  default void paint(
      GraphicsContext g,
      Function<Ink, Color> colours,
      ArchetypeInfo archetype,
      int chunk,
      Box cell) {
    double below = 0;
    double bottom = cell.bottom();
    for (Layer layer : of(archetype, chunk)) {
      below += layer.share;
      double top = Math.min(cell.bottom() - 1, Math.rint(cell.bottom() - cell.height() * below));
      if (top < bottom) {
        Color colour = colours.apply(layer.ink);
        g.setFill(layer.free ? colours.apply(Ink.PAPER).interpolate(colour, Ink.PALE) : colour);
        g.fillRect(cell.x(), top, cell.width(), bottom - top);
        bottom = top;
      }
    }
  }

  static double fillOf(ArchetypeInfo archetype, int chunk) {
    int entities = archetype.entitiesIn(chunk);
    return (double) entities / archetype.capacity().orElse(entities);
  }

  private static void divide(double share, Ledger ledger, List<Cause> causes, List<Layer> layers) {
    long sum = 0;
    for (Cause cause : causes) {
      sum += ledger.bytes(cause);
    }
    for (Cause cause : causes) {
      if (ledger.bytes(cause) > 0) {
        layers.add(
            new Layer(
                Ink.of(cause),
                share * (double) ledger.bytes(cause) / (double) sum,
                cause.group() == Cause.Group.FIXABLE));
      }
    }
  }
}

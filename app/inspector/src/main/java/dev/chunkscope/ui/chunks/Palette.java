package dev.chunkscope.ui.chunks;

import dev.chunkscope.analysis.figure.Figure;
import dev.chunkscope.analysis.ledger.Cause;
import dev.chunkscope.analysis.ledger.Ledger;
import dev.chunkscope.analysis.ledger.WorldLedger;
import dev.chunkscope.analysis.treemap.Box;
import dev.chunkscope.census.ArchetypeInfo;
import dev.chunkscope.census.Census;
import dev.chunkscope.census.SharedValue;
import dev.chunkscope.census.Totals;
import dev.chunkscope.text.Units;
import dev.chunkscope.ui.controls.Causes;
import dev.chunkscope.ui.controls.Ink;
import dev.chunkscope.ui.controls.Legend;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.Stream;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.paint.Color;

/**
 * How chunks are coloured, with a legend. A cell fills from the bottom, as far as its chunk does.
 */
record Palette(Colouring colouring, List<Legend.Entry> legend, Layers layers) {
  /**
   * One band of a cell.
   *
   * @param share its part of the cell's height
   * @param free whether it stands for empty room, and is drawn paler
   */
  record Layer(Ink ink, double share, boolean free) {}

  /** The bands of one chunk, from the bottom up. */
  @FunctionalInterface
  interface Layers {
    List<Layer> of(ArchetypeInfo archetype, int chunk);
  }

  /** The causes of the bytes that go with an entity's slot. */
  private static final List<Cause> OF_TAKEN_SLOTS =
      List.of(Cause.DATA, Cause.IDLE_INLINE, Cause.ENTITY_CAP, Cause.PADDING, Cause.UNKNOWN);

  private static final List<Cause> OF_FREE_SLOTS =
      List.of(Cause.SHARED_SPLIT, Cause.HOLES, Cause.TAG_VARIANTS, Cause.PREFABS, Cause.LAST_CHUNK);

  /** A chunk's taken slots, and its free ones, are divided as those of its whole archetype are. */
  static Palette byCause(WorldLedger ledgers, Ledger shown) {
    return new Palette(
        Colouring.CAUSE,
        Causes.legend(shown),
        (archetype, chunk) -> {
          List<Layer> layers = new ArrayList<>();
          double fill = fillOf(archetype, chunk);
          divide(fill, ledgers.of(archetype), OF_TAKEN_SLOTS, layers);
          divide(1 - fill, ledgers.of(archetype), OF_FREE_SLOTS, layers);
          return layers;
        });
  }

  static Palette byFill(Totals totals) {
    List<Legend.Entry> legend = new ArrayList<>();
    legend.add(new Legend.Entry(Ink.DATA, "Slots that hold an entity", Figure.FILL.definition()));
    legend.add(new Legend.Entry(Ink.TRACK, "Free slots", Figure.UNUSED_SLOTS.definition()));
    if (totals.unusedSlots().isEmpty()) {
      legend.add(new Legend.Entry(Ink.UNKNOWN, "Capacity unknown", "The source lacks sizes."));
    }
    return new Palette(
        Colouring.FILL,
        legend,
        (archetype, chunk) -> {
          double fill = fillOf(archetype, chunk);
          Ink ink = archetype.capacity().isPresent() ? Ink.DATA : Ink.UNKNOWN;
          return List.of(new Layer(ink, fill, false), new Layer(Ink.TRACK, 1 - fill, false));
        });
  }

  static Palette bySpills() {
    return plain(
        Colouring.SPILLS,
        List.of(
            new Legend.Entry(Ink.SPILLED_DATA, "Has spilled buffers", Figure.SPILLED.definition()),
            new Legend.Entry(Ink.TRACK, "Has none", "All its buffers, if any, are inline.")),
        (archetype, chunk) -> archetype.spillsIn(chunk) > 0 ? Ink.SPILLED_DATA : Ink.TRACK);
  }

  static Palette byValue(Census census, String typeName) {
    List<SharedValue> values =
        census.sharedValues().stream()
            .filter(value -> value.type().name().equals(typeName))
            .toList();
    Map<Integer, Ink> inks = new HashMap<>();
    values.forEach(value -> inks.put(value.id(), Ink.series(inks.size())));
    List<Legend.Entry> legend = new ArrayList<>();
    if (values.size() <= Ink.SERIES) {
      values.forEach(
          it -> legend.add(new Legend.Entry(Ink.series(legend.size()), it.text(), it.text())));
    } else {
      String label = Units.count(values.size(), "value") + ", so the colours repeat";
      legend.add(new Legend.Entry(Ink.SERIES_0, label, "Point at a chunk for its value."));
    }
    legend.add(new Legend.Entry(Ink.TRACK, "No value", "Its archetype lacks the type."));
    return plain(
        Colouring.SHARED_VALUE,
        legend,
        (archetype, chunk) ->
            ChunkMapModel.valueIds(archetype, chunk).stream()
                .flatMap(id -> Stream.ofNullable(inks.get(id)))
                .findFirst()
                .orElse(Ink.TRACK));
  }

  /** Draws a chunk in a cell. Its lowest band always shows, since no chunk is empty. */
  void paint(
      GraphicsContext g,
      Function<Ink, Color> colours,
      ArchetypeInfo archetype,
      int chunk,
      Box cell) {
    double below = 0;
    double bottom = cell.bottom();
    for (Layer layer : layers.of(archetype, chunk)) {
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

  private static Palette plain(
      Colouring colouring,
      List<Legend.Entry> legend,
      BiFunction<ArchetypeInfo, Integer, Ink> inks) {
    return new Palette(
        colouring,
        legend,
        (archetype, chunk) -> {
          Ink ink = inks.apply(archetype, chunk);
          double fill = fillOf(archetype, chunk);
          return List.of(new Layer(ink, fill, false), new Layer(ink, 1 - fill, true));
        });
  }

  private static double fillOf(ArchetypeInfo archetype, int chunk) {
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

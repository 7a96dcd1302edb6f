package dev.chunkscope.ui.chunks;

import dev.chunkscope.analysis.figure.Figure;
import dev.chunkscope.analysis.ledger.Ledger;
import dev.chunkscope.analysis.ledger.WorldLedger;
import dev.chunkscope.census.ArchetypeInfo;
import dev.chunkscope.census.Census;
import dev.chunkscope.census.SharedValue;
import dev.chunkscope.census.Totals;
import dev.chunkscope.text.Units;
import dev.chunkscope.ui.controls.Causes;
import dev.chunkscope.ui.controls.ChunkColours;
import dev.chunkscope.ui.controls.ChunkColours.Layer;
import dev.chunkscope.ui.controls.Ink;
import dev.chunkscope.ui.controls.Legend;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.stream.Stream;

/** How chunks are coloured, with a legend. */
record Palette(Colouring colouring, List<Legend.Entry> legend, ChunkColours colours) {
  static Palette byCause(WorldLedger ledgers, Ledger shown) {
    return new Palette(Colouring.CAUSE, Causes.legend(shown), ChunkColours.byCause(ledgers));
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
          double fill = ChunkColours.fillOf(archetype, chunk);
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

  private static Palette plain(
      Colouring colouring,
      List<Legend.Entry> legend,
      BiFunction<ArchetypeInfo, Integer, Ink> inks) {
    return new Palette(
        colouring,
        legend,
        (archetype, chunk) -> {
          Ink ink = inks.apply(archetype, chunk);
          double fill = ChunkColours.fillOf(archetype, chunk);
          return List.of(new Layer(ink, fill, false), new Layer(ink, 1 - fill, true));
        });
  }
}

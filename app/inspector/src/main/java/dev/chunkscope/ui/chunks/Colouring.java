package dev.chunkscope.ui.chunks;

import dev.chunkscope.analysis.figure.Figure;
import dev.chunkscope.census.ArchetypeInfo;
import dev.chunkscope.census.SharedValue;
import dev.chunkscope.text.Units;
import dev.chunkscope.ui.controls.Ink;
import dev.chunkscope.ui.controls.Legend;
import dev.chunkscope.ui.state.AnalysedCensus;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** What the colour of a cell says. The height of its solid part always says how full it is. */
sealed interface Colouring {
  /** Colours, with their legend. */
  record Palette(List<Legend.Entry> legend, Inks inks) {}

  @FunctionalInterface
  interface Inks {
    Ink of(ArchetypeInfo archetype, int chunk);
  }

  Palette paletteFor(AnalysedCensus analysed);

  record ByFill() implements Colouring {
    @Override
    public Palette paletteFor(AnalysedCensus analysed) {
      List<Legend.Entry> legend = new ArrayList<>();
      legend.add(new Legend.Entry(Ink.SHARED_SPLIT, "Under 25% full", Figure.FILL.definition()));
      legend.add(new Legend.Entry(Ink.SPARE_CAPACITY, "25% to 75%", Figure.FILL.definition()));
      legend.add(new Legend.Entry(Ink.DATA, "Over 75%", Figure.FILL.definition()));
      if (analysed.totals().unusedSlots().isEmpty()) {
        legend.add(new Legend.Entry(Ink.UNKNOWN, "Capacity unknown", "The source lacks sizes."));
      }
      return new Palette(
          legend,
          (archetype, chunk) -> {
            int capacity = archetype.capacity().orElse(0);
            int quarters = 4 * archetype.entitiesIn(chunk);
            if (capacity == 0) {
              return Ink.UNKNOWN;
            }
            return quarters < capacity
                ? Ink.SHARED_SPLIT
                : quarters > 3 * capacity ? Ink.DATA : Ink.SPARE_CAPACITY;
          });
    }
  }

  record BySpills() implements Colouring {
    @Override
    public Palette paletteFor(AnalysedCensus analysed) {
      return new Palette(
          List.of(
              new Legend.Entry(
                  Ink.SPILLED_DATA, "Has spilled buffers (dotted)", Figure.SPILLED.definition()),
              new Legend.Entry(Ink.UNKNOWN, "Has none", "All its buffers, if any, are inline.")),
          (archetype, chunk) -> archetype.spillsIn(chunk) > 0 ? Ink.SPILLED_DATA : Ink.UNKNOWN);
    }
  }

  record ByValueOf(String typeName) implements Colouring {
    @Override
    public Palette paletteFor(AnalysedCensus analysed) {
      List<SharedValue> values =
          analysed.census().sharedValues().stream()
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
      legend.add(new Legend.Entry(Ink.UNKNOWN, "No value", "Its archetype lacks the type."));
      return new Palette(
          legend,
          (archetype, chunk) -> {
            for (Integer id : Atlas.valueIds(archetype, chunk)) {
              Ink ink = inks.get(id);
              if (ink != null) {
                return ink;
              }
            }
            return Ink.UNKNOWN;
          });
    }
  }
}

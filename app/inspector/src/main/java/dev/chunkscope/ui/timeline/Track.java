package dev.chunkscope.ui.timeline;

import dev.chunkscope.ui.controls.Ink;
import java.util.List;
import java.util.StringJoiner;
import java.util.function.IntToLongFunction;
import java.util.function.LongFunction;

/**
 * One chart of the timeline: bands stacked on each other, with a value for each column.
 *
 * @param now its figure in the frame that the window shows
 * @param weight its height, beside that of the other charts
 * @param ceiling the value at its top edge; a rare spike may go beyond it
 */
record Track(
    String title,
    String definition,
    String now,
    int weight,
    long ceiling,
    List<Band> bands,
    LongFunction<String> format) {

  record Band(String name, Ink ink, IntToLongFunction values) {}

  long sumAt(int column) {
    return bands.stream().mapToLong(band -> band.values.applyAsLong(column)).sum();
  }

  /** Its figure in a column and, top first as they are drawn, those of its bands. */
  String describe(int column) {
    StringJoiner lines = new StringJoiner("\n").add(title + ": " + format.apply(sumAt(column)));
    for (Band band : bands.size() > 1 ? bands.reversed() : List.<Band>of()) {
      long value = band.values.applyAsLong(column);
      if (value > 0) {
        lines.add(band.name + ": " + format.apply(value));
      }
    }
    return lines.toString();
  }
}

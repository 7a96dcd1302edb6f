package dev.chunkscope.report;

import dev.chunkscope.analysis.whatif.Prediction;
import dev.chunkscope.census.BytePart;
import dev.chunkscope.census.Totals;
import dev.chunkscope.report.page.Bars;
import dev.chunkscope.text.Units;
import java.util.ArrayList;
import java.util.List;

/** The bar that splits a world's bytes by cause, with its heap buffers at the end. */
final class ByteBars {
  private ByteBars() {}

  static Bars of(Totals totals) {
    return new Bars(List.of(bar("", totals, Prediction.footprint(totals))));
  }

  /** Two bars on one scale. */
  static Bars of(String firstLabel, Totals first, String secondLabel, Totals second) {
    long scale = Math.max(Prediction.footprint(first), Prediction.footprint(second));
    return new Bars(List.of(bar(firstLabel, first, scale), bar(secondLabel, second, scale)));
  }

  /** Allocated bytes, and heap bytes if there are any. */
  static String sizeOf(Totals totals) {
    long heap = totals.heapBufferBytes();
    return Units.bytes(totals.allocatedBytes())
        + (heap == 0 ? "" : " + " + Units.bytes(heap) + " heap");
  }

  private static Bars.Bar bar(String label, Totals totals, long scale) {
    List<Bars.Part> parts = new ArrayList<>();
    for (BytePart part : BytePart.values()) {
      long bytes = totals.bytesOf(part);
      parts.add(
          switch (part) {
            case USED -> part("Used", "used", "█", bytes, scale);
            case SHARED_SPLIT -> part("Split by shared values", "split", "▒", bytes, scale);
            case HOLES -> part("Holes", "holes", "░", bytes, scale);
            case SLACK -> part("Last-chunk slack", "slack", "-", bytes, scale);
            case OVERHEAD -> part("Overhead", "overhead", "·", bytes, scale);
            case UNKNOWN -> part("Unknown", "unknown", "?", bytes, scale);
          });
    }
    parts.add(part("Heap buffers", "heap", "+", totals.heapBufferBytes(), scale));
    return new Bars.Bar(label, sizeOf(totals), parts);
  }

  private static Bars.Part part(String label, String style, String glyph, long bytes, long scale) {
    return new Bars.Part(
        label, style, glyph, Units.bytes(bytes), (double) bytes / Math.max(1, scale));
  }
}

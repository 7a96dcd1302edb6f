package dev.chunkscope.ui.controls;

import dev.chunkscope.analysis.figure.Formats;
import dev.chunkscope.census.BytePart;
import dev.chunkscope.census.Totals;
import dev.chunkscope.text.Units;
import java.util.ArrayList;
import java.util.List;
import javafx.scene.layout.VBox;

/** Allocated bytes, split by cause into parts that add up, with a legend of their sizes. */
public final class ByteBar extends VBox {
  private final StackedBar bar;
  private final Legend legend = new Legend();

  public ByteBar(double barHeight) {
    bar = new StackedBar(barHeight);
    getStyleClass().add("byte-bar");
    getChildren().addAll(bar, legend);
  }

  public void show(Totals totals) {
    show(totals, totals.allocatedBytes());
  }

  /** Draws the bar on a scale where the full width is {@code scale} bytes. */
  public void show(Totals totals, long scale) {
    List<StackedBar.Part> parts = new ArrayList<>();
    List<Legend.Entry> entries = new ArrayList<>();
    for (BytePart part : BytePart.values()) {
      long bytes = totals.bytesOf(part);
      if (bytes > 0) {
        Legend.Entry meaning = meaningOf(part);
        String share = Formats.percent((double) bytes / totals.allocatedBytes());
        String sized = meaning.label() + " " + Units.bytes(bytes);
        String description = sized + " (" + share + ")\n" + meaning.definition();
        String label = meaning.label() + " " + share;
        parts.add(
            new StackedBar.Part(label, bytes, meaning.ink(), part != BytePart.USED, description));
        entries.add(new Legend.Entry(meaning.ink(), sized, description));
      }
    }
    bar.show(parts, scale);
    legend.show(entries);
  }

  private static Legend.Entry meaningOf(BytePart part) {
    return switch (part) {
      case USED -> new Legend.Entry(Ink.DATA, "Used", "Entities × entity bytes.");
      case SHARED_SPLIT ->
          new Legend.Entry(
              Ink.SHARED_SPLIT,
              "Split by shared values",
              "Whole chunks that exist because entities with different shared values cannot mix.");
      case HOLES ->
          new Legend.Entry(Ink.HOLES, "Holes", "Whole chunks that compacting would free.");
      case SLACK ->
          new Legend.Entry(
              Ink.SPARE_CAPACITY,
              "Last-chunk slack",
              "The free slots that would remain in each archetype's last chunk.");
      case OVERHEAD ->
          new Legend.Entry(
              Ink.PADDING,
              "Overhead",
              "Headers, padding and bytes that no slot can use, in the chunks that would remain.");
      case UNKNOWN ->
          new Legend.Entry(
              Ink.UNKNOWN, "Unknown", "Chunks of archetypes whose sizes the source does not give.");
    };
  }
}

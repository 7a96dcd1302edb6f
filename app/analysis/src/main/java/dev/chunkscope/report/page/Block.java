package dev.chunkscope.report.page;

import java.util.List;

/** One piece of a page. All text in it is plain, and the writers escape it. */
public sealed interface Block
    permits Table,
        Bars,
        Block.Title,
        Block.Heading,
        Block.Paragraph,
        Block.Tiles,
        Block.Card,
        Block.Chart,
        Block.Patchwork,
        Block.Stacks {

  /** Opens a world's part of the page. */
  record Title(String text, String detail) implements Block {}

  record Heading(String text) implements Block {}

  record Paragraph(String text, Tone tone) implements Block {
    public Paragraph(String text) {
      this(text, Tone.PLAIN);
    }
  }

  /** The headline figures. Text leaves them out, so they repeat what a title or table says. */
  record Tiles(List<Tile> tiles) implements Block {}

  record Tile(String label, String value, String detail, Tone tone) {}

  /** A finding, whose label is its rule, or a step, which has none; and labelled lines under it. */
  record Card(int number, String summary, String label, String price, List<Line> lines)
      implements Block {}

  /** A labelled line. One that is {@code code} is meant to be copied, and is never wrapped. */
  record Line(String label, String text, boolean code) {}

  /** A column chart, which text leaves out. */
  record Chart(String title, String caption, List<Column> columns) implements Block {
    /** A chart of columns whose heights are in any one unit. */
    public static Chart scaled(String title, String caption, List<Column> columns) {
      double highest = Math.max(1, columns.stream().mapToDouble(Column::height).max().orElse(0));
      return new Chart(
          title,
          caption,
          columns.stream()
              .map(it -> new Column(it.label, it.value, it.height / highest, it.tone))
              .toList());
    }
  }

  /** One column of a chart, whose height is a share of the highest, from 0 to 1. */
  record Column(String label, String value, double height, Tone tone) {
    public double percent() {
      return Bars.percentOf(height);
    }
  }

  /** A treemap, which text leaves out. */
  record Patchwork(List<Patch> patches) implements Block {}

  /** One rectangle of a treemap, filled with its parts. Its place is in percent of the whole. */
  record Patch(
      String label,
      String figures,
      List<String> tip,
      double left,
      double top,
      double width,
      double height,
      List<Bars.Part> parts) {}

  /**
   * Bars that stand upright side by side, over a scale that runs from one label to another. Text
   * leaves them out.
   */
  record Stacks(String title, String caption, String from, String to, List<Bars.Bar> bars)
      implements Block {}
}

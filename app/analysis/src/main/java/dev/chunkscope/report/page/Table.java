package dev.chunkscope.report.page;

import dev.chunkscope.text.Units;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/** Rows under headers, and a remark under them that may be empty. */
public record Table(List<Header> headers, List<Row> rows, String remark) implements Block {
  /** What stands for the items that a list leaves out. */
  public static String andMore(int omitted) {
    return "And "
        + Units.count(omitted)
        + " more. To list them, raise --rows or use --format json.";
  }

  public record Header(String text, boolean numeric) {}

  public record Row(List<Cell> cells) {}

  /**
   * One cell.
   *
   * @param detail a second, fainter line that only HTML shows; may be empty
   * @param meter a share from 0 to 1 that HTML draws beside the text; negative for none
   * @param swatch the style of a colour that HTML draws before the text; may be empty
   */
  public record Cell(
      String text, boolean numeric, String detail, double meter, String swatch, Tone tone) {
    public static Cell words(String text) {
      return new Cell(text, false, "", -1, "", Tone.PLAIN);
    }

    public static Cell number(String text) {
      return new Cell(text, true, "", -1, "", Tone.PLAIN);
    }

    public Cell withDetail(String more) {
      return new Cell(text, numeric, more, meter, swatch, tone);
    }

    public Cell withMeter(double share) {
      return new Cell(text, numeric, detail, share, swatch, tone);
    }

    public Cell withSwatch(String style) {
      return new Cell(text, numeric, detail, meter, style, tone);
    }

    public Cell withTone(Tone news) {
      return new Cell(text, numeric, detail, meter, swatch, news);
    }

    public boolean metered() {
      return meter >= 0;
    }

    public double percent() {
      return Bars.percentOf(meter);
    }
  }

  /** Builds a table column by column, from a list of items. */
  public static final class Of<T> {
    private final List<T> shown;
    private final int omitted;
    private final List<Header> headers = new ArrayList<>();
    private final List<Function<T, Cell>> columns = new ArrayList<>();

    /** Keeps the first {@code maxRows} items, and remarks on the rest. */
    public Of(List<T> items, int maxRows) {
      shown = items.subList(0, Math.min(maxRows, items.size()));
      omitted = items.size() - shown.size();
    }

    public Of<T> words(String header, Function<T, String> text) {
      return cells(header, item -> Cell.words(text.apply(item)));
    }

    public Of<T> numbers(String header, Function<T, String> text) {
      return cells(header, item -> Cell.number(text.apply(item)));
    }

    /** Adds a column, which is aligned as its first cell is. */
    public Of<T> cells(String header, Function<T, Cell> cell) {
      headers.add(new Header(header, !shown.isEmpty() && cell.apply(shown.getFirst()).numeric()));
      columns.add(cell);
      return this;
    }

    public Table build() {
      List<Row> rows =
          shown.stream()
              .map(item -> new Row(columns.stream().map(cell -> cell.apply(item)).toList()))
              .toList();
      String remark = omitted == 0 ? "" : andMore(omitted);
      return new Table(List.copyOf(headers), rows, remark);
    }
  }
}

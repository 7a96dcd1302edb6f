package dev.chunkscope.benchmarks.harness;

import dev.chunkscope.text.Units;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A Markdown table, ready for the performance page. */
public final class Table {
  private final StringBuilder text = new StringBuilder();

  public Table(String title, String... headings) {
    text.append("\n### ").append(title).append("\n\n");
    row((Object[]) headings);
    text.append("| --- |").append(" ---: |".repeat(headings.length - 1)).append('\n');
  }

  /** Numbers get about three significant digits; NaN, for what was not measured, a dash. */
  public void row(Object... cells) {
    text.append(Stream.of(cells).map(Table::cell).collect(Collectors.joining(" | ", "| ", " |\n")));
  }

  private static String cell(Object value) {
    if (value instanceof Cost cost) {
      long garbage = Math.round(cost.garbageBytes());
      return cell(cost.nanos()) + (garbage > 0 ? " (" + garbage + " B)" : "");
    }
    if (!(value instanceof Double number)) {
      return value instanceof Integer count ? Units.count(count) : value.toString();
    }
    String pattern = number >= 100 ? "%,.0f" : number >= 10 ? "%.1f" : "%.2f";
    return number.isNaN() ? "–" : String.format(Locale.ROOT, pattern, number);
  }

  @Override
  public String toString() {
    return text.toString();
  }
}

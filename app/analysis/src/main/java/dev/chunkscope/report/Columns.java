package dev.chunkscope.report;

import de.siegmar.fastcsv.writer.CsvWriter;
import dev.chunkscope.analysis.figure.Figure;
import dev.chunkscope.analysis.figure.Formats;
import dev.chunkscope.analysis.ledger.Cause;
import dev.chunkscope.analysis.ledger.Ledger;
import dev.chunkscope.census.Totals;
import dev.chunkscope.report.page.TextPage;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;

/** The named values of one kind of row, from which both its JSON and its CSV are written. */
final class Columns<T> {
  /** A spreadsheet would run a cell that starts with one of these. */
  private static final String FORMULA_STARTS = "=+-@\t\r";

  private final Map<String, Function<T, Object>> values = new LinkedHashMap<>();

  Columns<T> add(String key, Function<T, Object> value) {
    values.put(key, value);
    return this;
  }

  /** Adds figures under their own keys. */
  Columns<T> figures(Function<T, Totals> totals, List<Figure> figures) {
    figures.forEach(figure -> add(figure.key(), row -> figure.of(totals.apply(row))));
    return this;
  }

  /** Adds every cause under its own key. */
  Columns<T> causes(Function<T, Ledger> ledger) {
    Cause.ALL.forEach(cause -> add(cause.key(), row -> ledger.apply(row).bytes(cause)));
    return this;
  }

  /** Adds all the columns of something that a row has. */
  <P> Columns<T> addAll(UnaryOperator<String> rename, Function<T, P> part, Columns<P> columns) {
    columns.values.forEach((key, value) -> add(rename.apply(key), value.compose(part)));
    return this;
  }

  Json json(T row) {
    Json json = new Json();
    values.forEach((key, value) -> json.put(key, value.apply(row)));
    return json;
  }

  void writeCsv(List<T> rows, PrintWriter out) {
    CsvWriter csv = CsvWriter.builder().build(out);
    csv.writeRecord(values.keySet());
    for (T row : rows) {
      csv.writeRecord(values.values().stream().map(value -> cell(value.apply(row))).toList());
    }
    try {
      csv.flush();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static String cell(Object value) {
    return switch (value) {
      case String text ->
          TextPage.printable(
              !text.isEmpty() && FORMULA_STARTS.indexOf(text.charAt(0)) >= 0 ? "'" + text : text);
      case List<?> list ->
          cell(list.stream().map(String::valueOf).collect(Collectors.joining("; ")));
      case OptionalInt number -> cell(Formats.widen(number));
      case OptionalLong number -> number.isPresent() ? Long.toString(number.getAsLong()) : "";
      default -> value.toString();
    };
  }
}

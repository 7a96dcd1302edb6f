package dev.chunkscope.report;

import java.io.PrintWriter;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import tools.jackson.core.StreamWriteFeature;
import tools.jackson.core.util.DefaultIndenter;
import tools.jackson.core.util.DefaultPrettyPrinter;
import tools.jackson.core.util.Separators;
import tools.jackson.databind.json.JsonMapper;

/** A JSON object whose keys keep their order. An empty optional is written as {@code null}. */
final class Json {
  private static final int VERSION = 1;

  private final Map<String, Object> members = new LinkedHashMap<>();

  /** The object at the top of a report. */
  static Json document() {
    return new Json().put("format", VERSION);
  }

  /** Adds a number, a boolean, a text, or an optional or a list of those. */
  Json put(String key, Object value) {
    members.put(key, value);
    return this;
  }

  Json object(String key, Json value) {
    return put(key, value.members);
  }

  /** Adds an array, whose objects are made only as they are written: there can be very many. */
  <T> Json array(String key, List<T> items, Function<T, Json> writer) {
    return put(key, items.stream().map(item -> writer.apply(item).members));
  }

  void write(PrintWriter out) {
    Separators separators =
        Separators.createDefaultInstance()
            .withObjectNameValueSpacing(Separators.Spacing.AFTER)
            .withArrayEmptySeparator("");
    DefaultIndenter lines = new DefaultIndenter("  ", "\n");
    JsonMapper.builder()
        .disable(StreamWriteFeature.AUTO_CLOSE_TARGET)
        .build()
        .writer()
        .with(
            new DefaultPrettyPrinter(separators).withObjectIndenter(lines).withArrayIndenter(lines))
        .writeValue(out, members);
    out.print('\n');
  }
}

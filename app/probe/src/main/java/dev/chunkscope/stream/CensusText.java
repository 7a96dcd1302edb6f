package dev.chunkscope.stream;

import dev.chunkscope.capture.CaptureWriter;
import dev.chunkscope.census.Census;
import dev.chunkscope.text.Units;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;

/**
 * A census as a capture spells it, with its long lists cut into entries, so that it can be sent as
 * what changed since the one before. It knows no more of the capture format than those lists.
 *
 * @param properties the others, each as {@code "key":value}
 */
record CensusText(List<String> properties, Map<String, List<String>> lists) {
  static final CensusText NONE = new CensusText(List.of(), Map.of());

  private static final List<String> LISTS = List.of("types", "sharedValues", "archetypes");

  static CensusText of(Census census) throws BadStreamException {
    return NONE.readNext(JsonObject.render(out -> new CaptureWriter(census, out).write()));
  }

  /** Reads the census that follows this one. */
  CensusText readNext(String json) throws BadStreamException {
    try (JsonParser in = JsonObject.parser(json)) {
      in.nextToken();
      return readNext(in, json);
    }
  }

  private CensusText readNext(JsonParser in, String json) throws BadStreamException {
    List<String> others = new ArrayList<>();
    Map<String, List<String>> entries = new LinkedHashMap<>();
    for (in.nextToken(); in.currentToken() == JsonToken.PROPERTY_NAME; ) {
      String key = in.currentName();
      int start = offset(in);
      if (in.nextToken() == JsonToken.START_ARRAY && LISTS.contains(key)) {
        entries.put(key, readList(in, json, key));
        in.nextToken();
      } else {
        in.skipChildren().nextToken();
        String text = json.substring(start, offset(in)).strip();
        others.add(text.endsWith(",") ? text.substring(0, text.length() - 1) : text);
      }
    }
    return new CensusText(others, entries);
  }

  private List<String> readList(JsonParser in, String json, String key) throws BadStreamException {
    List<String> before = lists.getOrDefault(key, List.of());
    List<String> entries = new ArrayList<>();
    long length = 0;
    while (in.nextToken() != JsonToken.END_ARRAY) {
      List<String> more;
      if (in.currentToken() == JsonToken.START_OBJECT) {
        int start = offset(in);
        more = List.of(json.substring(start, offset(in.skipChildren()) + 1));
      } else {
        boolean pair = in.currentToken() == JsonToken.START_ARRAY;
        int from = in.nextIntValue(-1);
        int count = in.nextIntValue(-1);
        if (!pair
            || from < 0
            || count < 0
            || count > before.size() - from
            || in.nextToken() != JsonToken.END_ARRAY) {
          throw new BadStreamException("a census repeats " + key + " that the one before lacks");
        }
        more = before.subList(from, from + count);
      }
      length += more.stream().mapToLong(String::length).sum();
      if (length > Lines.MAX_FROM_GAME) {
        throw new BadStreamException("a census is over " + Units.bytes(Lines.MAX_FROM_GAME));
      }
      entries.addAll(more);
    }
    return entries;
  }

  /** The whole census, as an entry of a capture's worlds. */
  String whole() {
    return since(NONE);
  }

  /** The census, with each run of entries that an earlier one has as {@code [from,count]}. */
  String since(CensusText earlier) {
    StringJoiner object = new StringJoiner(",", "{", "}");
    properties.forEach(object::add);
    lists.forEach(
        (key, entries) ->
            object.add(
                '"' + key + "\":" + runs(entries, earlier.lists.getOrDefault(key, List.of()))));
    return object.toString();
  }

  private static String runs(List<String> entries, List<String> before) {
    Map<String, Integer> places = HashMap.newHashMap(before.size());
    before.forEach(entry -> places.put(entry, places.size()));
    StringJoiner list = new StringJoiner(",", "[", "]");
    for (int at = 0; at < entries.size(); ) {
      int from =
          places.isEmpty() ? before.size() : places.getOrDefault(entries.get(at), before.size());
      int count = 0;
      while (at + count < entries.size()
          && from + count < before.size()
          && entries.get(at + count).equals(before.get(from + count))) {
        count++;
      }
      list.add(count == 0 ? entries.get(at) : "[" + from + "," + count + "]");
      at += Math.max(count, 1);
    }
    return list.toString();
  }

  static int offset(JsonParser in) {
    return (int) in.currentTokenLocation().getCharOffset();
  }
}

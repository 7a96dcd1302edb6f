package dev.chunkscope.source.capture;

import dev.chunkscope.capture.CaptureWriter;
import dev.chunkscope.input.InputException;
import dev.chunkscope.input.Quantities;
import dev.chunkscope.input.Suggestions;
import dev.chunkscope.text.Units;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.function.Consumer;
import java.util.function.Function;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;

/**
 * Reads the JSON value under the cursor as what the caller expects there, or says what is wrong.
 * Keys and choices are read in any letter case, numbers may be quoted, and null is as if left out.
 */
final class JsonCursor {
  private final Path file;
  private final JsonParser parser;
  private final Map<String, String> names = new HashMap<>();

  JsonCursor(Path file, JsonParser parser) {
    this.file = file;
    this.parser = parser;
  }

  Place place() {
    return new Place(file, parser.currentTokenLocation().getLineNr());
  }

  /** Calls back with the cursor on each value, and its key as {@code keys} spells it. */
  void object(List<String> keys, Consumer<String> reader) {
    BitSet seen = new BitSet();
    eachKey(
        typed -> {
          int index = 0;
          while (index < keys.size() && !keys.get(index).equalsIgnoreCase(typed)) {
            index++;
          }
          if (index == keys.size()) {
            throw place().error(Suggestions.unknown("key", typed, keys));
          }
          if (seen.get(index)) {
            throw twice(typed);
          }
          seen.set(index);
          if (parser.currentToken() != JsonToken.VALUE_NULL) {
            reader.accept(keys.get(index));
          }
        });
  }

  /** An object whose keys are the user's own names. */
  <T> Map<String, T> map(Function<JsonCursor, T> reader) {
    Map<String, T> entries = new LinkedHashMap<>();
    eachKey(
        key -> {
          if (entries.put(key, reader.apply(this)) != null) {
            throw twice(key);
          }
        });
    return entries;
  }

  private void eachKey(Consumer<String> reader) {
    expect(parser.currentToken() == JsonToken.START_OBJECT, "an object in { }");
    for (String key = parser.nextName(); key != null; key = parser.nextName()) {
      parser.nextToken();
      reader.accept(key);
    }
  }

  private InputException twice(String key) {
    return place().error(Suggestions.quoted(key) + " is given twice.");
  }

  <T> List<T> list(Function<JsonCursor, T> reader) {
    expect(parser.currentToken() == JsonToken.START_ARRAY, "a list in [ ]");
    List<T> items = new ArrayList<>();
    while (parser.nextToken() != JsonToken.END_ARRAY) {
      items.add(reader.apply(this));
    }
    return List.copyOf(items);
  }

  String text() {
    expect(
        parser.currentToken().isScalarValue() && parser.currentToken() != JsonToken.VALUE_NULL,
        "text");
    return parser.getString();
  }

  /** Text that recurs thousands of times, and is kept only once. */
  String name() {
    return names.computeIfAbsent(text(), Function.identity());
  }

  long whole(long least, long most) {
    boolean plain =
        parser.currentToken() == JsonToken.VALUE_NUMBER_INT
            && parser.getNumberType() == JsonParser.NumberType.INT;
    OptionalLong number =
        plain ? OptionalLong.of(parser.getIntValue()) : Quantities.whole(parser.getString());
    if (number.isEmpty() || number.getAsLong() < least || number.getAsLong() > most) {
      throw unexpected("a whole number from " + Units.count(least) + " to " + Units.count(most));
    }
    return number.getAsLong();
  }

  int integer(int least, int most) {
    return (int) whole(least, most);
  }

  /** A count, an index or an id. */
  int natural() {
    return integer(0, Integer.MAX_VALUE);
  }

  /** A count or a number of bytes. The limit keeps sums of them within a {@code long}. */
  long amount() {
    return whole(0, Limits.MAX_AMOUNT);
  }

  boolean flag() {
    String text = parser.getString().strip();
    expect(text.equalsIgnoreCase("true") || text.equalsIgnoreCase("false"), "true or false");
    return Boolean.parseBoolean(text);
  }

  <E extends Enum<E>> E choice(Class<E> choices) {
    String typed = text().strip();
    List<E> all = List.of(choices.getEnumConstants());
    return all.stream()
        .filter(choice -> choice.name().equalsIgnoreCase(typed))
        .findAny()
        .orElseThrow(
            () ->
                place()
                    .error(
                        Suggestions.unknown(
                            parser.currentName(),
                            typed,
                            all.stream().map(CaptureWriter::spelling).toList())));
  }

  private void expect(boolean found, String what) {
    if (!found) {
      throw unexpected(what);
    }
  }

  private InputException unexpected(String what) {
    String key = parser.currentName();
    return place()
        .error(
            "%s must be %s, not %s."
                .formatted(
                    key == null ? "this" : Suggestions.quoted(key),
                    what,
                    Suggestions.quoted(parser.getString())));
  }
}

package dev.chunkscope.stream;

import java.io.StringWriter;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonGenerator;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.ObjectReadContext;
import tools.jackson.core.ObjectWriteContext;
import tools.jackson.core.StreamWriteFeature;
import tools.jackson.core.json.JsonFactory;
import tools.jackson.core.json.JsonWriteFeature;

/** A parsed JSON object, whose getters say what is wrong with a value. Null is as if left out. */
final class JsonObject {
  /** Writes ASCII alone, so that no text of a game's, however broken, is bad UTF-8. */
  static final JsonFactory JSON =
      JsonFactory.builder()
          .rootValueSeparator("")
          .enable(JsonWriteFeature.ESCAPE_NON_ASCII)
          .disable(StreamWriteFeature.AUTO_CLOSE_CONTENT)
          .build();

  /** Small enough that sums of such numbers stay within a {@code long}. */
  static final long MAX_WHOLE = 1L << 48;

  private final Map<String, Object> values = new LinkedHashMap<>();

  static JsonObject parse(String text) throws BadStreamException {
    try (JsonParser in = parser(text)) {
      if (in.nextToken() != JsonToken.START_OBJECT) {
        throw new BadStreamException("a line is not a JSON object");
      }
      JsonObject object = read(in);
      if (in.nextToken() != null) {
        throw new BadStreamException("a line has more than one JSON object");
      }
      return object;
    } catch (JacksonException e) {
      throw notJson();
    }
  }

  static JsonParser parser(String text) {
    return JSON.createParser(ObjectReadContext.empty(), text.toCharArray());
  }

  static BadStreamException notJson() {
    return new BadStreamException("a line is not valid JSON");
  }

  /** The text that a generator is given to write. */
  static String render(Consumer<JsonGenerator> writing) {
    StringWriter text = new StringWriter();
    try (JsonGenerator out = JSON.createGenerator(ObjectWriteContext.empty(), text)) {
      writing.accept(out);
    }
    return text.toString();
  }

  static void writeTexts(String key, List<String> texts, JsonGenerator out) {
    out.writeArrayPropertyStart(key);
    texts.forEach(out::writeString);
    out.writeEndArray();
  }

  private static JsonObject read(JsonParser in) {
    JsonObject object = new JsonObject();
    for (String key = in.nextName(); key != null; key = in.nextName()) {
      if (in.nextToken() != JsonToken.VALUE_NULL) {
        object.values.put(key, value(in));
      }
    }
    return object;
  }

  private static Object value(JsonParser in) {
    return switch (in.currentToken()) {
      case START_OBJECT -> read(in);
      case START_ARRAY -> {
        List<Object> items = new ArrayList<>();
        while (in.nextToken() != JsonToken.END_ARRAY) {
          items.add(value(in));
        }
        yield items;
      }
      case VALUE_NUMBER_INT -> in.getLongValue();
      default -> in.getString();
    };
  }

  /** The key that names a message or a request. */
  String firstKey() {
    return values.keySet().stream().findFirst().orElse("");
  }

  boolean has(String key) {
    return values.containsKey(key);
  }

  JsonObject object(String key) throws BadStreamException {
    return as(JsonObject.class, required(key), key);
  }

  String text(String key) throws BadStreamException {
    return asText(required(key), key);
  }

  String text(String key, String otherwise) throws BadStreamException {
    return has(key) ? text(key) : otherwise;
  }

  boolean flag(String key) throws BadStreamException {
    return Boolean.parseBoolean(text(key, ""));
  }

  long whole(String key) throws BadStreamException {
    return asWhole(required(key), key);
  }

  long whole(String key, long otherwise) throws BadStreamException {
    return has(key) ? whole(key) : otherwise;
  }

  /** A whole number, held to the range of an {@code int}. */
  int natural(String key) throws BadStreamException {
    return (int) Math.min(whole(key), Integer.MAX_VALUE);
  }

  double number(String key) throws BadStreamException {
    return asNumber(required(key), key);
  }

  /** A list, which is empty if it is left out. */
  List<?> list(String key) throws BadStreamException {
    return asList(values.getOrDefault(key, List.of()), key);
  }

  List<String> texts(String key) throws BadStreamException {
    List<String> texts = new ArrayList<>();
    for (Object item : list(key)) {
      texts.add(asText(item, key));
    }
    return List.copyOf(texts);
  }

  List<JsonObject> objects(String key) throws BadStreamException {
    List<JsonObject> objects = new ArrayList<>();
    for (Object item : list(key)) {
      objects.add(as(JsonObject.class, item, key));
    }
    return objects;
  }

  static List<?> asList(Object value, String key) throws BadStreamException {
    return as(List.class, value, key);
  }

  static long asWhole(Object value, String key) throws BadStreamException {
    try {
      long whole = value instanceof Long number ? number : Long.parseLong(asText(value, key));
      if (whole < 0 || whole > MAX_WHOLE) {
        throw wrong(key);
      }
      return whole;
    } catch (NumberFormatException e) {
      throw wrong(key);
    }
  }

  static double asNumber(Object value, String key) throws BadStreamException {
    try {
      return Double.parseDouble(asText(value, key));
    } catch (NumberFormatException e) {
      throw wrong(key);
    }
  }

  static BadStreamException wrong(String key) {
    return new BadStreamException("\"" + key + "\" has a value that it cannot have");
  }

  private static String asText(Object value, String key) throws BadStreamException {
    return value instanceof Long number ? number.toString() : as(String.class, value, key);
  }

  private static <T> T as(Class<T> type, Object value, String key) throws BadStreamException {
    if (!type.isInstance(value)) {
      throw wrong(key);
    }
    return type.cast(value);
  }

  private Object required(String key) throws BadStreamException {
    Object value = values.get(key);
    if (value == null) {
      throw new BadStreamException("\"" + key + "\" is missing");
    }
    return value;
  }
}

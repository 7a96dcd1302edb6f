package dev.chunkscope.stream;

import dev.chunkscope.tooling.Dots;
import dev.chunkscope.tooling.FieldName;
import dev.chunkscope.tooling.NumberField;
import dev.chunkscope.tooling.SearchTerm;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Optional;
import tools.jackson.core.JsonGenerator;

/** The dots of a scene, the request for them, and the fields that it can name, both ways. */
final class Scenes {
  /** What a chunk's list has before its shared values. */
  private static final int CHUNK_ITEMS = 7;

  private Scenes() {}

  static void writeRequest(Dots.Request request, JsonGenerator out) {
    request
        .x()
        .ifPresent(field -> write(field, out.writeObjectPropertyStart("x")).writeEndObject());
    request
        .y()
        .ifPresent(field -> write(field, out.writeObjectPropertyStart("y")).writeEndObject());
    if (request.pinned() >= 0) {
      out.writeNumberProperty("pinned", request.pinned());
    }
    out.writeArrayPropertyStart("search");
    for (SearchTerm term : request.search()) {
      out.writeStartObject();
      switch (term) {
        case SearchTerm.Has(String type) -> out.writeStringProperty("type", type);
        case SearchTerm.Compares(FieldName field, SearchTerm.Comparison how, double number) ->
            write(field, out)
                .writeStringProperty("sign", how.sign())
                .writeNumberProperty("number", number);
      }
      out.writeEndObject();
    }
    out.writeEndArray();
  }

  static Dots.Request readRequest(JsonObject in) throws BadStreamException {
    List<SearchTerm> search = new ArrayList<>();
    for (JsonObject term : in.objects("search")) {
      search.add(
          term.has("field")
              ? new SearchTerm.Compares(
                  fieldOf(term),
                  SearchTerm.Comparison.withSign(term.text("sign"))
                      .orElseThrow(() -> JsonObject.wrong("sign")),
                  term.number("number"))
              : new SearchTerm.Has(term.text("type")));
    }
    return new Dots.Request(
        axisOf(in, "x"), axisOf(in, "y"), search, in.has("pinned") ? in.natural("pinned") : -1);
  }

  static void writeFields(List<NumberField> fields, JsonGenerator out) {
    out.writeArrayPropertyStart("fields");
    for (NumberField field : fields) {
      JsonObject.writeTexts("words", field.words(), write(field.name(), out.writeStartObject()));
      out.writeNumberProperty("entities", field.entities());
      out.writeNumberProperty("spread", field.spread()).writeEndObject();
    }
    out.writeEndArray();
  }

  static List<NumberField> readFields(JsonObject in) throws BadStreamException {
    List<NumberField> fields = new ArrayList<>();
    for (JsonObject field : in.objects("fields")) {
      fields.add(
          new NumberField(
              fieldOf(field),
              field.texts("words"),
              field.whole("entities"),
              field.number("spread")));
    }
    return fields;
  }

  static void write(Dots dots, JsonGenerator out) {
    out.writeNumberProperty("frame", dots.frame()).writeNumberProperty("stride", dots.stride());
    out.writeNumberProperty("matches", dots.matches()).writeNumberProperty("nanos", dots.nanos());
    out.writeArrayPropertyStart("chunks");
    for (Dots.Chunk chunk : dots.chunks()) {
      out.writeStartArray().writeString(chunk.archetypeId());
      out.writeNumber(chunk.index()).writeNumber(chunk.number()).writeNumber(chunk.entities());
      out.writeNumber(chunk.capacity()).writeNumber(chunk.spilled()).writeNumber(chunk.dots());
      chunk.sharedValues().forEach(out::writeNumber);
      out.writeEndArray();
    }
    byte[] packed = new byte[dots.packed().limit()];
    dots.packed().get(0, packed);
    out.writeEndArray().writeStringProperty("dots", Base64.getEncoder().encodeToString(packed));
  }

  static Dots read(JsonObject in) throws BadStreamException {
    List<Dots.Chunk> chunks = new ArrayList<>();
    for (Object chunk : in.list("chunks")) {
      chunks.add(chunkOf(JsonObject.asList(chunk, "chunks")));
    }
    try {
      return new Dots(
          in.whole("frame"),
          Math.max(1, in.natural("stride")),
          in.whole("matches"),
          in.whole("nanos"),
          chunks,
          ByteBuffer.wrap(Base64.getDecoder().decode(in.text("dots"))));
    } catch (IllegalArgumentException e) {
      throw JsonObject.wrong("dots");
    }
  }

  private static Dots.Chunk chunkOf(List<?> items) throws BadStreamException {
    if (items.size() < CHUNK_ITEMS) {
      throw JsonObject.wrong("chunks");
    }
    List<Integer> numbers = new ArrayList<>(items.size());
    for (Object item : items.subList(1, items.size())) {
      numbers.add((int) Math.min(JsonObject.asWhole(item, "chunks"), Integer.MAX_VALUE));
    }
    return new Dots.Chunk(
        items.getFirst().toString(),
        numbers.get(0),
        numbers.get(1),
        numbers.get(2),
        numbers.get(3),
        numbers.get(4),
        List.copyOf(numbers.subList(CHUNK_ITEMS - 1, numbers.size())),
        numbers.get(5));
  }

  private static JsonGenerator write(FieldName field, JsonGenerator out) {
    return out.writeStringProperty("type", field.type())
        .writeStringProperty("field", field.field());
  }

  private static FieldName fieldOf(JsonObject in) throws BadStreamException {
    return new FieldName(in.text("type"), in.text("field"));
  }

  private static Optional<FieldName> axisOf(JsonObject in, String key) throws BadStreamException {
    return in.has(key) ? Optional.of(fieldOf(in.object(key))) : Optional.empty();
  }
}

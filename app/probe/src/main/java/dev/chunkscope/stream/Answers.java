package dev.chunkscope.stream;

import dev.chunkscope.capture.CaptureWriter;
import dev.chunkscope.census.build.TypeData;
import dev.chunkscope.component.ComponentKind;
import dev.chunkscope.component.Entity;
import dev.chunkscope.link.Question;
import dev.chunkscope.tooling.EntityDetails;
import dev.chunkscope.tooling.EntityNumbers;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import tools.jackson.core.JsonGenerator;

/** The answers to questions, both ways. A snapshot goes before its answer, in parts. */
public final class Answers {
  private Answers() {}

  static void write(Object answer, JsonGenerator out) {
    switch (answer) {
      case Throwable failure ->
          out.writeStringProperty(
              "error", Objects.requireNonNullElse(failure.getMessage(), failure.toString()));
      case Optional<?> found -> found.ifPresent(it -> writeEntity((EntityDetails) it, out));
      case List<?> entities -> writeIds(entities, out);
      case EntityNumbers numbers -> {
        writeIds(numbers.entities(), out);
        out.writeArrayPropertyStart("columns");
        for (List<Double> column : numbers.columns()) {
          out.writeStartArray();
          column.forEach(out::writeNumber);
          out.writeEndArray();
        }
        out.writeEndArray();
      }
      default -> {}
    }
  }

  /** Why the game could not answer, if it could not. */
  public static Optional<String> errorOf(StreamReader.Answer answer) throws BadStreamException {
    return answer.body.has("error") ? Optional.of(answer.body.text("error")) : Optional.empty();
  }

  /**
   * Reads the answer to a question.
   *
   * @param snapshot the file to which its parts were written, if it has any
   */
  @SuppressWarnings("unchecked") // Each case gives what its question's type promises.
  public static <T> T read(
      Question<T> question, StreamReader.Answer answer, Optional<Path> snapshot)
      throws BadStreamException {
    JsonObject in = answer.body;
    Question<?> asked = question;
    return (T)
        switch (asked) {
          case Question.Values _, Question.Slot _ ->
              in.has("entity") ? Optional.of(readEntity(in.object("entity"))) : Optional.empty();
          case Question.Search _ -> readIds(in);
          case Question.Columns _ -> new EntityNumbers(readIds(in), readTable(in, "columns"));
          case Question.Save _ ->
              snapshot.orElseThrow(() -> new BadStreamException("a snapshot has no parts"));
        };
  }

  private static void writeEntity(EntityDetails details, JsonGenerator out) {
    out.writeObjectPropertyStart("entity").writeNumberProperty("index", details.entity().index());
    out.writeNumberProperty("version", details.entity().version());
    out.writeStringProperty("archetype", details.archetypeId())
        .writeArrayPropertyStart("components");
    for (EntityDetails.Component component : details.components()) {
      out.writeStartObject().writeStringProperty("type", component.type().name());
      component
          .type()
          .kind()
          .ifPresent(kind -> out.writeStringProperty("kind", CaptureWriter.spelling(kind)));
      out.writeBooleanProperty("enabled", component.enabled());
      out.writeStringProperty("text", component.text()).writeArrayPropertyStart("fields");
      for (EntityDetails.Field field : component.fields()) {
        out.writeStartObject().writeStringProperty("name", field.name());
        out.writeStringProperty("text", field.text()).writeEndObject();
      }
      out.writeEndArray().writeEndObject();
    }
    out.writeEndArray().writeEndObject();
  }

  private static EntityDetails readEntity(JsonObject in) throws BadStreamException {
    List<EntityDetails.Component> components = new ArrayList<>();
    for (JsonObject component : in.objects("components")) {
      List<EntityDetails.Field> fields = new ArrayList<>();
      for (JsonObject field : component.objects("fields")) {
        fields.add(new EntityDetails.Field(field.text("name"), field.text("text")));
      }
      TypeData named = TypeData.unknown(component.text("type"));
      components.add(
          new EntityDetails.Component(
              StreamReader.constant(ComponentKind.class, component.text("kind", ""))
                  .map(named::withKind)
                  .orElse(named),
              component.flag("enabled"),
              component.text("text", ""),
              fields));
    }
    return new EntityDetails(
        new Entity(in.natural("index"), in.natural("version")), in.text("archetype"), components);
  }

  private static void writeIds(List<?> entities, JsonGenerator out) {
    out.writeArrayPropertyStart("entities");
    for (Object item : entities) {
      Entity entity = (Entity) item;
      out.writeArray(new int[] {entity.index(), entity.version()}, 0, 2);
    }
    out.writeEndArray();
  }

  private static List<Entity> readIds(JsonObject in) throws BadStreamException {
    List<Entity> entities = new ArrayList<>();
    for (List<Double> pair : readTable(in, "entities")) {
      if (pair.size() != 2) {
        throw JsonObject.wrong("entities");
      }
      entities.add(new Entity(pair.getFirst().intValue(), pair.getLast().intValue()));
    }
    return entities;
  }

  private static List<List<Double>> readTable(JsonObject in, String key) throws BadStreamException {
    List<List<Double>> table = new ArrayList<>();
    for (Object list : in.list(key)) {
      table.add(new ArrayList<>());
      for (Object number : JsonObject.asList(list, key)) {
        table.getLast().add(JsonObject.asNumber(number, key));
      }
    }
    return table;
  }
}

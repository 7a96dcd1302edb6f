package dev.chunkscope.stream;

import dev.chunkscope.component.Entity;
import dev.chunkscope.link.Order;
import dev.chunkscope.link.Question;
import dev.chunkscope.link.Subscription;
import java.util.List;
import tools.jackson.core.JsonGenerator;

/** What a client sends, both ways. */
public final class Requests {
  /** One line from a client that has given its token. */
  public sealed interface Request {}

  /** Starts the stream. */
  public record Watching(Subscription wanted) implements Request {}

  /** An order. */
  public record Ordering(Order order) implements Request {}

  /** A question, whose answer carries the same id. */
  public record Asking(long id, Question<?> question) implements Request {}

  private Requests() {}

  /** A client's first line. */
  public static String greeting(String token) {
    return JsonObject.render(
        out -> out.writeStartObject().writeStringProperty("token", token).writeEndObject());
  }

  public static String tokenOf(String greeting) throws BadStreamException {
    return JsonObject.parse(greeting).text("token");
  }

  /** The line for a request to one of a game's worlds. */
  public static String write(Request request, int world) {
    return StreamWriter.line(
        nameOf(request),
        out -> {
          out.writeNumberProperty("world", world);
          switch (request) {
            case Watching(Subscription(long every, long frames)) ->
                out.writeNumberProperty("every", every).writeNumberProperty("frames", frames);
            case Ordering(Order.Step(long frames)) ->
                out.writeNumberProperty("frames", Math.min(frames, JsonObject.MAX_WHOLE));
            case Ordering _ -> {}
            case Asking(long id, Question<?> question) ->
                write(question, out.writeNumberProperty("id", id));
          }
        });
  }

  public static Request read(String line) throws BadStreamException {
    JsonObject object = JsonObject.parse(line);
    String name = object.firstKey();
    JsonObject in = object.object(name);
    for (Order.Simple order : Order.Simple.values()) {
      if (nameOf(new Ordering(order)).equals(name)) {
        return new Ordering(order);
      }
    }
    return switch (name) {
      case "watch" -> new Watching(new Subscription(in.whole("every", 0), in.whole("frames", 0)));
      case "step" -> new Ordering(new Order.Step(Math.max(1, in.whole("frames"))));
      default -> {
        Question<?> question = question(name, in);
        yield new Asking(in.whole("id"), question);
      }
    };
  }

  private static String nameOf(Request request) {
    return switch (request) {
      case Watching _ -> "watch";
      case Ordering(Order order) ->
          switch (order) {
            case Order.Simple.PLAY -> "play";
            case Order.Simple.PAUSE -> "pause";
            case Order.Simple.PLAY_OR_PAUSE -> "playOrPause";
            case Order.Simple.STEP_SYSTEM -> "stepSystem";
            case Order.Simple.NEXT_FRAME -> "nextFrame";
            case Order.Simple.FINISH -> "finish";
            case Order.Step _ -> "step";
          };
      case Asking asking ->
          switch (asking.question()) {
            case Question.Values _ -> "entity";
            case Question.Slot _ -> "slot";
            case Question.Search _ -> "search";
            case Question.Columns _ -> "columns";
            case Question.Save _ -> "save";
          };
    };
  }

  private static void write(Question<?> question, JsonGenerator out) {
    switch (question) {
      case Question.Values(Entity entity) ->
          out.writeNumberProperty("index", entity.index())
              .writeNumberProperty("version", entity.version());
      case Question.Slot(String archetype, int chunk, int slot) ->
          out.writeStringProperty("archetype", archetype)
              .writeNumberProperty("chunk", chunk)
              .writeNumberProperty("slot", slot);
      case Question.Search(String type, String field, double least, double most, int limit) ->
          out.writeStringProperty("type", type)
              .writeStringProperty("field", field)
              .writeNumberProperty("least", least)
              .writeNumberProperty("most", most)
              .writeNumberProperty("limit", limit);
      case Question.Columns(String type, List<String> fields, int limit) -> {
        out.writeStringProperty("type", type).writeNumberProperty("limit", limit);
        JsonObject.writeTexts("fields", fields, out);
      }
      case Question.Save _ -> {}
    }
  }

  private static Question<?> question(String name, JsonObject in) throws BadStreamException {
    return switch (name) {
      case "entity" -> new Question.Values(new Entity(in.natural("index"), in.natural("version")));
      case "slot" ->
          new Question.Slot(in.text("archetype"), in.natural("chunk"), in.natural("slot"));
      case "search" ->
          new Question.Search(
              in.text("type"),
              in.text("field"),
              in.number("least"),
              in.number("most"),
              in.natural("limit"));
      case "columns" ->
          new Question.Columns(in.text("type"), in.texts("fields"), in.natural("limit"));
      case "save" -> new Question.Save();
      default -> throw new BadStreamException("there is no such request");
    };
  }
}

package dev.chunkscope.stream;

import dev.chunkscope.component.Entity;
import dev.chunkscope.link.Order;
import dev.chunkscope.link.Question;
import dev.chunkscope.link.Subscription;
import dev.chunkscope.tooling.Dots;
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
            case Question.Follow _ -> "follow";
            case Question.Slot _ -> "slot";
            case Question.Fields _ -> "fields";
            case Question.Scene _ -> "scene";
            case Question.Save _ -> "save";
          };
    };
  }

  private static void write(Question<?> question, JsonGenerator out) {
    switch (question) {
      case Question.Follow(Entity entity, boolean pin) -> {
        FollowedEntities.writeEntity("entity", entity, out);
        out.writeBooleanProperty("pin", pin);
      }
      case Question.Slot(String archetype, int chunk, int slot) ->
          out.writeStringProperty("archetype", archetype)
              .writeNumberProperty("chunk", chunk)
              .writeNumberProperty("slot", slot);
      case Question.Scene(Dots.Request request) -> Scenes.writeRequest(request, out);
      case Question.Fields _, Question.Save _ -> {}
    }
  }

  private static Question<?> question(String name, JsonObject in) throws BadStreamException {
    return switch (name) {
      case "follow" ->
          new Question.Follow(FollowedEntities.readEntity(in, "entity"), in.flag("pin"));
      case "slot" ->
          new Question.Slot(in.text("archetype"), in.natural("chunk"), in.natural("slot"));
      case "fields" -> new Question.Fields();
      case "scene" -> new Question.Scene(Scenes.readRequest(in));
      case "save" -> new Question.Save();
      default -> throw new BadStreamException("there is no such request");
    };
  }
}

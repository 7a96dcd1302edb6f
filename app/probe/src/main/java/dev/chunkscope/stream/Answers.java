package dev.chunkscope.stream;

import dev.chunkscope.component.Entity;
import dev.chunkscope.link.Question;
import dev.chunkscope.tooling.Dots;
import dev.chunkscope.tooling.FollowedEntity;
import dev.chunkscope.tooling.NumberField;
import java.nio.file.Path;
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
      case Optional<?> found ->
          found.ifPresent(it -> FollowedEntities.writeEntity("entity", (Entity) it, out));
      case FollowedEntity followed -> FollowedEntities.write(followed, out);
      case List<?> fields ->
          Scenes.writeFields(fields.stream().map(NumberField.class::cast).toList(), out);
      case Dots dots -> Scenes.write(dots, out);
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
          case Question.Slot _ -> FollowedEntities.findEntity(in, "entity");
          case Question.Follow _ -> FollowedEntities.read(in);
          case Question.Fields _ -> Scenes.readFields(in);
          case Question.Scene _ -> Scenes.read(in);
          case Question.Save _ ->
              snapshot.orElseThrow(() -> new BadStreamException("a snapshot has no parts"));
        };
  }
}

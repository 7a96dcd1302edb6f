package dev.chunkscope.stream;

import dev.chunkscope.component.Entity;
import dev.chunkscope.tooling.FollowedEntity;
import dev.chunkscope.tooling.FollowedEntity.Change;
import dev.chunkscope.tooling.FollowedEntity.Move;
import dev.chunkscope.tooling.FollowedEntity.Slot;
import dev.chunkscope.tooling.FollowedEntity.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import tools.jackson.core.JsonGenerator;

/** An entity, and what has happened to it, both ways. */
final class FollowedEntities {
  private FollowedEntities() {}

  static void writeEntity(String key, Entity entity, JsonGenerator out) {
    out.writeStringProperty(key, entity.index() + ":" + Integer.toUnsignedString(entity.version()));
  }

  static Entity readEntity(JsonObject in, String key) throws BadStreamException {
    String text = in.text(key);
    int colon = text.indexOf(':');
    try {
      return new Entity(
          Integer.parseInt(text.substring(0, Math.max(0, colon))),
          Integer.parseUnsignedInt(text.substring(colon + 1)));
    } catch (NumberFormatException e) {
      throw JsonObject.wrong(key);
    }
  }

  static Optional<Entity> findEntity(JsonObject in, String key) throws BadStreamException {
    return in.has(key) ? Optional.of(readEntity(in, key)) : Optional.empty();
  }

  static void write(FollowedEntity followed, JsonGenerator out) {
    writeEntity("entity", followed.entity(), out);
    out.writeNumberProperty("frame", followed.frame())
        .writeNumberProperty("stamp", followed.stamp());
    followed.slot().ifPresent(slot -> write("slot", slot, out));
    followed.successor().ifPresent(next -> writeEntity("successor", next, out));
    out.writeArrayPropertyStart("values");
    for (Value value : followed.values()) {
      out.writeStartObject().writeStringProperty("type", value.type());
      out.writeStringProperty("field", value.field()).writeStringProperty("text", value.text());
      out.writeBooleanProperty("enabled", value.enabled());
      value.reference().ifPresent(other -> writeEntity("reference", other, out));
      value.change().ifPresent(change -> write(change, out));
      out.writeEndObject();
    }
    out.writeEndArray().writeArrayPropertyStart("moves");
    for (Move move : followed.moves()) {
      write(move.change(), out.writeStartObject());
      write("from", move.from(), out);
      move.to().ifPresent(slot -> write("to", slot, out));
      JsonObject.writeTexts("added", move.added(), out);
      JsonObject.writeTexts("removed", move.removed(), out);
      JsonObject.writeTexts("reshared", move.reshared(), out);
      out.writeEndObject();
    }
    out.writeEndArray();
  }

  static FollowedEntity read(JsonObject in) throws BadStreamException {
    List<Value> values = new ArrayList<>();
    for (JsonObject value : in.objects("values")) {
      values.add(
          new Value(
              value.text("type"),
              value.text("field", ""),
              value.text("text", ""),
              value.flag("enabled"),
              findEntity(value, "reference"),
              value.has("change") ? Optional.of(changeOf(value)) : Optional.empty()));
    }
    List<Move> moves = new ArrayList<>();
    for (JsonObject move : in.objects("moves")) {
      moves.add(
          new Move(
              changeOf(move),
              findSlot(move, "from").orElseThrow(() -> JsonObject.wrong("from")),
              findSlot(move, "to"),
              move.texts("added"),
              move.texts("removed"),
              move.texts("reshared")));
    }
    return new FollowedEntity(
        readEntity(in, "entity"),
        in.whole("frame"),
        in.whole("stamp"),
        findSlot(in, "slot"),
        findEntity(in, "successor"),
        values,
        moves);
  }

  private static void write(String key, Slot slot, JsonGenerator out) {
    out.writeObjectPropertyStart(key).writeStringProperty("archetype", slot.archetypeId());
    out.writeNumberProperty("chunk", slot.chunk()).writeNumberProperty("slot", slot.slot());
    out.writeEndObject();
  }

  private static Optional<Slot> findSlot(JsonObject in, String key) throws BadStreamException {
    if (!in.has(key)) {
      return Optional.empty();
    }
    JsonObject slot = in.object(key);
    return Optional.of(
        new Slot(slot.text("archetype"), slot.natural("chunk"), slot.natural("slot")));
  }

  private static void write(Change change, JsonGenerator out) {
    out.writeObjectPropertyStart("change").writeStringProperty("system", change.system());
    out.writeNumberProperty("frame", change.frame()).writeNumberProperty("stamp", change.stamp());
    out.writeStringProperty("before", change.before()).writeEndObject();
  }

  private static Change changeOf(JsonObject changed) throws BadStreamException {
    JsonObject in = changed.object("change");
    return new Change(
        in.text("system", ""), in.whole("frame"), in.whole("stamp"), in.text("before", ""));
  }
}

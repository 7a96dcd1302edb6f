package dev.chunkscope.capture;

import dev.chunkscope.census.Activity;
import dev.chunkscope.census.Activity.Counter;
import dev.chunkscope.census.Activity.QueryWalk;
import dev.chunkscope.census.build.ActivityData.CounterData;
import java.util.List;
import java.util.function.BiConsumer;
import tools.jackson.core.JsonGenerator;

/** Writes a world's {@code activity}. */
final class ActivityWriter {
  private ActivityWriter() {}

  static void write(Activity activity, JsonGenerator out) {
    out.writeStartObject().writeNumberProperty("frames", activity.frames());
    out.writeArrayPropertyStart("counters");
    for (Counter counter : activity.counters()) {
      out.writeStartObject().writeStringProperty("system", counter.system());
      out.writeStringProperty("event", CaptureWriter.spelling(counter.event()));
      counter.type().ifPresent(type -> out.writeStringProperty("type", type));
      out.writeNumberProperty("count", counter.count());
      if (CounterData.framesOf(counter) > 0) {
        out.writeNumberProperty("frames", CounterData.framesOf(counter));
      }
      out.writeEndObject();
    }
    out.writeEndArray().writeArrayPropertyStart("queries");
    for (QueryWalk query : activity.queries()) {
      out.writeStartObject()
          .writeStringProperty("system", query.system())
          .writeArrayPropertyStart("types");
      query.types().forEach(out::writeString);
      out.writeEndArray().writeNumberProperty("chunks", query.chunks());
      out.writeNumberProperty("entities", query.entities());
      out.writeNumberProperty("slots", query.slots()).writeEndObject();
    }
    out.writeEndArray();
    rows("flows", activity.flows(), out, ActivityWriter::flow);
    rows("moves", activity.moves(), out, ActivityWriter::move);
    rows("filters", activity.filters(), out, ActivityWriter::filter);
    out.writeEndObject();
  }

  private static <T> void rows(
      String key, List<T> rows, JsonGenerator out, BiConsumer<T, JsonGenerator> writer) {
    if (!rows.isEmpty()) {
      out.writeArrayPropertyStart(key);
      for (T row : rows) {
        writer.accept(row, out.writeStartObject());
        out.writeEndObject();
      }
      out.writeEndArray();
    }
  }

  private static void flow(Activity.Flow flow, JsonGenerator out) {
    out.writeStringProperty("system", flow.system())
        .writeStringProperty("archetype", flow.archetype())
        .writeNumberProperty("chunksGained", flow.chunksGained())
        .writeNumberProperty("chunksLost", flow.chunksLost())
        .writeNumberProperty("entitiesGained", flow.entitiesGained())
        .writeNumberProperty("entitiesLost", flow.entitiesLost());
  }

  private static void move(Activity.Move move, JsonGenerator out) {
    out.writeStringProperty("system", move.system());
    move.from().ifPresent(from -> out.writeStringProperty("from", from));
    move.to().ifPresent(to -> out.writeStringProperty("to", to));
    out.writeNumberProperty("entities", move.entities())
        .writeNumberProperty("relabelledChunks", move.relabelledChunks());
  }

  private static void filter(Activity.SharedFilter filter, JsonGenerator out) {
    out.writeStringProperty("system", filter.system())
        .writeStringProperty("type", filter.type())
        .writeNumberProperty("count", filter.count());
  }
}

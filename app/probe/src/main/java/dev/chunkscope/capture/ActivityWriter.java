package dev.chunkscope.capture;

import dev.chunkscope.census.Activity;
import dev.chunkscope.census.Activity.Counter;
import dev.chunkscope.census.Activity.QueryWalk;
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
      out.writeNumberProperty("count", counter.count()).writeEndObject();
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
    out.writeEndArray().writeEndObject();
  }
}

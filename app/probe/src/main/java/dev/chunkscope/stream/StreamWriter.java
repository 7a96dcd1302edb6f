package dev.chunkscope.stream;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.chunkscope.capture.CaptureWriter;
import dev.chunkscope.census.Census;
import dev.chunkscope.census.build.CensusData;
import dev.chunkscope.link.Message;
import dev.chunkscope.link.Row;
import java.io.BufferedOutputStream;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.Base64;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Consumer;
import java.util.zip.GZIPOutputStream;
import tools.jackson.core.JsonGenerator;

/** Writes a stream. For one thread at a time, and never the game's. */
public final class StreamWriter implements Closeable {
  /** Past this many rows, ids start again, so that a game with endless archetypes is bounded. */
  private static final int MAX_KEPT_ROWS = 1 << 16;

  private static final int PART_BYTES = 3 << 18;

  private final OutputStream out;
  private final Map<Row.Key, Integer> rowIds = new HashMap<>();
  private final Map<Integer, CensusText> lastCensuses = new HashMap<>();

  public StreamWriter(OutputStream out) {
    this.out = new BufferedOutputStream(out, 1 << 16);
  }

  /** Starts a recording, in place of any file of that name. A flush leaves it readable so far. */
  public static StreamWriter toFile(Path file) throws IOException {
    if (Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS)) {
      // A new file, so that a window that follows the old one can tell.
      Files.delete(file);
    }
    // Buffered, so that a disk that is full already fails the first flush, as it would a later one.
    OutputStream plain = new BufferedOutputStream(Files.newOutputStream(file));
    return new StreamWriter(new GZIPOutputStream(plain, 1 << 16, true));
  }

  public void write(Header header) throws IOException {
    writeLine(JsonObject.render(header::write));
  }

  /** Written in place of a header. */
  public void refuse(String reason) throws IOException {
    write("refused", json -> json.writeStringProperty("reason", reason));
  }

  /** Writes a message about the first world. */
  public void write(Message message) throws IOException {
    write(0, message);
  }

  /** Writes a message about the world that has this place in the header. */
  public void write(int world, Message message) throws IOException {
    switch (message) {
      case Message.Frame frame -> writeFrame(world, frame);
      case Message.CensusTaken census -> writeCensus(world, census);
      case Message.State(Message.Mode mode, long frame, String note) ->
          write(
              "state",
              json ->
                  about(world, json)
                      .writeStringProperty("mode", CaptureWriter.spelling(mode))
                      .writeNumberProperty("frame", frame)
                      .writeStringProperty("note", note));
      case Message.Failure(String text, String trace) ->
          write(
              "failure",
              json ->
                  about(world, json)
                      .writeStringProperty("text", text)
                      .writeStringProperty("trace", trace));
      case Message.End(String reason) ->
          write("end", json -> json.writeStringProperty("reason", reason));
    }
  }

  /** Writes the answer to a question. A snapshot's file is sent, and stays the caller's. */
  public void answer(long id, Object answer) throws IOException {
    if (answer instanceof Path snapshot) {
      try (InputStream in = Files.newInputStream(snapshot)) {
        for (byte[] part = in.readNBytes(PART_BYTES);
            part.length > 0;
            part = in.readNBytes(PART_BYTES)) {
          String text = Base64.getEncoder().encodeToString(part);
          write(
              "part",
              json -> json.writeNumberProperty("id", id).writeStringProperty("base64", text));
        }
      }
    }
    write("answer", json -> Answers.write(answer, json.writeNumberProperty("id", id)));
  }

  public void flush() throws IOException {
    out.flush();
  }

  @Override
  public void close() throws IOException {
    out.close();
  }

  private void writeFrame(int world, Message.Frame frame) throws IOException {
    if (rowIds.size() > MAX_KEPT_ROWS) {
      rowIds.clear();
    }
    StringBuilder line = new StringBuilder(1 << 10);
    line.append("{\"frame\":{").append(world == 0 ? "" : "\"world\":" + world + ",");
    line.append("\"number\":").append(frame.number());
    line.append(",\"entities\":").append(frame.entities());
    line.append(",\"chunks\":").append(frame.chunks());
    line.append(",\"archetypes\":").append(frame.archetypes()).append(",\"rows\":[");
    String comma = "";
    for (Row row : frame.rows().get()) {
      if (rowIds.size() < StreamReader.MAX_ROW_IDS) {
        line.append(comma).append('[').append(idOf(row.key()));
        for (int i = 0; i < row.key().kind().numbers; i++) {
          line.append(',').append(row.number(i));
        }
        line.append(']');
        comma = ",";
      }
    }
    writeLine(line.append("]}}").toString());
  }

  /** Declares the row, if this is its first use. */
  private int idOf(Row.Key key) throws IOException {
    Integer known = rowIds.putIfAbsent(key, rowIds.size());
    if (known != null) {
      return known;
    }
    int id = rowIds.size() - 1;
    write(
        "row",
        json -> {
          json.writeNumberProperty("id", id);
          json.writeStringProperty("kind", CaptureWriter.spelling(key.kind()));
          JsonObject.writeTexts(
              "names", key.names(), json.writeStringProperty("system", key.system()));
        });
    return id;
  }

  private void writeCensus(int world, Message.CensusTaken taken) throws IOException {
    CensusText before = lastCensuses.getOrDefault(world, CensusText.NONE);
    Census census = taken.census().get();
    CensusText now = CensusText.of(census);
    lastCensuses.put(world, now);
    write(
        "census",
        json -> {
          about(world, json)
              .writeNumberProperty("frame", taken.frame())
              .writeNumberProperty("nanos", taken.nanos());
          if (taken.midFrame()) {
            json.writeBooleanProperty("midFrame", true);
          }
          CensusData.from(census).values().ifPresent(facts -> CensusValues.write(facts, json));
          json.writeName("capture").writeRawValue(now.since(before));
        });
  }

  private void write(String name, Consumer<JsonGenerator> properties) throws IOException {
    writeLine(line(name, properties));
  }

  private void writeLine(String line) throws IOException {
    out.write(line.getBytes(UTF_8));
    out.write('\n');
  }

  private static JsonGenerator about(int world, JsonGenerator json) {
    return world == 0 ? json : json.writeNumberProperty("world", world);
  }

  /** A message or a request: one key, and an object. */
  static String line(String name, Consumer<JsonGenerator> properties) {
    return JsonObject.render(
        json -> {
          properties.accept(json.writeStartObject().writeObjectPropertyStart(name));
          json.writeEndObject().writeEndObject();
        });
  }
}

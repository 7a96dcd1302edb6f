package dev.chunkscope.source.capture;

import dev.chunkscope.capture.CaptureWriter;
import dev.chunkscope.census.Census;
import dev.chunkscope.file.AtomicFile;
import dev.chunkscope.input.FileProblems;
import dev.chunkscope.input.InputException;
import dev.chunkscope.input.InputFile;
import dev.chunkscope.input.Progress;
import dev.chunkscope.input.Quantities;
import dev.chunkscope.input.Suggestions;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonGenerator;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.StreamWriteFeature;
import tools.jackson.core.exc.JacksonIOException;
import tools.jackson.core.json.JsonReadFeature;
import tools.jackson.databind.json.JsonMapper;

/** Recognises, reads and writes capture files. */
public final class Captures {
  private static final String MARKER = "chunkscopeCapture";
  private static final int VERSION = 1;
  private static final JsonMapper JSON =
      JsonMapper.builder()
          .enable(JsonReadFeature.ALLOW_TRAILING_COMMA, JsonReadFeature.ALLOW_JAVA_COMMENTS)
          .build();

  private Captures() {}

  /** Whether a file is a JSON object with the key that marks a capture. */
  public static boolean recognises(InputFile file) {
    return versionOf(file).isPresent();
  }

  /** What stands after the marking key; empty text if that is not valid JSON. */
  private static Optional<String> versionOf(InputFile file) {
    try (InputStream in = file.open();
        JsonParser parser = JSON.createParser(in)) {
      boolean object = parser.nextToken() == JsonToken.START_OBJECT;
      while (object && parser.nextToken() == JsonToken.PROPERTY_NAME) {
        boolean found = parser.currentName().equalsIgnoreCase(MARKER);
        parser.nextToken();
        if (found) {
          return Optional.of(parser.getString());
        }
        parser.skipChildren();
      }
      return Optional.empty();
    } catch (JacksonException e) {
      // The parser reads a key together with the start of its value.
      boolean atMarker =
          e.processor() instanceof JsonParser parser
              && MARKER.equalsIgnoreCase(parser.streamReadContext().currentName());
      return atMarker ? Optional.of("") : Optional.empty();
    } catch (IOException e) {
      throw FileProblems.reading(file.path(), e);
    }
  }

  /**
   * The worlds of a capture: one or more.
   *
   * @throws InputException if it is not a valid capture; the message gives the line
   */
  public static List<Census> read(InputFile input, Progress progress) {
    Path file = input.path();
    // The version comes first, wherever it stands: a later one may have keys that this one lacks.
    String version =
        versionOf(input)
            .orElseThrow(
                () ->
                    new InputException(
                        file
                            + ": not a capture, which is a JSON object with the key \""
                            + MARKER
                            + "\"."));
    if (Quantities.whole(version).orElse(0) != VERSION) {
      throw new InputException(
          "%s: capture format %s is not known. This Chunkscope reads format %s."
              .formatted(file, Suggestions.quoted(version), VERSION));
    }
    try (InputStream in = input.open();
        JsonParser parser = JSON.createParser(in)) {
      return worldsIn(new JsonCursor(file, parser), parser, progress);
    } catch (JacksonException e) {
      Place place = new Place(file, e.getLocation() == null ? 0 : e.getLocation().getLineNr());
      throw place.error(
          e.getOriginalMessage().startsWith("Unexpected end-of-input")
              ? "the capture is cut short."
              : "not valid JSON: "
                  + e.getOriginalMessage().replaceFirst("(?s)\\s*\\((for |start marker).*", "")
                  + ".");
    } catch (IOException e) {
      throw FileProblems.reading(file, e);
    }
  }

  private static List<Census> worldsIn(JsonCursor in, JsonParser parser, Progress progress) {
    List<Census> worlds = new ArrayList<>();
    parser.nextToken();
    Place start = in.place();
    in.object(
        List.of(MARKER, "worlds"),
        key -> {
          if (!key.equals(MARKER)) {
            worlds.addAll(in.list(world -> new WorldDraft(world, progress).build()));
          }
        });
    if (parser.nextToken() != null) {
      throw in.place().error("there is more after the end of the capture.");
    }
    if (worlds.isEmpty()) {
      throw start.error("the capture has no \"worlds\".");
    }
    return worlds;
  }

  /**
   * Writes worlds as one capture. A file that is already there is replaced only by a whole one.
   *
   * @throws InputException if it cannot be written
   */
  public static void write(List<Census> worlds, Path file) {
    try {
      AtomicFile.write(file, channel -> write(worlds, Channels.newOutputStream(channel)));
    } catch (IOException e) {
      throw FileProblems.writing(file, e);
    }
  }

  private static void write(List<Census> worlds, OutputStream stream) throws IOException {
    try (JsonGenerator out =
        JSON.writer()
            .with(new EntryPerLine())
            .without(StreamWriteFeature.AUTO_CLOSE_TARGET)
            .createGenerator(stream)) {
      out.writeStartObject().writeNumberProperty(MARKER, VERSION).writeArrayPropertyStart("worlds");
      worlds.forEach(world -> new CaptureWriter(world, out).write());
      out.writeEndArray().writeEndObject().writeRaw('\n');
    } catch (JacksonIOException e) {
      throw e.getCause();
    }
  }
}

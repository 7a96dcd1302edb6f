package dev.chunkscope.source.capture;

import dev.chunkscope.census.Census;
import dev.chunkscope.input.InputException;
import dev.chunkscope.input.Progress;
import java.nio.file.Path;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.databind.json.JsonMapper;

/** Reads a census of a stream, which is one entry of a capture's worlds. */
public final class StreamedCensus {
  private static final JsonMapper JSON = new JsonMapper();

  private StreamedCensus() {}

  /**
   * Reads one.
   *
   * @param where what an error names, such as a file and its line
   */
  public static Census read(String json, String where) {
    try (JsonParser parser = JSON.createParser(json)) {
      parser.nextToken();
      return new WorldDraft(new JsonCursor(Path.of("census"), parser), Progress.NONE).build();
    } catch (InputException | JacksonException e) {
      String cause = String.valueOf(e.getMessage()).replaceFirst("^census(:\\d+)?: ", "");
      throw new InputException(where + ": in a census, " + cause, e);
    }
  }
}

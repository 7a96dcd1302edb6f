package dev.chunkscope.stream;

import dev.chunkscope.tooling.WorldAccess;
import dev.chunkscope.world.World;
import java.util.ArrayList;
import java.util.List;
import tools.jackson.core.JsonGenerator;

/**
 * The first line of a stream.
 *
 * @param name the game's
 * @param can the requests that the game serves, such as {@link #PAUSE}
 */
public record Header(
    String name, String engine, long pid, List<Header.WorldEntry> worlds, List<String> can) {
  public static final String MARKER = "chunkscopeStream";
  public static final String PAUSE = "pause";
  public static final String VALUES = "values";

  private static final int VERSION = 1;

  /** A world, and the frames that it had run when the stream began. */
  public record WorldEntry(String name, long frame) {}

  /** The header for a world of this process. Any thread may ask. */
  public static Header of(World world, String... can) {
    return new Header(
        world.name(),
        "Chunkscope",
        ProcessHandle.current().pid(),
        List.of(new WorldEntry(world.name(), WorldAccess.frameOf(world))),
        List.of(can));
  }

  public List<String> worldNames() {
    return worlds.stream().map(WorldEntry::name).toList();
  }

  static Header read(JsonObject in) throws BadStreamException {
    if (in.has("refused")) {
      throw new BadStreamException("the game refused: " + in.object("refused").text("reason", ""));
    }
    if (in.whole(MARKER) != VERSION) {
      throw new BadStreamException(
          "stream format %s is not known. This Chunkscope reads format %s"
              .formatted(in.whole(MARKER), VERSION));
    }
    List<WorldEntry> worlds = new ArrayList<>();
    for (JsonObject world : in.objects("worlds")) {
      worlds.add(new WorldEntry(world.text("name", "World"), world.whole("frame", 0)));
    }
    if (worlds.isEmpty()) {
      throw new BadStreamException("the header has no \"worlds\"");
    }
    return new Header(
        in.text("name", worlds.getFirst().name()),
        in.text("engine", ""),
        in.whole("pid", 0),
        List.copyOf(worlds),
        in.texts("can"));
  }

  void write(JsonGenerator out) {
    out.writeStartObject().writeNumberProperty(MARKER, VERSION).writeStringProperty("name", name);
    out.writeStringProperty("engine", engine).writeNumberProperty("pid", pid);
    out.writeArrayPropertyStart("worlds");
    for (WorldEntry world : worlds) {
      out.writeStartObject().writeStringProperty("name", world.name());
      out.writeNumberProperty("frame", world.frame()).writeEndObject();
    }
    out.writeEndArray();
    JsonObject.writeTexts("can", can, out);
    out.writeEndObject();
  }
}

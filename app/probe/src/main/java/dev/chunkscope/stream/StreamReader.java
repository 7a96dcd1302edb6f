package dev.chunkscope.stream;

import dev.chunkscope.census.Census;
import dev.chunkscope.link.Message;
import dev.chunkscope.link.Row;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;

/** Reads a stream, a line at a time. What it does not know, it skips. */
public final class StreamReader {
  static final int MAX_ROW_IDS = 1 << 20;

  /** What one line held. */
  public sealed interface Item {}

  /** A message about one of the header's worlds. An end is about all, and names the first. */
  public record Told(int world, Message message) implements Item {}

  /** The next bytes of the snapshot that answers a question. */
  public record Part(long id, String base64) implements Item {}

  /** A line that needs nothing done. */
  public record Skipped() implements Item {}

  /** The answer to a question. */
  public static final class Answer implements Item {
    public final long id;
    final JsonObject body;

    private Answer(JsonObject body) throws BadStreamException {
      id = body.whole("id");
      this.body = body;
    }
  }

  private final Lines lines;
  private final BiFunction<String, Long, Census> parseCensus;
  private final Header header;
  private final Map<Long, Optional<Row.Key>> rows = new HashMap<>();
  private final Map<Integer, CensusText> censuses = new HashMap<>();

  /**
   * Reads the header.
   *
   * @param parseCensus reads an entry of a capture's worlds, given its text and its line
   */
  public StreamReader(Lines lines, BiFunction<String, Long, Census> parseCensus)
      throws IOException {
    this.lines = lines;
    this.parseCensus = parseCensus;
    String line =
        lines.next().orElseThrow(() -> new BadStreamException("it ends before its header"));
    header = Header.read(JsonObject.parse(line));
  }

  public Header header() {
    return header;
  }

  /** The next line's item; empty at the end of the input. */
  public Optional<Item> next() throws IOException {
    Optional<String> next = lines.next();
    if (next.isEmpty()) {
      return Optional.empty();
    }
    String line = next.get();
    try (JsonParser in = JsonObject.parser(line)) {
      if (in.nextToken() == JsonToken.START_OBJECT && "census".equals(in.nextName())) {
        return Optional.of(readCensus(in, line));
      }
    } catch (JacksonException e) {
      throw JsonObject.notJson();
    }
    return Optional.of(read(JsonObject.parse(line)));
  }

  private Item read(JsonObject object) throws BadStreamException {
    String name = object.firstKey();
    return switch (name) {
      case "frame", "state", "failure", "end" ->
          new Told(
              world(object.object(name).whole("world", 0)), message(name, object.object(name)));
      case "row" -> declare(object.object(name));
      case "part" -> new Part(object.object(name).whole("id"), object.object(name).text("base64"));
      case "answer" -> new Answer(object.object(name));
      default -> new Skipped();
    };
  }

  private Message message(String name, JsonObject in) throws BadStreamException {
    return switch (name) {
      case "frame" -> {
        List<Row> read = readRows(in.list("rows"));
        yield new Message.Frame(
            in.whole("number"),
            in.whole("entities", 0),
            in.whole("chunks", 0),
            in.whole("archetypes", 0),
            () -> read);
      }
      case "state" ->
          new Message.State(
              constant(Message.Mode.class, in.text("mode")).orElse(Message.Mode.PLAYING),
              in.whole("frame"),
              in.text("note", ""));
      case "failure" -> new Message.Failure(in.text("text"), in.text("trace", ""));
      default -> new Message.End(in.text("reason", "finished"));
    };
  }

  private Item declare(JsonObject in) throws BadStreamException {
    Optional<Row.Kind> kind = constant(Row.Kind.class, in.text("kind"));
    String system = in.text("system");
    List<String> names = in.texts("names");
    if (in.whole("id") >= MAX_ROW_IDS) {
      throw JsonObject.wrong("id");
    }
    if (kind.filter(it -> names.size() < it.minNames || names.size() > it.maxNames).isPresent()) {
      throw JsonObject.wrong("names");
    }
    rows.put(in.whole("id"), kind.map(it -> new Row.Key(it, system, names)));
    return new Skipped();
  }

  private List<Row> readRows(List<?> items) throws BadStreamException {
    List<Row> read = new ArrayList<>(items.size());
    for (Object item : items) {
      List<?> cells = JsonObject.asList(item, "rows");
      Optional<Row.Key> key =
          cells.isEmpty() ? null : rows.get(JsonObject.asWhole(cells.getFirst(), "rows"));
      if (key == null) {
        throw new BadStreamException("a frame has a row that was not declared");
      }
      if (key.isPresent()) {
        long[] numbers = new long[key.get().kind().numbers];
        if (cells.size() <= numbers.length) {
          throw new BadStreamException("a row has too few numbers");
        }
        for (int i = 0; i < numbers.length; i++) {
          numbers[i] = JsonObject.asWhole(cells.get(i + 1), "rows");
        }
        read.add(new Row(key.get(), numbers));
      }
    }
    return read;
  }

  /** Cuts the capture out of the line as text. Only a census that is wanted is ever parsed. */
  private Item readCensus(JsonParser in, String line) throws BadStreamException {
    int start = -1;
    int end = -1;
    for (in.nextToken(); in.nextToken() == JsonToken.PROPERTY_NAME; in.skipChildren()) {
      boolean capture = in.currentName().equals("capture");
      if (in.nextToken() == JsonToken.START_OBJECT && capture) {
        start = CensusText.offset(in);
        end = CensusText.offset(in.skipChildren()) + 1;
      }
    }
    if (start < 0) {
      throw new BadStreamException("a census has no \"capture\"");
    }
    JsonObject keys =
        JsonObject.parse(line.substring(0, start) + "0" + line.substring(end)).object("census");
    int world = world(keys.whole("world", 0));
    CensusText text =
        censuses.getOrDefault(world, CensusText.NONE).readNext(line.substring(start, end));
    censuses.put(world, text);
    long number = lines.number();
    UnaryOperator<Census> withValues =
        keys.has("values") ? CensusValues.read(keys.object("values"))::addTo : census -> census;
    return new Told(
        world,
        new Message.CensusTaken(
            keys.whole("frame"),
            () -> withValues.apply(parseCensus.apply(text.whole(), number)),
            keys.whole("nanos", 0),
            keys.flag("midFrame")));
  }

  private int world(long place) throws BadStreamException {
    if (place >= header.worlds().size()) {
      throw new BadStreamException("the header has no world " + place);
    }
    return (int) place;
  }

  static <E extends Enum<E>> Optional<E> constant(Class<E> type, String word) {
    return Stream.of(type.getEnumConstants())
        .filter(constant -> constant.name().equalsIgnoreCase(word))
        .findFirst();
  }
}

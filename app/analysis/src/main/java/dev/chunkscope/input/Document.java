package dev.chunkscope.input;

import dev.chunkscope.input.Node.Shape;
import dev.chunkscope.text.Units;
import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.snakeyaml.engine.v2.api.LoadSettings;
import org.snakeyaml.engine.v2.api.YamlUnicodeReader;
import org.snakeyaml.engine.v2.events.AliasEvent;
import org.snakeyaml.engine.v2.events.CollectionEndEvent;
import org.snakeyaml.engine.v2.events.Event;
import org.snakeyaml.engine.v2.events.MappingStartEvent;
import org.snakeyaml.engine.v2.events.NodeEvent;
import org.snakeyaml.engine.v2.events.ScalarEvent;
import org.snakeyaml.engine.v2.exceptions.Mark;
import org.snakeyaml.engine.v2.exceptions.MarkedYamlEngineException;
import org.snakeyaml.engine.v2.exceptions.YamlEngineException;
import org.snakeyaml.engine.v2.parser.Parser;
import org.snakeyaml.engine.v2.parser.ParserImpl;
import org.snakeyaml.engine.v2.scanner.StreamReader;

/** Reads a YAML or JSON file typed by hand into {@link Node}s, within fixed limits. */
public final class Document {
  private static final int MAX_BYTES = 16 << 20;
  private static final int MAX_DEPTH = 32;

  /** An alias counts as all that it stands for, which is what defuses alias bombs. */
  private static final int MAX_VALUES = 2_000_000;

  private static final Set<String> NULLS = Set.of("~", "null");

  private record Anchored(Node node, long values) {}

  private final String file;
  private final Parser events;
  private final Map<String, Anchored> anchors = new HashMap<>();
  private long values;

  private Document(String file, String text) {
    this.file = file;
    // People indent with tabs, paste no-break spaces and comment JSON. The parser takes none of it.
    String spaced =
        text.replace("\t", "  ").replace('\u00a0', ' ').replaceAll("(?m)^( *+)//", "$1#");
    // One buffer holds it all: refills make a long line quadratic, and fail inside an emoji.
    LoadSettings settings =
        LoadSettings.builder()
            .setCodePointLimit(Integer.MAX_VALUE)
            .setBufferSize(spaced.length() + 1)
            .build();
    events = new ParserImpl(settings, new StreamReader(settings, spaced));
  }

  /** The top value of a file. */
  public static Node read(Path file) {
    return read(InputFile.of(file));
  }

  /** The top value of a file. */
  public static Node read(InputFile input) {
    Path file = input.path();
    try (InputStream in = input.open();
        Reader reader = new YamlUnicodeReader(in)) {
      if (input.size() > MAX_BYTES) {
        throw new InputException(
            file + ": a sketch or budget may take at most " + Units.bytes(MAX_BYTES) + ".");
      }
      return parse(file.toString(), reader.readAllAsString());
    } catch (IOException e) {
      throw FileProblems.reading(file, e);
    }
  }

  /** The top value of a text, whose errors start with this file name. */
  public static Node parse(String file, String text) {
    try {
      return new Document(file, text).top();
    } catch (MarkedYamlEngineException e) {
      throw new InputException(
          file + ":" + line(e.getProblemMark()) + ": not valid YAML or JSON: " + problem(e), e);
    } catch (YamlEngineException | NumberFormatException e) {
      throw new InputException(file + ": not valid YAML or JSON: " + e.getMessage() + ".", e);
    }
  }

  private static String problem(MarkedYamlEngineException e) {
    String context = Objects.toString(e.getContext(), "");
    String where =
        context.isEmpty() ? "" : ", " + context + " from line " + line(e.getContextMark());
    return (e.getProblem() + where + ".").replaceAll("\\p{Cc}", " ");
  }

  private static int line(Optional<Mark> mark) {
    return mark.map(at -> at.getLine() + 1).orElse(1);
  }

  private Node top() {
    List<Node> documents = new ArrayList<>();
    while (events.hasNext()) {
      if (events.next() instanceof NodeEvent start) {
        Node top = node(start, 0);
        if (!top.isBlank()) {
          documents.add(top);
        }
      }
    }
    if (documents.isEmpty()) {
      throw new InputException(file + ": the file is empty.");
    }
    if (documents.size() > 1) {
      throw documents.get(1).error("a second document starts here. A file holds one.");
    }
    return documents.getFirst();
  }

  private Node node(NodeEvent start, int depth) {
    if (start instanceof AliasEvent alias) {
      Anchored target = anchors.get(alias.getAlias().getValue());
      if (target == null) {
        throw error(start, "this alias names no finished anchor.");
      }
      count(start, target.values());
      return target.node();
    }
    long before = values;
    count(start, 1);
    Node node = start instanceof ScalarEvent scalar ? scalar(scalar) : collection(start, depth);
    start
        .getAnchor()
        .ifPresent(a -> anchors.put(a.getValue(), new Anchored(node, values - before)));
    return node;
  }

  private Node scalar(ScalarEvent scalar) {
    String text = scalar.isPlain() && NULLS.contains(scalar.getValue()) ? "" : scalar.getValue();
    return new Node(file, line(scalar.getStartMark()), Shape.SCALAR, text.strip(), List.of());
  }

  private Node collection(NodeEvent start, int depth) {
    if (depth == MAX_DEPTH) {
      throw error(start, "values are nested more than " + MAX_DEPTH + " deep.");
    }
    List<Node> children = new ArrayList<>();
    for (Event next = events.next(); !(next instanceof CollectionEndEvent); next = events.next()) {
      children.add(node((NodeEvent) next, depth + 1));
    }
    Shape shape = start instanceof MappingStartEvent ? Shape.MAPPING : Shape.LIST;
    return new Node(file, line(start.getStartMark()), shape, "", List.copyOf(children));
  }

  private void count(Event at, long more) {
    values += more;
    if (values > MAX_VALUES) {
      throw error(
          at, "the file holds more than " + Units.count(MAX_VALUES) + " values, aliases expanded.");
    }
  }

  private InputException error(Event at, String cause) {
    return new InputException(file + ":" + line(at.getStartMark()) + ": " + cause);
  }
}

package dev.chunkscope.input;

import dev.chunkscope.text.Units;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.OptionalLong;
import java.util.Set;
import java.util.stream.Stream;

/**
 * A value in a {@link Document}, which knows its line. Each accessor either gives the value in the
 * wanted form or throws an {@link InputException} that starts with the file and the line.
 */
public final class Node {
  /**
   * One key of a mapping with its value.
   *
   * @param merged whether YAML's {@code <<} brought it in from another mapping
   */
  public record Entry(Node key, Node value, boolean merged) {}

  enum Shape {
    SCALAR,
    LIST,
    MAPPING
  }

  private static final String MERGE_KEY = "<<";

  private final String file;
  private final int line;
  private final Shape shape;
  private final String text;

  /** The items of a list, or the keys and values of a mapping in turn. */
  private final List<Node> children;

  Node(String file, int line, Shape shape, String text, List<Node> children) {
    this.file = file;
    this.line = line;
    this.shape = shape;
    this.text = text;
    this.children = children;
  }

  /** An error to throw about this value: {@code arena.yaml:14: } and the cause. */
  public InputException error(String cause) {
    return new InputException(place() + ": " + cause);
  }

  /** The file and the line, as {@code arena.yaml:14}. */
  public String place() {
    return file + ":" + line;
  }

  public boolean isMapping() {
    return shape == Shape.MAPPING;
  }

  /** Whether nothing was written here, or {@code null}. */
  public boolean isBlank() {
    return shape == Shape.SCALAR && text.isEmpty();
  }

  /** The text of a single value, without the white space around it. Never empty. */
  public String text() {
    if (shape != Shape.SCALAR || isBlank()) {
      throw expected("a single value");
    }
    return text;
  }

  /** A whole number within these bounds, quoted or not. */
  public long whole(long least, long most) {
    OptionalLong number = Quantities.whole(text);
    return within(number.orElseThrow(() -> expected("a whole number such as 5000")), least, most);
  }

  /** A whole number within these bounds, quoted or not. */
  public int integer(int least, int most) {
    return (int) whole(least, most);
  }

  /** A number that is not negative, with or without decimals and a percent sign. */
  public double decimal() {
    double number = Quantities.decimal(text).orElse(-1);
    if (number < 0) {
      throw expected("a number of 0 or more, such as 2.5");
    }
    return number;
  }

  /** A size in bytes, with or without a unit, up to this bound. */
  public long bytes(long most) {
    return within(
        Quantities.bytes(text).orElseThrow(() -> expected("a size such as 12 or 64MiB")), 0, most);
  }

  /** True or false, also as yes or no. */
  public boolean flag() {
    return switch (text.toLowerCase(Locale.ROOT)) {
      case "true", "yes", "on" -> true;
      case "false", "no", "off" -> false;
      default -> throw expected("true or false");
    };
  }

  /** The constant that this value names, in any letter case; {@code what} names it in errors. */
  public <E extends Enum<E>> E choice(String what, Class<E> choices) {
    List<String> names =
        Stream.of(choices.getEnumConstants()).map(c -> c.name().toLowerCase(Locale.ROOT)).toList();
    int index = names.indexOf(text().toLowerCase(Locale.ROOT));
    if (index < 0) {
      throw error(Suggestions.unknown(what, text, names));
    }
    return choices.getEnumConstants()[index];
  }

  /** The items of a list. A blank is an empty list, and any other value a list of one. */
  public List<Node> items() {
    return shape == Shape.LIST || isBlank() ? children : List.of(this);
  }

  /** The entries of a mapping whose keys the user chooses, in order. No key comes twice. */
  public List<Entry> entries() {
    if (!isMapping() && !isBlank()) {
      throw expected("keys with values, such as {key: value}");
    }
    Map<String, Entry> entries = new LinkedHashMap<>();
    Set<String> own = new HashSet<>();
    for (int i = 0; i < children.size(); i += 2) {
      Node key = children.get(i);
      Node value = children.get(i + 1);
      if (key.text().equals(MERGE_KEY)) {
        for (Node other : value.items()) {
          other
              .entries()
              .forEach(
                  entry ->
                      entries.putIfAbsent(entry.key.text, new Entry(entry.key, entry.value, true)));
        }
      } else if (own.add(key.text)) {
        entries.put(key.text, new Entry(key, value, false));
      } else {
        throw key.error(Suggestions.quoted(key.text) + " is given twice.");
      }
    }
    return List.copyOf(entries.values());
  }

  /** A mapping that may have only these keys, in any letter case. */
  public Fields fields(String... keys) {
    return new Fields(this, List.of(keys));
  }

  private long within(long number, long least, long most) {
    if (number < least) {
      throw expected(Units.count(least) + " or more");
    }
    if (number > most) {
      throw expected("at most " + Units.count(most));
    }
    return number;
  }

  private InputException expected(String wanted) {
    String found =
        switch (shape) {
          case SCALAR -> isBlank() ? "nothing" : Suggestions.quoted(text);
          case LIST -> "a list";
          case MAPPING -> "keys with values";
        };
    return error("expected " + wanted + ", but found " + found + ".");
  }
}

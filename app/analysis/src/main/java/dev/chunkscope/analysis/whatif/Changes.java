package dev.chunkscope.analysis.whatif;

import dev.chunkscope.input.InputException;
import dev.chunkscope.input.Quantities;
import dev.chunkscope.input.Suggestions;
import dev.chunkscope.text.Units;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Changes as command-line arguments, both ways. */
public final class Changes {
  private static final long MOST_ENTITIES = 1_000_000_000;
  private static final int MOST_BYTES = 1 << 30;

  /** A comma, unless it is between the arguments of a generic type. */
  private static final Pattern COMMA = Pattern.compile(",(?![^<]*>)");

  private static final Pattern NEEDS_NO_QUOTES = Pattern.compile("[\\w.,:=+-]+");

  private Changes() {}

  /**
   * Reads arguments such as {@code --unshare Tint --compact}.
   *
   * @throws InputException if they are not changes
   */
  public static List<Change> parse(List<String> arguments) {
    List<Change> changes = new ArrayList<>();
    for (Iterator<String> rest = arguments.iterator(); rest.hasNext(); ) {
      ChangeKind kind = kindOf(rest.next());
      changes.addAll(parse(kind, !kind.example().isEmpty() && rest.hasNext() ? rest.next() : ""));
    }
    return List.copyOf(changes);
  }

  /**
   * Reads the value of one option. Where it takes one type, a list gives a change for each.
   *
   * @throws InputException if the option does not take such a value
   */
  public static List<Change> parse(ChangeKind kind, String value) {
    Typed typed = new Typed(kind, value.strip());
    return switch (kind) {
      case CREATE ->
          List.of(new Change.Create(typed.list(typed.name()), typed.number(1, MOST_ENTITIES)));
      case SPAWN -> List.of(new Change.Spawn(typed.name(), typed.number(1, MOST_ENTITIES)));
      case SIZE -> List.of(new Change.Size(typed.name(), (int) typed.number(0, MOST_BYTES)));
      case INLINE -> List.of(new Change.Inline(typed.name(), (int) typed.number(0, MOST_BYTES)));
      case VALUES -> List.of(new Change.Values(typed.name(), (int) typed.number(1, MOST_ENTITIES)));
      case UNSHARE -> typed.each(Change.Unshare::new);
      case TO_CHUNK -> typed.each(Change.ToChunk::new);
      case REMOVE -> typed.each(Change.Remove::new);
      case SPLIT -> List.of(new Change.Split(typed.list(typed.text)));
      case ENABLEABLE -> typed.each(Change.Enableable::new);
      case COMPACT -> List.of(new Change.Compact());
    };
  }

  /** The arguments that {@link #parse(List)} reads back as these changes. */
  public static List<String> arguments(List<? extends Change> changes) {
    return changes.stream()
        .flatMap(change -> Stream.of(change.kind().option(), change.value()))
        .filter(argument -> !argument.isEmpty())
        .toList();
  }

  /** The arguments on one line, quoted where a shell needs it. */
  public static String commandLine(List<? extends Change> changes) {
    return arguments(changes).stream()
        .map(word -> NEEDS_NO_QUOTES.matcher(word).matches() ? word : '"' + word + '"')
        .collect(Collectors.joining(" "));
  }

  private static ChangeKind kindOf(String option) {
    List<String> options = Stream.of(ChangeKind.values()).map(ChangeKind::option).toList();
    int index = options.indexOf(option.toLowerCase(Locale.ROOT));
    if (index < 0) {
      throw new InputException(Suggestions.unknown("change", option, options));
    }
    return ChangeKind.values()[index];
  }

  private record Typed(ChangeKind kind, String text) {
    List<Change> each(Function<String, Change> change) {
      return list(text).stream().map(change).toList();
    }

    List<String> list(String names) {
      List<String> list =
          COMMA.splitAsStream(names).map(String::strip).filter(name -> !name.isEmpty()).toList();
      if (list.isEmpty() || text.startsWith("--")) {
        throw needs("a component");
      }
      return list;
    }

    String name() {
      int equals = text.lastIndexOf('=');
      if (equals < 1) {
        throw needs("a name, \"=\" and a number");
      }
      return text.substring(0, equals).strip();
    }

    long number(long least, long most) {
      String digits = text.substring(text.lastIndexOf('=') + 1);
      long number =
          (kind == ChangeKind.SIZE ? Quantities.bytes(digits) : Quantities.whole(digits))
              .orElse(-1);
      if (number < least || number > most) {
        throw needs("a whole number from " + least + " to " + Units.count(most));
      }
      return number;
    }

    private InputException needs(String what) {
      String found = text.isEmpty() ? "" : ", but got " + Suggestions.quoted(text);
      return new InputException(
          "%1$s needs %2$s%3$s. For example: %1$s %4$s"
              .formatted(kind.option(), what, found, kind.example()));
    }
  }
}

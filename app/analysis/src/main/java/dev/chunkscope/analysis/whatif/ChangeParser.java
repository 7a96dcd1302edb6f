package dev.chunkscope.analysis.whatif;

import dev.chunkscope.census.Census;
import dev.chunkscope.census.TypeInfo;
import dev.chunkscope.input.InputException;
import dev.chunkscope.input.Quantities;
import dev.chunkscope.input.Suggestions;
import dev.chunkscope.text.Units;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * Reads the changes that a user typed about one world. It remembers the types that a creation
 * declares, so use one parser for one list of changes, and read creations first.
 */
public final class ChangeParser {
  private static final long MAX_ENTITIES = 1_000_000_000;
  private static final int MAX_BYTES = 1 << 30;

  /** A change as it was typed: its kind, and what follows its option. */
  public record Typed(ChangeKind kind, String value) {
    @Override
    public String toString() {
      return (kind.option() + (kind.needsValue() ? " " : value.isEmpty() ? "" : "=") + value)
          .strip();
    }
  }

  private final Census census;
  private final TypedTypes names;

  public ChangeParser(Census census) {
    this.census = census;
    names = new TypedTypes(census.types());
  }

  /**
   * Reads arguments such as {@code --unshare Tint --compact}.
   *
   * @throws InputException if they are not changes to this world
   */
  public List<Change> parse(List<String> arguments) {
    List<Typed> typed = new ArrayList<>();
    for (Iterator<String> rest = arguments.iterator(); rest.hasNext(); ) {
      String[] parts = rest.next().split("=", 2);
      ChangeKind kind = kindOf(parts[0]);
      String attached = parts.length > 1 ? parts[1] : "";
      boolean follows = parts.length == 1 && kind.needsValue() && rest.hasNext();
      typed.add(new Typed(kind, follows ? rest.next() : attached));
    }
    return parseAll(typed);
  }

  /**
   * Reads options in the order in which they apply.
   *
   * @throws InputException that names the option, if one is not a change to this world
   */
  public List<Change> parseAll(List<Typed> options) {
    List<Change> changes = new ArrayList<>();
    for (Typed option : options.stream().sorted(Comparator.comparing(Typed::kind)).toList()) {
      try {
        changes.addAll(parse(option.kind(), option.value()));
      } catch (InputException e) {
        throw new InputException(option + ": " + e.getMessage(), e);
      }
    }
    return List.copyOf(changes);
  }

  /**
   * Reads the value of one option. Where it takes one type, a list gives a change for each.
   *
   * @throws InputException if the option does not take such a value
   */
  public List<Change> parse(ChangeKind kind, String value) {
    String text = value.strip();
    return switch (kind) {
      case CREATE -> {
        long count = number(kind, text, 1, MAX_ENTITIES);
        yield List.of(new Change.Create(names.declareAll(list(kind, nameIn(text))), count));
      }
      case SPAWN -> {
        long count = number(kind, text, 1, MAX_ENTITIES);
        yield List.of(new Change.Spawn(TypedArchetypes.idOf(nameIn(text), census), count));
      }
      case SIZE -> {
        int bytes = (int) number(kind, text, 0, MAX_BYTES);
        yield List.of(new Change.Size(names.type(nameIn(text)), bytes));
      }
      case INLINE -> {
        int capacity = (int) number(kind, text, 0, MAX_BYTES);
        yield List.of(new Change.Inline(names.type(nameIn(text)), capacity));
      }
      case VALUES -> {
        int buckets = (int) number(kind, text, 1, MAX_ENTITIES);
        yield List.of(new Change.Values(names.type(nameIn(text)), buckets));
      }
      case TRIM -> each(kind, text, Change.Trim::new);
      case UNSHARE -> each(kind, text, Change.Unshare::new);
      case TO_CHUNK -> each(kind, text, Change.ToChunk::new);
      case TO_BLOB -> each(kind, text, Change.ToBlob::new);
      case REMOVE -> each(kind, text, Change.Remove::new);
      case SPLIT -> List.of(new Change.Split(types(kind, text)));
      case ONE_VALUE -> List.of(new Change.OneValue(types(kind, text)));
      case ENABLEABLE -> each(kind, text, Change.Enableable::new);
      case COMPACT ->
          List.of(
              new Change.Compact(
                  names.split(text).stream()
                      .map(it -> TypedArchetypes.idOf(it, census))
                      .distinct()
                      .toList()));
    };
  }

  /** Lets later changes name the types that a creation, which was not typed, declares. */
  public void learnTypesOf(Change change) {
    if (change instanceof Change.Create) {
      change.types().forEach(names::learn);
    }
  }

  private static ChangeKind kindOf(String option) {
    List<String> options = Stream.of(ChangeKind.values()).map(ChangeKind::option).toList();
    int index = options.indexOf(option.toLowerCase(Locale.ROOT));
    if (index < 0) {
      throw new InputException(Suggestions.unknown("change", option, options));
    }
    return ChangeKind.values()[index];
  }

  private List<Change> each(ChangeKind kind, String text, Function<TypeInfo, Change> change) {
    return types(kind, text).stream().map(change).toList();
  }

  private List<TypeInfo> types(ChangeKind kind, String text) {
    return list(kind, text).stream()
        .flatMap(item -> names.typesMatching(item, kind).stream())
        .distinct()
        .toList();
  }

  private List<String> list(ChangeKind kind, String text) {
    List<String> items = names.split(text);
    if (items.isEmpty() || text.startsWith("--")) {
      throw needs(kind, "a component");
    }
    return items;
  }

  private static String nameIn(String text) {
    return text.substring(0, text.lastIndexOf('=')).strip();
  }

  private static long number(ChangeKind kind, String text, long least, long most) {
    int equals = text.lastIndexOf('=');
    if (equals < 1) {
      throw needs(kind, "a name, \"=\" and a number");
    }
    String digits = text.substring(equals + 1);
    long number =
        (kind == ChangeKind.SIZE ? Quantities.bytes(digits) : Quantities.whole(digits)).orElse(-1);
    if (number < least || number > most) {
      throw needs(kind, "a whole number from " + least + " to " + Units.count(most));
    }
    return number;
  }

  private static InputException needs(ChangeKind kind, String what) {
    return new InputException("this needs %s. For example: %s".formatted(what, kind.example()));
  }
}

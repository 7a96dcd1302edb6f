package dev.chunkscope.ui.entities;

import dev.chunkscope.analysis.naming.TypeLookup;
import dev.chunkscope.census.TypeInfo;
import dev.chunkscope.component.Entity;
import dev.chunkscope.input.InputException;
import dev.chunkscope.input.Suggestions;
import dev.chunkscope.tooling.NumberField;
import dev.chunkscope.tooling.SearchTerm;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Reads what a user types to find entities: an id, or terms such as {@code Health.points<10}. */
final class Search {
  static final String HELP =
      """
      812:3 or 812: that entity
      Health.points<10: those whose field compares so, by < <= = != >= or >
      Burning: those that have a component, and have not switched it off
      Several terms must all hold. Enter pins the first that is found.""";

  private static final int MAX_TERMS = 16;
  private static final Pattern ID =
      Pattern.compile("(?i)(?:entity)?\\s*[(#]?\\s*(\\d{1,10})\\s*(?::\\s*(\\d{1,10}))?\\s*\\)?");
  private static final Pattern TERM = Pattern.compile("([^<>=!]+)(?:([<>=!]+)(.*))?");

  private final TypeLookup types;
  private final List<NumberField> fields;

  Search(Collection<TypeInfo> types, List<NumberField> fields) {
    this.types = new TypeLookup(types);
    this.fields = fields;
  }

  /** The entity that a text names, as errors write it. Without a version, its version is 0. */
  static Optional<Entity> idIn(String text) {
    Matcher id = ID.matcher(text.strip());
    if (!id.matches() || Long.parseLong(id.group(1)) > Integer.MAX_VALUE) {
      return Optional.empty();
    }
    long version = id.group(2) == null ? 0 : Long.parseLong(id.group(2));
    return Optional.of(new Entity(Integer.parseInt(id.group(1)), (int) version))
        .filter(_ -> version >>> Integer.SIZE == 0);
  }

  /**
   * The terms of a text; none if it is blank.
   *
   * @throws InputException if one cannot be read, or names what the world does not have
   */
  List<SearchTerm> termsIn(String text) {
    List<String> words =
        Pattern.compile("(?:\\s|&&)+")
            .splitAsStream(text.replaceAll("\\s*([<>=!]+)\\s*", "$1"))
            .filter(word -> !word.isEmpty() && !word.equalsIgnoreCase("and"))
            .toList();
    if (words.size() > MAX_TERMS) {
      throw new InputException("A search has at most " + MAX_TERMS + " terms.");
    }
    return words.stream().map(this::termOf).toList();
  }

  private SearchTerm termOf(String word) {
    Matcher term = TERM.matcher(word);
    if (!term.matches()) {
      throw new InputException(
          Suggestions.quoted(word) + " needs a field, as in Health.points<10.");
    }
    String name = term.group(1);
    if (term.group(2) == null) {
      if (types.find(name).isEmpty() && name.contains(".")) {
        throw new InputException(
            "Compare it with a number, as in " + fieldOf(name).name() + "<10.");
      }
      return new SearchTerm.Has(types.require(name).name());
    }
    NumberField field = fieldOf(name);
    String sign = term.group(2).equals("==") ? "=" : term.group(2);
    SearchTerm.Comparison comparison =
        SearchTerm.Comparison.withSign(sign)
            .orElseThrow(
                () -> new InputException(sign + " is no comparison. Use < <= = != >= or >."));
    return new SearchTerm.Compares(field.name(), comparison, numberOf(term.group(3), field));
  }

  /** A type's name and a field's may both have dots. A type with one number needs no field. */
  private NumberField fieldOf(String name) {
    for (int end = name.length(); end > 0; end = name.lastIndexOf('.', end - 1)) {
      Optional<TypeInfo> type = types.find(name.substring(0, end));
      if (type.isPresent()) {
        return fieldOf(type.get(), name.substring(Math.min(end + 1, name.length())));
      }
    }
    return fieldOf(types.require(name.replaceFirst("\\.[^.]*$", "")), "");
  }

  private NumberField fieldOf(TypeInfo type, String field) {
    List<NumberField> own =
        fields.stream().filter(it -> it.name().type().equals(type.name())).toList();
    List<String> names = own.stream().map(it -> it.name().field()).toList();
    if (own.isEmpty()) {
      throw new InputException(
          "%s has no number to compare. Search for %1$s alone.".formatted(type.shortName()));
    } else if (field.isEmpty() && own.size() > 1) {
      throw new InputException(
          "Name one of its fields, as in %s.%s.".formatted(type.shortName(), names.getFirst()));
    }
    return Stream.concat(
            own.stream().filter(it -> field.isEmpty() || it.name().field().equals(field)),
            own.stream().filter(it -> it.name().field().equalsIgnoreCase(field)))
        .findFirst()
        .orElseThrow(() -> new InputException(Suggestions.unknown("field", field, names)));
  }

  private static double numberOf(String typed, NumberField field) {
    String text = typed.replaceAll("^[\"']|[\"']$", "").replace('−', '-');
    for (int i = 0; i < field.words().size(); i++) {
      if (field.words().get(i).equalsIgnoreCase(text)) {
        return i;
      }
    }
    try {
      return text.equalsIgnoreCase("nan")
          ? Double.NaN
          : Double.parseDouble(text.replaceAll("(?<=\\d),(?=\\d{3}\\b)", ""));
    } catch (NumberFormatException notANumber) {
      throw new InputException(
          field.words().isEmpty()
              ? Suggestions.quoted(typed) + " is not a number. Write it as 10 or -2.5."
              : Suggestions.unknown("value", text, field.words()),
          notANumber);
    }
  }
}

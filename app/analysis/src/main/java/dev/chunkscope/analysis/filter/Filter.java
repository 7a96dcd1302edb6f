package dev.chunkscope.analysis.filter;

import dev.chunkscope.analysis.figure.Figure;
import dev.chunkscope.analysis.naming.ArchetypeNames;
import dev.chunkscope.census.ArchetypeInfo;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.OptionalLong;

/** A query that picks archetypes, such as {@code c:Tint chunks>10 -prefab}. */
public final class Filter {
  /** The filter that picks every archetype. */
  public static final Filter ALL = new Filter("", new Term.Junction(Term.Truth.FALSE, List.of()));

  /** Shorter words, such as "dead", would match some id by chance. */
  private static final int MIN_ID_DIGITS = 6;

  private final String text;
  private final Term term;

  private Filter(String text, Term term) {
    this.text = text;
    this.term = term;
  }

  /**
   * Reads a query. A blank one gives {@link #ALL}.
   *
   * @throws dev.chunkscope.input.InputException if it is not a query
   */
  public static Filter parse(String text) {
    return text.isBlank()
        ? ALL
        : new Filter(
            text.strip(), new Parser("filter", text, FigureWords.OF_AN_ARCHETYPE, true).parse());
  }

  /** The query as it was typed; empty for {@link #ALL}. */
  public String text() {
    return text;
  }

  /** Whether the query picks this archetype. */
  public boolean matches(ArchetypeInfo archetype, ArchetypeNames names) {
    return term.askOf(new Row(archetype, names)) == Term.Truth.TRUE;
  }

  /** The archetypes that the query picks, in the given order. */
  public List<ArchetypeInfo> select(Collection<ArchetypeInfo> archetypes, ArchetypeNames names) {
    return archetypes.stream().filter(archetype -> matches(archetype, names)).toList();
  }

  static boolean has(ArchetypeInfo archetype, String component) {
    return archetype.types().stream()
        .anyMatch(
            type ->
                type.name().equalsIgnoreCase(component)
                    || type.shortName().equalsIgnoreCase(component));
  }

  private record Row(ArchetypeInfo archetype, ArchetypeNames names) implements Term.Subject {
    @Override
    public boolean mentions(String word) {
      return contains(names.nameOf(archetype), word)
          || (word.length() >= MIN_ID_DIGITS && archetype.id().startsWith(word))
          || archetype.types().stream().anyMatch(type -> contains(type.name(), word));
    }

    @Override
    public boolean has(String component) {
      return Filter.has(archetype, component);
    }

    @Override
    public OptionalLong figure(Figure figure) {
      return figure.of(archetype);
    }

    private static boolean contains(String name, String word) {
      return name.toLowerCase(Locale.ROOT).contains(word);
    }
  }
}

package dev.chunkscope.analysis.filter;

import dev.chunkscope.analysis.figure.Figure;
import dev.chunkscope.census.Census;
import java.util.OptionalLong;

/**
 * A query about a whole world, such as {@code chunks>2000 or c:Boss}. Comparisons are on the
 * world's totals, and {@code c:Name} holds while any entity has that component.
 */
public final class Condition {
  private final String text;
  private final Term term;

  private Condition(String text) {
    this.text = text.strip();
    term = new Parser("condition", text, FigureWords.OF_A_WORLD, false).parse();
  }

  /**
   * Reads a condition.
   *
   * @throws dev.chunkscope.input.InputException if it is not one
   */
  public static Condition parse(String text) {
    return new Condition(text);
  }

  /** The condition as it was typed. */
  public String text() {
    return text;
  }

  /** Whether it is true of this world. */
  public boolean holdsFor(Census world) {
    return term.askOf(new Whole(world)) == Term.Truth.TRUE;
  }

  private record Whole(Census world) implements Term.Subject {
    @Override
    public boolean mentions(String word) {
      return has(word);
    }

    @Override
    public boolean has(String component) {
      return world.archetypes().stream()
          .anyMatch(archetype -> archetype.entities() > 0 && Filter.has(archetype, component));
    }

    @Override
    public OptionalLong figure(Figure figure) {
      return figure.of(world);
    }
  }
}

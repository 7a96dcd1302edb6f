package dev.chunkscope.analysis.filter;

import dev.chunkscope.analysis.figure.Figure;
import java.util.List;
import java.util.OptionalLong;

/** A parsed query. */
sealed interface Term {
  /** An answer, which an unknown figure leaves open. */
  enum Truth {
    FALSE,
    UNKNOWN,
    TRUE;

    static Truth of(boolean holds) {
      return holds ? TRUE : FALSE;
    }
  }

  /** What a query is asked of. Texts are given in lower case. */
  interface Subject {
    boolean mentions(String word);

    boolean has(String component);

    OptionalLong figure(Figure figure);
  }

  Truth askOf(Subject subject);

  /** Part of a name. */
  record Word(String text) implements Term {
    @Override
    public Truth askOf(Subject subject) {
      return Truth.of(subject.mentions(text));
    }
  }

  /** The whole name of a component. */
  record Component(String name) implements Term {
    @Override
    public Truth askOf(Subject subject) {
      return Truth.of(subject.has(name));
    }
  }

  /** A figure against a number, with the outcomes that make it true. */
  record Comparison(Figure figure, long number, boolean less, boolean equal, boolean greater)
      implements Term {
    @Override
    public Truth askOf(Subject subject) {
      OptionalLong known = subject.figure(figure);
      if (known.isEmpty()) {
        return Truth.UNKNOWN;
      }
      long value = known.getAsLong();
      return Truth.of(value == number ? equal : (value < number ? less : greater));
    }
  }

  /** The opposite. */
  record Not(Term term) implements Term {
    @Override
    public Truth askOf(Subject subject) {
      Truth truth = term.askOf(subject);
      return truth == Truth.UNKNOWN ? truth : Truth.of(truth == Truth.FALSE);
    }
  }

  /** Terms joined by "and", which one false term decides, or by "or", which a true one does. */
  record Junction(Truth decisive, List<Term> terms) implements Term {
    @Override
    public Truth askOf(Subject subject) {
      boolean unknown = false;
      for (Term term : terms) {
        Truth truth = term.askOf(subject);
        if (truth == decisive) {
          return truth;
        }
        unknown |= truth == Truth.UNKNOWN;
      }
      return unknown ? Truth.UNKNOWN : Truth.of(decisive == Truth.FALSE);
    }
  }
}

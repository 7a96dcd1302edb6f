package dev.chunkscope.analysis.filter;

import dev.chunkscope.analysis.figure.Figure;
import dev.chunkscope.analysis.filter.Term.Truth;
import dev.chunkscope.input.InputException;
import dev.chunkscope.input.Quantities;
import dev.chunkscope.input.Suggestions;
import dev.chunkscope.text.Units;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalLong;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads a query by recursive descent. "Or" binds less tightly than the space that means "and". */
final class Parser {
  private static final int MAX_LENGTH = 2_000;
  private static final int MAX_NESTING = 32;

  private static final String ENDS = "(?=[\\s()]|$)";
  private static final String NAME = "(?:\"([^\"]*)\"|([^\\s()\"]+))";
  private static final Pattern END = token("$");
  private static final Pattern OPEN = token("\\(");
  private static final Pattern CLOSE = token("\\)");
  private static final Pattern NOT = token("-");
  private static final Pattern OR = token("or" + ENDS);
  private static final Pattern AND = token("and" + ENDS);
  private static final Pattern COMPONENT = token("c\\s*[:=]\\s*" + NAME + "?");
  private static final Pattern GENERIC_NAME = token("([\\w.]+<[a-z_][^\\s()\"]*>)");
  private static final Pattern COMPARISON =
      token("(\\w+)\\s*([<>=!]=|[<>=:])\\s*([^\\s()]*(?:\\s+(?:[kmgt]i?)?b" + ENDS + ")?)");
  private static final Pattern WORD = token(NAME);

  private final String role;
  private final String text;
  private final Map<String, Figure> figures;
  private final boolean takesWords;
  private final Matcher matcher;
  private int at;

  /** Starts on a text that errors will call by its role: a "filter" or a "condition". */
  Parser(String role, String text, Map<String, Figure> figures, boolean takesWords) {
    this.role = role;
    this.text = text;
    this.figures = figures;
    this.takesWords = takesWords;
    matcher = END.matcher(text);
  }

  Term parse() {
    if (text.length() > MAX_LENGTH) {
      throw error("it is longer than " + Units.count(MAX_LENGTH, "character") + ".");
    }
    Term term = alternatives(0);
    if (!sees(END)) {
      throw error("a \")\" has no \"(\".");
    }
    return term;
  }

  private Term alternatives(int depth) {
    List<Term> terms = new ArrayList<>();
    do {
      terms.add(requirements(depth));
    } while (takes(OR));
    return new Term.Junction(Truth.TRUE, terms);
  }

  private Term requirements(int depth) {
    List<Term> terms = new ArrayList<>();
    do {
      terms.add(single(depth));
    } while (takes(AND) || !(sees(END) || sees(CLOSE) || sees(OR)));
    return new Term.Junction(Truth.FALSE, terms);
  }

  private Term single(int depth) {
    if (depth > MAX_NESTING) {
      throw error("it is nested more than " + MAX_NESTING + " deep.");
    }
    if (sees(END) || sees(CLOSE) || sees(OR) || sees(AND)) {
      String place = sees(END) ? "at the end" : "at character " + (at + 1);
      throw error("a name or a comparison is missing " + place + ".");
    }
    if (takes(NOT)) {
      return new Term.Not(single(depth + 1));
    }
    if (takes(OPEN)) {
      Term inner = alternatives(depth + 1);
      if (!takes(CLOSE)) {
        throw error("a \"(\" is not closed.");
      }
      return inner;
    }
    if (takes(COMPONENT)) {
      return new Term.Component(name("\"c:\" needs a component, as in c:Position."));
    }
    return !sees(GENERIC_NAME) && takes(COMPARISON) ? comparison() : word();
  }

  private Term word() {
    if (!takes(WORD)) {
      throw error("a quotation mark is not closed.");
    }
    String word = name("there is nothing between the quotation marks.");
    if (!takesWords || "<>=!".indexOf(word.charAt(0)) >= 0) {
      throw error(Suggestions.quoted(word) + " is not a comparison such as chunks>2000.");
    }
    return new Term.Word(word);
  }

  private String name(String ifMissing) {
    String name = Objects.toString(matcher.group(1), Objects.toString(matcher.group(2), ""));
    if (name.isEmpty()) {
      throw error(ifMissing);
    }
    return name.toLowerCase(Locale.ROOT);
  }

  private Term comparison() {
    String word = matcher.group(1);
    String operator = matcher.group(2);
    String typed = matcher.group(3);
    Figure figure = figures.get(word);
    if (figure == null) {
      throw error(Suggestions.unknown("figure", word, List.copyOf(figures.keySet())));
    }
    boolean bytes = figure.unit() == Figure.Unit.BYTES;
    OptionalLong number = bytes ? Quantities.bytes(typed) : Quantities.whole(typed);
    if (number.isEmpty()) {
      String wanted = bytes ? "a size such as 64KiB" : "a whole number such as 10";
      String found = typed.isEmpty() ? "" : ", not " + Suggestions.quoted(typed);
      throw error(word + operator + " needs " + wanted + found + ".");
    }
    boolean differs = operator.equals("!=");
    return new Term.Comparison(
        figure,
        number.getAsLong(),
        differs || operator.startsWith("<"),
        !differs && (operator.endsWith("=") || operator.equals(":")),
        differs || operator.startsWith(">"));
  }

  private boolean sees(Pattern token) {
    return matcher.usePattern(token).region(at, text.length()).lookingAt();
  }

  private boolean takes(Pattern token) {
    boolean seen = sees(token);
    at = seen ? matcher.end() : at;
    return seen;
  }

  private InputException error(String cause) {
    return new InputException(
        "Cannot read the %s %s: %s".formatted(role, Suggestions.quoted(text), cause));
  }

  private static Pattern token(String regex) {
    return Pattern.compile(
        "\\s*+" + regex, Pattern.CASE_INSENSITIVE | Pattern.UNICODE_CHARACTER_CLASS);
  }
}

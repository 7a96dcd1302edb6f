package dev.chunkscope.tooling;

import java.util.Arrays;
import java.util.Optional;

/** One thing that a search asks of an entity. */
public sealed interface SearchTerm {
  /** It has a type, of any kind, and has not switched it off. */
  record Has(String type) implements SearchTerm {}

  /** It has a field, whose number compares like this. */
  record Compares(FieldName field, Comparison comparison, double number) implements SearchTerm {}

  /** How a field's number must stand to the one that is searched for. */
  enum Comparison {
    LESS("<"),
    AT_MOST("<="),
    EQUAL("="),
    OTHER("!="),
    AT_LEAST(">="),
    MORE(">");

    private final String sign;

    Comparison(String sign) {
      this.sign = sign;
    }

    public static Optional<Comparison> withSign(String sign) {
      return Arrays.stream(values()).filter(it -> it.sign.equals(sign)).findAny();
    }

    public String sign() {
      return sign;
    }

    /** NaN equals NaN here, so that a search can find it. */
    boolean holds(double value, double number) {
      boolean equal = value == number || (Double.isNaN(value) && Double.isNaN(number));
      return switch (this) {
        case LESS -> value < number;
        case AT_MOST -> value <= number;
        case EQUAL -> equal;
        case OTHER -> !equal;
        case AT_LEAST -> value >= number;
        case MORE -> value > number;
      };
    }
  }
}

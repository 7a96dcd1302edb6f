package dev.chunkscope.input;

import java.math.BigDecimal;
import java.util.Locale;
import java.util.OptionalDouble;
import java.util.OptionalLong;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Numbers and byte sizes as people type them, the same in every locale. A point is a decimal point;
 * underscores, and commas between groups of three, only separate thousands.
 */
public final class Quantities {
  private static final Pattern QUANTITY =
      Pattern.compile(
          "([-+]?(?:[1-9]\\d{0,2}(?:,\\d{3}){1,6}|\\d[\\d_]{0,29})(?:\\.\\d{1,20})?(?:[eE]\\+?\\d{1,2})?)"
              + "\\h*([A-Za-z%]*)");
  private static final Pattern THOUSANDS_OR_DECIMAL = Pattern.compile("[1-9]\\d{0,2}\\.\\d{3}");
  private static final Pattern BYTE_UNIT = Pattern.compile("(?:([kmgt])i?)?b?|bytes?");

  private Quantities() {}

  /** A whole number. "5.000" is none, because it means 5 to some and 5,000 to others. */
  public static OptionalLong whole(String text) {
    Matcher parts = QUANTITY.matcher(text.strip());
    return parts.matches() && parts.group(2).isEmpty() ? exact(parts) : OptionalLong.empty();
  }

  /** A number that may have decimals and a percent sign. */
  public static OptionalDouble decimal(String text) {
    Matcher parts = QUANTITY.matcher(text.strip());
    return parts.matches() && (parts.group(2).isEmpty() || parts.group(2).equals("%"))
        ? OptionalDouble.of(number(parts).doubleValue())
        : OptionalDouble.empty();
  }

  /** A size such as 512, 16KiB or "1.5 gb". Every prefix is a power of 1,024, as in Unity. */
  public static OptionalLong bytes(String text) {
    Matcher parts = QUANTITY.matcher(text.strip());
    if (!parts.matches() || number(parts).signum() < 0) {
      return OptionalLong.empty();
    }
    Matcher unit = BYTE_UNIT.matcher(parts.group(2).toLowerCase(Locale.ROOT));
    if (!unit.matches()) {
      return OptionalLong.empty();
    }
    if (unit.group(1) == null) {
      return exact(parts);
    }
    long factor = 1L << (10 * ("kmgt".indexOf(unit.group(1)) + 1));
    return asLong(number(parts).multiply(BigDecimal.valueOf(factor)));
  }

  private static OptionalLong exact(Matcher parts) {
    BigDecimal number = number(parts);
    return number.stripTrailingZeros().scale() > 0
            || THOUSANDS_OR_DECIMAL.matcher(parts.group(1)).matches()
        ? OptionalLong.empty()
        : asLong(number);
  }

  private static BigDecimal number(Matcher parts) {
    return new BigDecimal(parts.group(1).replace(",", "").replace("_", ""));
  }

  private static OptionalLong asLong(BigDecimal number) {
    return number.toBigInteger().bitLength() < Long.SIZE
        ? OptionalLong.of(number.longValue())
        : OptionalLong.empty();
  }
}

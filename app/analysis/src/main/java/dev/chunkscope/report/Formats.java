package dev.chunkscope.report;

import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.function.LongFunction;

/** Figures as reports and the window write them, unknown ones included. */
public final class Formats {
  /** Stands for a figure that the source cannot give. */
  public static final String UNKNOWN = "unknown";

  private Formats() {}

  public static String of(OptionalLong figure, LongFunction<String> format) {
    return figure.isPresent() ? format.apply(figure.getAsLong()) : UNKNOWN;
  }

  public static OptionalLong widen(OptionalInt figure) {
    return figure.isPresent() ? OptionalLong.of(figure.getAsInt()) : OptionalLong.empty();
  }

  /** Whole percent, but never 0% for something or 100% for less than all. */
  public static String percent(double share) {
    if (share > 0 && share < 0.005) {
      return "<1%";
    }
    return (share < 1 ? Math.min(99, Math.round(share * 100)) : Math.round(share * 100)) + "%";
  }

  public static String percent(OptionalDouble share) {
    return share.isPresent() ? percent(share.getAsDouble()) : UNKNOWN;
  }

  /** A difference with its sign: "+1.5 MiB", "−12". */
  public static String signed(long change, LongFunction<String> format) {
    return (change > 0 ? "+" : change < 0 ? "−" : "") + format.apply(Math.abs(change));
  }
}

package dev.chunkscope.analysis.figure;

import java.math.RoundingMode;
import java.text.NumberFormat;
import java.util.Locale;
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

  /** Whole percent, or tenths under 1%. Never 0% for something, nor 100% for less than all. */
  public static String percent(double share) {
    if (share > 0 && share < 0.0095) {
      return share < 0.0005 ? "<0.1%" : percent(share, 1);
    }
    return percent(share < 1 ? Math.min(0.99, share) : share, 0);
  }

  /** A share with up to this many decimals, for setting it beside a limit. */
  public static String percent(double share, int decimals) {
    NumberFormat format = NumberFormat.getPercentInstance(Locale.US);
    format.setMaximumFractionDigits(decimals);
    format.setRoundingMode(RoundingMode.HALF_UP);
    return format.format(share);
  }

  /** A part of a whole, as a percentage; 0% of nothing. */
  public static String percentOf(long part, long whole) {
    return percent(whole == 0 ? 0 : (double) part / whole);
  }

  public static String percent(OptionalDouble share) {
    return share.isPresent() ? percent(share.getAsDouble()) : UNKNOWN;
  }

  /** A time in nanoseconds, microseconds or milliseconds. */
  public static String time(long nanos) {
    if (nanos < 1_000) {
      return nanos + " ns";
    }
    return nanos < 999_500
        ? Math.round((double) nanos / 1e3) + " µs"
        : String.format(Locale.ROOT, "%,.1f ms", (double) nanos / 1e6);
  }

  /** A difference with its sign: "+1.5 MiB", "−12". */
  public static String signed(long change, LongFunction<String> format) {
    return (change > 0 ? "+" : change < 0 ? "−" : "") + format.apply(Math.abs(change));
  }
}

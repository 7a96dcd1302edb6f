package dev.chunkscope.text;

import java.util.List;
import java.util.Locale;

/** Sizes and counts as text, the same in every locale. */
public final class Units {
  private static final List<String> PREFIXES = List.of("KiB", "MiB", "GiB");

  private Units() {}

  /** Whole bytes under 1,024, else one decimal in KiB, MiB or GiB. */
  public static String bytes(long bytes) {
    if (bytes > -1024 && bytes < 1024) {
      return count(bytes) + " B";
    }
    double scaled = bytes / 1024.0;
    int prefix = 0;
    while (prefix < PREFIXES.size() - 1 && Math.abs(scaled) >= 1023.95) {
      scaled /= 1024;
      prefix++;
    }
    return String.format(Locale.ROOT, "%,.1f %s", scaled, PREFIXES.get(prefix));
  }

  /** A whole number with commas between thousands. */
  public static String count(long count) {
    return String.format(Locale.ROOT, "%,d", count);
  }

  /** A count with its noun: "1 chunk", "2,500 entities". */
  public static String count(long count, String noun) {
    String plural = noun.endsWith("y") ? noun.substring(0, noun.length() - 1) + "ies" : noun + "s";
    return count(count) + " " + (count == 1 ? noun : plural);
  }
}
